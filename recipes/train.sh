#!/usr/bin/env bash
# Makes bundled models again: recipes/train.sh TASK [OPTION...]
# BOCIAN_DATA names the corpora, and MODELS another folder for the results.
# Options go to `bocian train`, so only `voters` takes any.
# `accurate-tagger` needs what `voters` and `encoder` leave in CHECKPOINTS, and `accurate-names` takes the
# bundled one's encoder. `tagger` and `names` learn from the bundled accurate models, and names and
# phrases from the bundled tagger's output. `refereed` trains the bundled accurate tagger and its encoder
# on, so `accurate-names` must follow it. `refined-tagger` trains the bundled default one on.
# `refereed-names` learns from both bundled recognisers.
set -euo pipefail

data="${BOCIAN_DATA:?set it to the folder of corpora}"
work="${CHECKPOINTS:-${TMPDIR:-/tmp}/bocian-checkpoints}"
task="${1:?name a task: tagger, refined-tagger, names, phrases, encoder, voters, accurate-tagger, refereed, accurate-names or refereed-names}"
here="$(dirname "$0")"
models="${MODELS:-$here/../src/bocian/models}"
common=(--checkpoint "$work/$task.checkpoint" "${@:2}")
sources="National Corpus of Polish (NKJP 1M), CC BY; Sejm transcripts, public domain; KPWr, CC BY 3.0"
sources+="; Tatoeba, CC BY 2.0 FR; PolEval 2019 task 6, BSD-3"

unlabelled() {
    python "$here/unlabelled.py" "$data" "$1" >"$work/$1-sentences.txt"
    common+=(--unlabelled "$work/$1-sentences.txt")
}

mkdir -p "$work" "$models"
case "$task" in
tagger)
    for kind in nkjp other names more; do unlabelled "$kind"; done
    python "$here/distil_tagger.py" default "$data" "$work" "$models" "$sources"
    ;;
refined-tagger)
    for kind in nkjp other names more; do unlabelled "$kind"; done
    python "$here/refine_tagger.py" "$data" "$work" "$models" "$sources; Wikidata labels, CC0"
    ;;
voters)
    unlabelled nkjp
    unlabelled other
    bocian train tagger "$data"/tagging/nkjp-train-{1,2}.xml.gz --text "$data/text/sejm.jsonl.xz" \
        --taught-epochs 10 --licence "$sources" --output "$work/taught" "${common[@]}"
    ;;
names)
    for kind in other names more; do unlabelled "$kind"; done
    python "$here/distil_names.py" default "$data" "$work" "$models" "$sources; Wikidata labels, CC0"
    ;;
phrases)
    tar -xf "$data/phrases/poleval2019-task2.tar.xz" -C "$work"
    kpwr="KPWr, Wrocław University of Science and Technology, CC BY 3.0"
    python "$here/train_phrases.py" "$data" "$work" "$models" \
        "$kpwr; National Corpus of Polish (NKJP 1M), CC BY; Wikidata labels, CC0"
    ;;
encoder)
    python "$here/tune_encoder.py" "$data" "$work/tuned-encoder" "$work/$task.checkpoint"
    ;;
accurate-tagger)
    python "$here/distil_tagger.py" accurate "$data" "$work" "$models" "$sources"
    ;;
refereed)
    unlabelled other
    unlabelled names
    unlabelled more
    python "$here/referee_tagger.py" "$data" "$work" "$models" "$sources"
    ;;
accurate-names)
    python "$here/distil_names.py" accurate "$data" "$work" "$models" "$sources; Wikidata labels, CC0"
    ;;
refereed-names)
    unlabelled other
    unlabelled names
    python "$here/distil_names.py" refereed "$data" "$work" "$models" "$sources; Wikidata labels, CC0"
    ;;
*)
    echo "unknown task: $task" >&2
    exit 2
    ;;
esac
