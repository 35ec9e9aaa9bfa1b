"""Words per CPU second on Sejm speeches, beside spaCy. Run it on an idle machine.

python benchmarks/speed.py [WORDS]

`SPACY_PYTHON` names a Python that has spaCy and pl_core_news_md. Each figure comes from a new
process, so Bocian's caches start cold. Loading is not timed; `to_dict` is.

spaCy's library of matrices, BLIS, names the kernels that it has chosen. With `generic` ones, which
it takes on a processor that it does not know, spaCy runs at under half of its speed.
"""

import json
import os
import statistics
import subprocess
import sys

from common import spacy_python, speeches

ROUNDS = 3
#: spaCy keeps no cache that a longer text would warm, so it reads every so-many-th speech.
SPACY_SAMPLE = 12
ACCURATE_SAMPLE = 80
SETTINGS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "BLIS_ARCH_DEBUG": "1"}

_TIMED = """
import json, sys, time
records = json.load(sys.stdin)
{load}
started = time.process_time()
{work}
print(sum(len(r["text"].split()) for r in records) / (time.process_time() - started))
"""


def bocian_program(options):
    return _TIMED.format(
        load=f"import bocian; nlp = bocian.load({options})",
        work="for doc in nlp.pipe(bocian.Source(**r) for r in records): doc.to_dict()",
    )


SPACY = _TIMED.format(
    load="import spacy; nlp = spacy.load('pl_core_news_md', exclude=['parser'])",
    work="for doc in nlp.pipe(r['text'] for r in records): pass",
)


def rate(python, program, records):
    done = subprocess.run(
        [python, "-c", program],
        input=json.dumps(records),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=os.environ | SETTINGS,
    )
    return float(done.stdout)


def main(words="300000"):
    records, total = [], 0
    for speech in speeches():
        records.append({"text": speech.text, "date": speech.date})
        if (total := total + len(speech.text.split())) >= int(words):
            break
    runs = {"spaCy, no parser": (spacy_python(), SPACY, records[::SPACY_SAMPLE])}
    runs["tags and lemmas"] = sys.executable, bocian_program("layers=[]"), records
    runs["all layers"] = sys.executable, bocian_program(""), records
    runs["all layers, accurate"] = (
        sys.executable,
        bocian_program("model='accurate'"),
        records[::ACCURATE_SAMPLE],
    )
    rounds = [{name: rate(*run) for name, run in runs.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(found[name] for found in rounds) for name in runs}
    print(f"{total:,} words, median of {ROUNDS} rounds")
    for name, value in medians.items():
        print(f"{name:30}{value:8,.0f} words/s  {value / medians['spaCy, no parser']:.2f} x")


if __name__ == "__main__":
    main(*sys.argv[1:])
