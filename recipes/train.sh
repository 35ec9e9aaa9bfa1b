#!/usr/bin/env bash
# Makes bundled models again: recipes/train.sh tagger|names|phrases [OPTION...]
# BOCIAN_DATA names the corpora. Names and phrases learn from the bundled tagger's output.
# The accurate models are the teachers of the default ones, so `tagger` and `names` each make both.
set -euo pipefail

data="${BOCIAN_DATA:?set it to the folder of corpora}"
work="${CHECKPOINTS:-${TMPDIR:-/tmp}/bocian-checkpoints}"
task="${1:?name a task: tagger, names or phrases}"
here="$(dirname "$0")"
common=(--output "$here/../src/bocian/models" --checkpoint "$work/$task.checkpoint" "${@:2}")
sources="National Corpus of Polish (NKJP 1M), CC BY; Sejm transcripts, public domain; KPWr, CC BY 3.0"
sources+="; Tatoeba, CC BY 2.0 FR; PolEval 2019 task 6, BSD-3"

unlabelled() {
    python "$here/unlabelled.py" "$data" "$1" >"$work/$1-sentences.txt"
    common+=(--unlabelled "$work/$1-sentences.txt")
}

mkdir -p "$work"
case "$task" in
tagger)
    unlabelled nkjp
    unlabelled other
    bocian train tagger "$data"/tagging/nkjp-train-{1,2}.xml.gz --text "$data/text/sejm.jsonl.xz" \
        --taught-epochs 10 --licence "$sources" "${common[@]}"
    ;;
names)
    unlabelled other
    unlabelled names
    bocian train names "$data/names/nkjp-train.iob.xz" --text "$data/text/sejm.jsonl.xz" \
        --list "$data/linking/starter-entities.jsonl.xz" --epochs 6 \
        --licence "$sources; Wikidata labels, CC0" "${common[@]}"
    ;;
phrases)
    tar -xf "$data/phrases/poleval2019-task2.tar.xz" -C "$work"
    bocian train phrases "$work/train" "${common[@]}" \
        --licence "KPWr, Wrocław University of Science and Technology, CC BY 3.0"
    ;;
*)
    echo "unknown task: $task" >&2
    exit 2
    ;;
esac
