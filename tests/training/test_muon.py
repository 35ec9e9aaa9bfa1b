import pytest


@pytest.mark.parametrize("shape", [(24, 72), (72, 24)])
def test_a_step_is_that_of_pytorchs_muon(needs, shape):
    torch = needs("torch")
    from bocian.training.muon import Muon

    torch.manual_seed(0)
    start = torch.randn(shape)
    ours, theirs = (start.clone().requires_grad_() for _ in range(2))
    own = Muon([ours], 0.1, rounds=4)
    own.param_groups[0]["lr"] = 0.01
    peer = torch.optim.Muon([theirs], 0.01, 0.1, ns_steps=4, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        ours.grad = torch.randn(shape)
        theirs.grad = ours.grad.clone()
        own.step()
        peer.step()
    assert (ours - theirs).norm() < 0.05 * (theirs - start).norm()
