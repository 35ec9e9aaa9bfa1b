#!/usr/bin/env bash
# Makes bundled models again: recipes/train.sh TASK [OPTION...]
# BOCIAN_DATA names the corpora, and MODELS another folder for the results.
# The tasks are listed in order: docs/training.md says what each needs of the earlier ones.
set -euo pipefail

data="${BOCIAN_DATA:?set it to the folder of corpora}"
work="${CHECKPOINTS:-${TMPDIR:-/tmp}/bocian-checkpoints}"
task="${1:?name a task from docs/training.md}"
here="$(dirname "$0")"
models="${MODELS:-$here/../src/bocian/models}"
common=(--checkpoint "$work/$task.checkpoint" "${@:2}")
sources="National Corpus of Polish (NKJP 1M), CC BY; Sejm transcripts, public domain; KPWr, CC BY 3.0"
sources+="; Tatoeba, CC BY 2.0 FR; PolEval 2019 task 6, BSD-3"

write_sentences() {
    for kind; do
        python "$here/unlabelled.py" "$data" "$kind" >"$work/$kind-sentences.txt"
    done
}

names() {
    bocian train names "$data/names/nkjp-train.iob.xz" --text "$data/text/sejm.jsonl.xz" \
        --list "$data/linking/starter-entities.jsonl.xz" \
        --licence "$sources; Wikidata labels, CC0" "$@" "${common[@]}"
}

mkdir -p "$work" "$models"
case "$task" in
first-tagger)
    write_sentences nkjp other
    bocian train tagger "$data"/tagging/nkjp-train-{1,2}.xml.gz --text "$data/text/sejm.jsonl.xz" \
        --unlabelled "$work/nkjp-sentences.txt" --unlabelled "$work/other-sentences.txt" \
        --taught-epochs 10 --licence "$sources" --output "$work/taught" "${common[@]}"
    ;;
encoder)
    python "$here/tune_encoder.py" "$data" "$work/tuned-encoder" "$work/$task.checkpoint"
    ;;
accurate-tagger)
    python "$here/distil_tagger.py" "$data" "$work" "$models" "$sources"
    ;;
tagger)
    write_sentences nkjp other names
    python "$here/teach_tagger.py" "$data" "$work" "$models" "$sources"
    ;;
names)
    write_sentences other names
    names --unlabelled "$work/other-sentences.txt" --unlabelled "$work/names-sentences.txt" \
        --epochs 6 --output "$work/taught"
    cp -r "$work/taught/names" "$models"
    ;;
accurate-names)
    names --encoder accurate --epochs 4 --output "$models"
    ;;
phrases)
    tar -xf "$data/phrases/poleval2019-task2.tar.xz" -C "$work"
    bocian train phrases "$work/train" --output "$models" "${common[@]}" \
        --licence "KPWr, Wrocław University of Science and Technology, CC BY 3.0"
    ;;
*)
    echo "unknown task: $task" >&2
    exit 2
    ;;
esac
