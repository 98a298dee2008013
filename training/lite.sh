#!/usr/bin/env bash
# The recipe of the lite models. It needs no Python, and rewrites packages/lite/models.
source "$(dirname "$0")/common.sh"
out=$work/lite
mkdir -p "$out"

# Lite learns Iranian prose as the neural model now reads it. A third of that keeps the recipe short.
for name in fa-formal fa-encyclopedia; do
  gunzip -c "$data/text/$name.txt.gz" | awk 'NR % 3 == 0' >"$out/$name.txt"
done
synthesize "$out/from-fa.tsv" --to tg "$out"/fa-{formal,encyclopedia}.txt "$data/text/fa-everyday.txt.gz" "$made"/fa-{words,names}.txt

# Real pairs, real Tajik and real Farsi get a folder each, so that one can be made again alone. Each needs some real pairs.
label() { [ -e "$1/examples.json" ] || $dabira corpus label --out "$1" "$data/pairs/train-verse.tsv" "${@:2}"; }
pairs=("$data/pairs/train.tsv.gz" training/written/words.tsv "$made/tajik-words.tsv" --synthetic "$made/from-metre.tsv")
tg=(--to tg --text "$data"/text/tg-{books,news}.txt.gz)
label "$out/to-tg/pairs" "${pairs[@]}" "${tg[@]}"
label "$out/to-tg/tajik" --synthetic "$made"/from-{tg,written,tg-words,tg-rest,tg-names}.tsv "${tg[@]}"
label "$out/to-tg/farsi" --synthetic "$out/from-fa.tsv" "${tg[@]}"
fa=(--to fa --text "$data/text/fa-formal.txt.gz" --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz)
label "$out/to-fa/pairs" "${pairs[@]}" "${fa[@]}"
# The half-spaces of a word alone on its line are not trusted, so each listed word gets a stop.
awk -F '\t' -v OFS='\t' 'NR > 1 { $1 = $1 "."; $2 = $2 "." } 1' "$made/from-tg-words.tsv" >"$out/tg-words.tsv"
label "$out/to-fa/tajik" --synthetic "$made"/from-{tg,written,tg-names}.tsv "$out/tg-words.tsv" "${fa[@]}"
label "$out/to-fa/farsi" --synthetic "$made"/from-fa{,-names}.tsv "${fa[@]}"

for to in tg fa; do
  node scripts/run-ts.mjs scripts/distil-lite.ts "$to" "packages/lite/models/to-$to.tsv" "$out/to-$to"/{pairs,tajik,farsi}
done
