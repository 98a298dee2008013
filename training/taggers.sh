#!/usr/bin/env bash
# The recipe of the letter taggers: training/taggers.sh DATA OUT, from the repository's root.
# It takes about four hours on one core. Run it again to go on after a stop.
set -euo pipefail
data=$1
out=$2
export NODE_OPTIONS=--max-old-space-size=8000
mkdir -p "$out"

gunzip -c "$data/text/fa-poetry.tsv.gz" | tail -n +2 | cut -f 2 >"$out/fa-poetry.txt"
gunzip -c "$data/words/fa-vocabulary.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 5000 { print $1 }' >"$out/fa-words.txt"
# A listed form in и has an ezafe, which a word alone must not be taught to take.
gunzip -c "$data/words/tg-hunspell.dic.gz" "$data/words/tg-forms-by-frequency.txt.gz" |
  tail -n +2 | cut -d / -f 1 | grep -v 'и$' | sort -u >"$out/tg-words.txt"

train() { dabira-train "$data/pairs/train.tsv.gz" --dev "$data/pairs/dev.tsv" --threads 1 "$@"; }
to_farsi() {
  train --to fa --text "$data/text/fa-formal.txt.gz" "$out/fa-poetry.txt" \
    --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz "$@"
}
to_tajik() {
  train --to tg --synthetic "$out/from-tg.tsv" --text "$data"/text/tg-*.txt.gz \
    --words "$data"/words/{tg-hunspell.dic,tg-forms-by-frequency.txt,fa-frequency.tsv}.gz \
    --mix news=2,blog=3,scripture=1.5,epic=1.2,names=2.5,dictionary=1.5,tg-essays=2,tg-news=1.2,tg-translated=2,tg-religious=0.6,tg-definitions=0.6,tg-words=0.6 \
    "$@"
}
synthesize() { [ -e "$1" ] || node scripts/start.mjs corpus synthesize --models "$out/draft" --out "$@"; }

# Two quick drafts write the source sides of the synthetic pairs.
to_farsi --out "$out/draft" --minutes 9 --layers 2 --rate 3e-3 --mix news=2,blog=2,scripture=1.5,epic=0.7
synthesize "$out/from-tg.tsv" --to fa "$data"/text/tg-*.txt.gz "$out/tg-words.txt"
to_tajik --out "$out/draft" --minutes 8 --layers 2 --dropout 0.03
synthesize "$out/from-fa.tsv" --to tg "$data/text/fa-formal.txt.gz" "$out"/fa-{poetry,words}.txt

to_tajik --out "$out" --minutes 112 --rate 6e-3 --dropout 0.08 \
  --final-mix news=3,blog=5,scripture=2.5,epic=1.8,names=4,dictionary=2,tg-religious=0.4,tg-definitions=0.5
to_farsi --out "$out" --minutes 82 --layers 2 --hidden 224 --rate 6e-3 --dropout 0.08 --synthetic "$out/from-fa.tsv" \
  --mix news=2,blog=3,scripture=1.5,epic=1.2,names=3,dictionary=1.5,fa-formal=0.9,fa-poetry=0.7,fa-words=0.7 \
  --final-mix news=3,blog=5,scripture=2.5,epic=1.8,names=5,dictionary=2.5,fa-formal=0.7,fa-poetry=0.5

for to in fa tg; do node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$out" "$to"; done
