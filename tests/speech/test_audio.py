import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bocian

pytestmark = pytest.mark.usefixtures("extra")

TONE = (np.sin(np.arange(5 * 48000) / 48000 * 2 * np.pi * 440) / 2).astype(np.float32)


def read(path):
    from bocian.speech.audio import Audio

    audio = Audio(path)
    return np.concatenate(list(audio)), audio


def encode(path, codec, rate=48000, layout="stereo", video=False, delay=0, title=None):
    import av

    with av.open(str(path), "w") as container:
        if title:
            container.metadata["title"] = title
        if video:
            picture = container.add_stream("mpeg4", rate=5, width=32, height=32)
        if codec:
            # With its bit reservoir, PyAV 19's MP3 encoder overflows on this tone at 44.1 kHz.
            options = {"reservoir": "0"} if codec == "mp3" else {}
            stream = container.add_stream(codec, rate=rate, layout=layout, options=options)
            frame = av.AudioFrame.from_ndarray(TONE[None], "flt", "mono")
            frame.sample_rate, frame.pts = 48000, delay * 48000
            container.mux(stream.encode(frame) + stream.encode(None))
        if video:
            container.mux(picture.encode(av.VideoFrame(32, 32, "yuv420p")) + picture.encode(None))
    return path


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("phone.wav", "pcm_alaw", {"rate": 8000, "layout": "mono"}),
        ("studio.wav", "pcm_s24le", {"rate": 96000}),
        ("a.flac", "flac", {"layout": "5.1"}),
        ("żółć 1:2.MP3", "mp3", {"rate": 44100}),
        ("note.m4a", "aac", {}),
        ("note.ogg", "libopus", {}),
        ("film.mp4", "aac", {"video": True}),
        ("film.mkv", "ac3", {"video": True}),
    ],
)
def test_common_formats_give_the_same_sound(tmp_path, name, codec, options):
    samples, audio = read(encode(tmp_path / name, codec, **options))
    assert audio.seconds == pytest.approx(5, abs=0.1)
    assert np.abs(np.fft.rfft(samples[16000:32000])).argmax() == 440
    assert not audio.damage


@pytest.mark.parametrize(("name", "codec"), [("a.wav", "pcm_s16le"), ("a.mp3", "mp3")])
def test_a_title_in_a_windows_code_page_changes_nothing(tmp_path, name, codec):
    path = encode(tmp_path / name, codec, title="ZOLC")
    clean, _ = read(path)
    assert b"ZOLC" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"ZOLC", "żółć".encode("cp1250")))
    assert np.array_equal(read(path)[0], clean)


def test_sound_that_starts_after_the_picture_keeps_its_time(tmp_path):
    samples, _ = read(encode(tmp_path / "late.mkv", "flac", video=True, delay=3))
    assert np.flatnonzero(np.abs(samples) > 0.1)[0] / 16000 == pytest.approx(3, abs=0.05)


def test_damage_is_reported_and_the_rest_is_read(tmp_path):
    path = encode(tmp_path / "a.m4a", "aac")
    content = bytearray(path.read_bytes())
    content[len(content) // 3 : len(content) // 2] = b"\xff" * (
        len(content) // 2 - len(content) // 3
    )
    path.write_bytes(content)
    _, audio = read(path)
    assert audio.seconds == pytest.approx(5, abs=0.1)
    [gap] = audio.damage
    assert 1 < gap.start < gap.end - 0.5 < 3


def test_a_file_that_is_cut_off_is_reported(tmp_path):
    path = encode(tmp_path / "a.flac", "flac")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    [gap] = read(path)[1].damage
    assert (gap.start, gap.end) == pytest.approx((2.4, 5), abs=0.3)


def test_unusable_files_say_why(tmp_path, record):
    (tmp_path / "empty.mp3").touch()
    (tmp_path / "letter.wav").write_text("Szanowni Państwo")
    encode(tmp_path / "mute.mp4", None, video=True)
    record("none.wav", 0)
    record("other.wav", 1)
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    for name, message in {
        "empty.mp3": "is empty",
        "letter.wav": "not audio or video",
        "mute.mp4": "no sound track",
        "none.wav": "sound track is empty",
        "list.wav": "not audio or video",
        "lost.wav": "No such file",
    }.items():
        with pytest.raises(bocian.InputError, match=f"{name}: .*{message}"):
            read(tmp_path / name)


@given(st.lists(st.tuples(st.sampled_from([0.0, 0.4, 0.9]), st.integers(1, 400)), max_size=8))
def test_pieces_hold_all_the_speech_once_and_fit_a_window(runs):
    from bocian.speech import voice, window

    speech = [level for level, length in runs for _ in range(length)]
    frames = (voice.Frame(np.full(voice.FRAME, at, np.float32), p) for at, p in enumerate(speech))
    pieces = list(voice.cut(frames))
    covered = [at for piece in pieces for at in range(piece.start, piece.end)]
    assert covered == sorted(set(covered))
    assert covered == [int(row[0]) for piece in pieces for row in piece.samples]
    clear = {
        at + n for at in range(len(speech)) if speech[at : at + 4] == [0.9] * 4 for n in range(4)
    }
    assert clear <= set(covered)
    parts = [window.Part(0, piece) for piece in pieces]
    if parts and window.ends(parts)[-1] > window.CAPACITY:
        assert 20 < window.Window(parts[: window.fitting(parts)]).seconds < 30
