#!/usr/bin/env bash
# The recipe of the wordbook, the teacher and the chooser to Tajik.
source "$(dirname "$0")/common.sh"

# In a poem with few kasras, many ezafes are unmarked.
gunzip -c "$data/ezafe/train-verse.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 0.09 { print $3 }' >"$made/kasra-verse.txt"

dabira-train-chooser "$data"/pairs/{train.tsv.gz,train-verse.tsv} training/written/words.tsv "$made/tajik-words.tsv" --dev "$data/pairs/dev.tsv" \
  --to tg --tagger "$work/taggers" --out "$work/choosers" --dabira "$dabira" \
  --synthetic "$made"/from-{tg,written,tg-rest,tg-words,metre}.tsv --plain "${farsi[@]}" "$data/text/fa-other.txt.gz" \
  --spoken "$data/ezafe/train-farsdat.tsv.gz" --marked "$made/kasra-verse.txt" \
  --text "${tajik[@]}" --words "$data/words/fa-frequency.tsv.gz" \
  --trust news=0.4,blog=0.4,epic=0.4,names=0.6,dictionary=2,tg-news=0.3,tg-religious=0.5,tg-definitions=0.6,tg-words=0.5,tg-translated=0.6,tg-interface=1.5,tg-cuts=0.01,homographs=1.5,everyday=1.5,ezafe=1.5,phrases=1.5,metre=0.1,first-reading=5,tajik-word=0.7,other-reading=1.5 \
  --teacher FacebookAI/xlm-roberta-base --teacher-layers 12 --teacher-batch 9000 --teacher-rate 1e-4 --teacher-minutes 1.5 \
  --teacher-mix epic=0.9,metre=0.3,kasra-verse=0.15,names=1.5,lyric=3,train-farsdat=3,homographs=2,ezafe=2,everyday=1.5,tg-cuts=0.5 \
  --variations 50 --label-minutes 1.5 \
  --mix news=2,blog=3,scripture=1.1,epic=2.5,lyric=5,names=3,tg-essays=1.3,tg-official=2,tg-news=0.8,tg-translated=1.5,tg-religious=0.2,tg-definitions=0.15,tg-words=0.2,dictionary=0.8,kasra-verse=0.25,metre=0.6,train-farsdat=2,everyday=2.5,homographs=2.8,ezafe=2.8,phrases=2.5,prose=2,fa-formal=0.9,fa-encyclopedia=0.9,fa-everyday=2,fa-other=0.7,variations=0.35 \
  --final-mix news=3,blog=4,scripture=1.5,epic=3,names=4,tg-religious=0.08,tg-definitions=0.06,variations=0.2 \
  --vectors 28000 --vector 48 --batch 65536 --rate 6e-3 --dropout 0.05 --minutes 4 "${options[@]}"

# The confidences are fitted on a round trip, so the chooser to Farsi is trained first.
node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$work/choosers" tg
