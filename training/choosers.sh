#!/usr/bin/env bash
# The recipe of the wordbooks and choosers: training/choosers.sh DATA TAGGERS OUT, from the repository's root.
# It takes about two and a half hours on one core. Run it again to go on after a stop.
set -euo pipefail
data=$1
taggers=$2
out=$3
dabira=${DABIRA:-node scripts/start.mjs}
export NODE_OPTIONS=--max-old-space-size=8000
mkdir -p "$out"

# A third of the two largest texts gives their words, without drowning the rest.
gunzip -c "$data/text/fa-poetry.tsv.gz" | awk -F '\t' 'NR % 3 == 0 { print $2 }' >"$out/fa-poetry.txt"
gunzip -c "$data/text/tg-religious.txt.gz" | awk 'NR % 3 == 0' >"$out/tg-religious.txt"
# A listed form in и has an ezafe, which a word alone must not be taught to take.
gunzip -c "$data/words/tg-hunspell.dic.gz" "$data/words/tg-forms-by-frequency.txt.gz" |
  tail -n +2 | cut -d / -f 1 | grep -v 'и$' | LC_ALL=C sort -u >"$out/tg-words.txt"
# In a poem with few kasras, many ezafes are unmarked.
gunzip -c "$data/ezafe/train-verse.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 0.09 { print $3 }' >"$out/kasra-verse.txt"
for name in everyday homographs prose; do cp "training/sentences/$name.tg.txt" "$out/$name.txt"; done

# Real text on the side that is learned, and a model's on the other. Lite is good enough where a slip costs little.
tajik=("$data"/text/tg-{books,essays,official,interface,translated,news}.txt.gz)
farsi=("$data"/text/fa-{formal,encyclopedia,everyday}.txt.gz)
synthesize() { [ -e "$1" ] || $dabira corpus synthesize --out "$@"; }
synthesize "$out/from-tg.tsv" --to fa --models "$taggers" "${tajik[@]}" "$out"/{tg-words,everyday,homographs,prose}.txt
synthesize "$out/from-tg-lite.tsv" --to fa --engine lite "$data/text/tg-definitions.txt.gz" "$out/tg-religious.txt"
synthesize "$out/from-fa.tsv" --to tg --engine lite "${farsi[@]}" "$out/fa-poetry.txt"

train() {
  dabira-train-chooser "$data"/pairs/{train.tsv.gz,train-verse.tsv} "$@" --dev "$data/pairs/dev.tsv" \
    --tagger "$taggers" --out "$out" --threads 1 --dabira "$dabira"
}
train training/sentences/homophones.tsv --to fa --synthetic "$out/from-fa.tsv" --plain "${tajik[@]}" \
  --text "${farsi[@]:0:2}" --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz \
  --trust epic=0.3,names=0.6,dictionary=1.5,blog=0.6,fa-poetry=0.3,fa-formal=0.5,fa-encyclopedia=0.4,fa-everyday=0.5 \
  --mix news=3,blog=3,scripture=2,lyric=3,names=2,fa-formal=0.7,fa-encyclopedia=0.5,fa-poetry=0.5,fa-everyday=2,pairs=10 \
  --final-mix news=6,blog=6,scripture=4,epic=1.5 \
  --hidden 96 --layers 1 --vector 32 --rate 1e-2 --minutes FAMIN
train --to tg --synthetic "$out"/from-tg{,-lite}.tsv --plain "${farsi[@]}" \
  --spoken "$data/ezafe/train-farsdat.tsv.gz" --marked "$out/kasra-verse.txt" \
  --text "${tajik[@]}" --words "$data/words/fa-frequency.tsv.gz" \
  --trust news=0.4,blog=0.4,epic=0.3,names=0.6,dictionary=2,tg-news=0.3,tg-religious=0.5,tg-definitions=0.6,tg-words=0.5,tg-translated=0.6,tg-interface=1.5,homographs=2,everyday=1.5 \
  --teacher FacebookAI/xlm-roberta-base --teacher-minutes 41 --label-minutes 22 \
  --teacher-mix news=0.4,blog=1,scripture=0.1,tg-books=0.12,tg-essays=0.15,tg-official=0.4,tg-translated=0.4,tg-news=0.1,tg-interface=0.12,train-farsdat=2,everyday=1.2,homographs=2,prose=1 \
  --mix TGMIX \
  --final-mix TGFINAL \
  --tagger-vectors 6000 --vector 48 --minutes TGMIN

for to in fa tg; do node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$out" "$to"; done
