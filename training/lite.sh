#!/usr/bin/env bash
# The recipe of the lite models: training/lite.sh DATA WORK, from the repository's root. It needs no Python.
# It rewrites packages/lite/models. Run it again to go on after a stop.
set -euo pipefail
data=$1
work=$2
dabira=${DABIRA:-node scripts/start.mjs}
export NODE_OPTIONS=--max-old-space-size=8000
mkdir -p "$work"

# Half of the two largest texts teaches a model this small as much as it can hold.
gunzip -c "$data/text/fa-poetry.tsv.gz" | awk -F '\t' 'NR % 2 == 0 { print $2 }' >"$work/fa-poetry.txt"
gunzip -c "$data/text/tg-religious.txt.gz" | awk 'NR % 2' >"$work/tg-religious.txt"
gunzip -c "$data/words/fa-vocabulary.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 5000 { print $1 }' >"$work/fa-words.txt"
# A listed form in и has an ezafe, which a word alone must not be taught to take.
gunzip -c "$data/words/tg-hunspell.dic.gz" "$data/words/tg-forms-by-frequency.txt.gz" |
  tail -n +2 | cut -d / -f 1 | grep -v 'и$' | LC_ALL=C sort -u >"$work/tg-words.txt"
# Many rows of names are not true pairs, but each side is a real name.
gunzip -c "$data/pairs/train.tsv.gz" |
  awk -F '\t' -v work="$work" '$1 == "names" { print $3 >(work "/tg-names.txt"); print $4 >(work "/fa-names.txt") }'

# The shipped taggers write the other side of each text. Both directions learn from both sides.
synthesize() { [ -e "$1" ] || $dabira corpus synthesize --out "$@"; }
synthesize "$work/from-tg.tsv" --to fa "$data"/text/tg-{definitions,essays,news,translated}.txt.gz "$work"/tg-{religious,words}.txt
synthesize "$work/from-fa.tsv" --to tg "$data/text/fa-formal.txt.gz" "$work"/fa-{poetry,words}.txt
synthesize "$work/names-from-tg.tsv" --to fa "$work/tg-names.txt"
synthesize "$work/names-from-fa.tsv" --to tg "$work/fa-names.txt"

label() { [ -e "$1/examples.json" ] || $dabira corpus label --out "$@"; }
pairs=("$data/pairs/train.tsv.gz" --synthetic "$work"/from-{tg,fa}.tsv)
label "$work/to-tg" "${pairs[@]}" --to tg --text "$data"/text/tg-*.txt.gz
label "$work/to-fa" "${pairs[@]}" --to fa --text "$data/text/fa-formal.txt.gz" "$work/fa-poetry.txt" \
  --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz
for to in tg fa; do label "$work/names-to-$to" "$work"/names-from-{tg,fa}.tsv --to "$to"; done

for to in tg fa; do
  node scripts/run-ts.mjs scripts/distil-lite.ts "$work" "$to" "packages/lite/models/to-$to.tsv"
done
