#!/usr/bin/env bash
# The recipe of the wordbook and the chooser to Farsi: training/chooser-to-fa.sh DATA TAGGERS OUT, from the
# repository's root, after chooser-to-tg.sh has filled OUT. It takes about 40 minutes on one core. Run it again to go on after a stop.
set -euo pipefail
data=$1
taggers=$2
out=$3
dabira=${DABIRA:-node scripts/start.mjs}
export NODE_OPTIONS=--max-old-space-size=8000

gunzip -c "$data/text/fa-poetry.tsv.gz" | awk -F '\t' 'NR % 2 == 0 { print $2 }' >"$out/fa-poetry.txt"
gunzip -c "$data/words/fa-vocabulary.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 5000 { print $1 }' >"$out/fa-words.txt"
# Real Farsi shows how each word is spelt. The pairs that were made from Tajik show which forms Tajik has.
[ -e "$out/from-fa.tsv" ] || $dabira corpus synthesize --out "$out/from-fa.tsv" --to tg --models "$out" \
  "$data"/text/fa-{formal,encyclopedia,everyday}.txt.gz "$out"/fa-{poetry,words}.txt

dabira-train-chooser "$data"/pairs/{train.tsv.gz,train-verse.tsv} training/written/{words,homophones}.tsv \
  --dev "$data/pairs/dev.tsv" --to fa --tagger "$taggers" --out "$out" --threads 1 --dabira "$dabira" \
  --synthetic "$out"/from-{fa,tg}.tsv --text "$data"/text/fa-{formal,encyclopedia}.txt.gz \
  --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz \
  --trust news=1.5,epic=0.6,dictionary=1.5,pairs=3,other-reading=0.5,fa-formal=0.5,fa-encyclopedia=0.25,fa-everyday=0.2,fa-poetry=0.3,fa-words=0.2,tg-books=0.2,tg-news=0.2,tg-essays=0.2,tg-official=0.2,tg-interface=0.2,tg-translated=0.2,everyday=0.1,ezafe=0.1,homographs=0.1,prose=0.1 \
  --mix news=3,blog=4,scripture=1.5,epic=2.2,lyric=4,names=1.5,dictionary=1.5,pairs=5,first-reading=0.5,fa-formal=0.55,fa-encyclopedia=0.3,fa-everyday=1,fa-poetry=0.6,fa-words=0.2,tg-books=0.3,tg-essays=0.3,tg-news=0.2,ezafe=0.3,homographs=0.3 \
  --final-mix news=4,blog=6,scripture=2,epic=2.6,names=2.5,tg-books=0.15,tg-news=0.1,tg-essays=0.15 \
  --hidden 112 --vector 40 --dropout 0.1 --minutes 14

node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$out" fa
