"""Where the pipeline's CPU time goes on Sejm speeches, from cold caches. Run it when idle."""

import time
from collections import Counter
from itertools import islice

from common import speeches

import bocian

SPEECHES = 1500
spent = Counter()


def time_calls(owner, method, name):
    function = getattr(owner, method)

    def timed(*args):
        started = time.process_time()
        result = function(*args)
        spent[name] += time.process_time() - started
        return result

    setattr(owner, method, timed)


def main():
    nlp, sources = bocian.load(), list(islice(speeches(), SPEECHES))
    nlp("Wczytanie modeli i gramatyki nie wlicza się do wyniku.")
    steps = {
        "tagger": (nlp._tagger, "tag_text"),
        "  its network": (nlp._tagger._predictor, "network"),
        "names": (nlp._names[0], "find"),
        "  their network": (nlp._names[0], "_network"),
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
    for name in ("times", "links"):
        print(f"{name} add {spent[name] / (total - spent[name]):.1%} to the rest")
    networks = spent["  its network"] + spent["  their network"]
    print(f"{tokens / total:,.0f} tokens a second; the networks alone, {tokens / networks:,.0f}")


if __name__ == "__main__":
    main()
