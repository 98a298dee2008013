#!/usr/bin/env bash
# The recipe of the lite models: training/lite.sh DATA CHOOSER WORK, from the repository's root. It needs no Python.
# CHOOSER is the folder that the choosers' recipes filled, whose synthetic pairs it reads.
# It rewrites packages/lite/models. Run it again to go on after a stop.
set -euo pipefail
data=$1
chooser=$2
work=$3
dabira=${DABIRA:-node scripts/start.mjs}
export NODE_OPTIONS=--max-old-space-size=8000
mkdir -p "$work"

# A third of the Farsi prose keeps the recipe short.
for name in fa-formal fa-encyclopedia; do
  gunzip -c "$data/text/$name.txt.gz" | awk 'NR % 3 == 0' >"$work/$name.txt"
done
# Many rows of names are not true pairs, but each side is a real name.
gunzip -c "$data/pairs/train.tsv.gz" |
  awk -F '\t' -v work="$work" '$1 == "names" { print $3 >(work "/tg-names.txt"); print $4 >(work "/fa-names.txt") }'

# The shipped neural models write the other side of each text.
synthesize() { [ -e "$1" ] || $dabira corpus synthesize --out "$@"; }
synthesize "$work/from-fa.tsv" --to tg "$work"/fa-{formal,encyclopedia}.txt "$data/text/fa-everyday.txt.gz" "$chooser/fa-words.txt"
synthesize "$work/names-from-fa.tsv" --to tg "$work/fa-names.txt"
synthesize "$work/names-from-tg.tsv" --to fa "$work/tg-names.txt"

# Real pairs, real Tajik and real Farsi get a folder each, so that one can be made again alone. Each needs some real pairs.
label() { [ -e "$1/examples.json" ] || $dabira corpus label --out "$1" "$data/pairs/train-verse.tsv" "${@:2}"; }
pairs=("$data/pairs/train.tsv.gz" training/written/words.tsv --synthetic "$chooser/from-metre.tsv")
names=("$work"/names-from-{tg,fa}.tsv)
tg=(--to tg --text "$data"/text/tg-{books,news}.txt.gz)
label "$work/to-tg/pairs" "${pairs[@]}" "${tg[@]}"
label "$work/to-tg/tajik" --synthetic "$chooser"/from-tg{,-words,-lite}.tsv "${tg[@]}"
label "$work/to-tg/farsi" --synthetic "$work/from-fa.tsv" "${names[@]}" "${tg[@]}"
fa=(--to fa --text "$data/text/fa-formal.txt.gz" --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz)
label "$work/to-fa/pairs" "${pairs[@]}" "${fa[@]}"
# The half-spaces of a word alone on its line are not trusted, so each listed word gets a stop.
awk -F '\t' -v OFS='\t' 'NR > 1 { $1 = $1 "."; $2 = $2 "." } 1' "$chooser/from-tg-words.tsv" >"$work/tg-words.tsv"
label "$work/to-fa/tajik" --synthetic "$chooser/from-tg.tsv" "$work/tg-words.tsv" "${fa[@]}"
label "$work/to-fa/farsi" --synthetic "$chooser/from-fa.tsv" "${names[@]}" "${fa[@]}"

for to in tg fa; do
  node scripts/run-ts.mjs scripts/distil-lite.ts "$to" "packages/lite/models/to-$to.tsv" "$work/to-$to"/{pairs,tajik,farsi}
done
