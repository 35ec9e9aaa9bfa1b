"""Where the pipeline's CPU time goes on Sejm speeches, from cold caches. Run it when idle."""

import time
from collections import Counter
from inspect import isgeneratorfunction
from itertools import islice

from common import speeches

import bocian

SPEECHES = 1500
spent = Counter()


def time_calls(owner, method, name):
    function = getattr(owner, method)

    def timed(*args, call=function):
        started = time.process_time()
        try:
            return call(*args)
        finally:
            spent[name] += time.process_time() - started

    def staged(*args):
        stages = function(*args)
        try:
            while True:
                yield timed(stages, call=next)
        except StopIteration as end:
            return end.value

    setattr(owner, method, staged if isgeneratorfunction(function) else timed)


def main():
    nlp, sources = bocian.load(), list(islice(speeches(), SPEECHES))
    nlp("Wczytanie modeli i gramatyki nie wlicza się do wyniku.")
    steps = {
        "tagger": (nlp._tagger, "tagging"),
        "  its network": (nlp._tagger._predictor, "network"),
        "names": (nlp._names[0], "finding"),
        "  their network": (nlp._names[0], "_network"),
        "listed names": (nlp._linker.gazetteer, "completed"),
        "base forms": (nlp._phrases, "lemmatize_entities"),
        "times": (nlp._times, "find"),
        "links": (nlp._linker, "link"),
        "to_dict": (bocian.Document, "to_dict"),
    }
    for name, (owner, method) in steps.items():
        time_calls(owner, method, name)
    started = time.process_time()
    tokens = sum(len(doc.to_dict()["tokens"]) for doc in nlp.pipe(sources))
    total = time.process_time() - started
    for name in steps:
        print(f"{name:18}{spent[name] / total:6.1%}")
    spent["links"] += spent["listed names"]
    for name in ("times", "links"):
        print(f"{name} add {spent[name] / (total - spent[name]):.1%} to the rest")
    networks = spent["  its network"] + spent["  their network"]
    print(f"{tokens / total:,.0f} tokens a second; the networks alone, {tokens / networks:,.0f}")


if __name__ == "__main__":
    main()
