#!/usr/bin/env bash
# The recipe of the wordbook and the chooser to Farsi.
source "$(dirname "$0")/common.sh"

# Real Farsi shows how each word is spelt. Real Tajik only shows which words there are, since the Farsi beside it has our own errors.
dabira-train-chooser "$data"/pairs/{train.tsv.gz,train-verse.tsv} training/written/{words,tajik-words,homophones}.tsv \
  --dev "$data/pairs/dev.tsv" --to fa --tagger "$work/taggers" --out "$work/choosers" --dabira "$dabira" \
  --synthetic "$made/from-fa.tsv" --plain "${tajik[@]}" --text "$data"/text/fa-{formal,encyclopedia}.txt.gz \
  --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz "$made/tg-classes.tsv" \
  --trust news=1.5,epic=0.6,dictionary=1.5,pairs=3,tajik-word=4,other-reading=0.5,fa-formal=0.5,fa-encyclopedia=0.25,fa-everyday=0.2,fa-poetry=0.3,fa-words=0.2 \
  --mix news=3,blog=4,scripture=1.2,epic=1.5,lyric=4,names=1.5,dictionary=1,pairs=5,tajik-word=2,first-reading=0.5,fa-formal=0.7,fa-encyclopedia=0.5,fa-everyday=4,fa-poetry=0.4,fa-words=0.2 \
  --final-mix news=4,blog=6,scripture=1.6,epic=2,names=2.5 \
  --vectors 20000 --hidden 112 --vector 40 --batch 49152 --dropout 0.15 --minutes 1.5 "${options[@]}"

node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$work/choosers" fa
