#!/usr/bin/env bash
# The recipe of the wordbook and the chooser to Farsi.
source "$(dirname "$0")/common.sh"

# Real Farsi shows how each word is spelt. The pairs that were made from Tajik show which forms Tajik has.
dabira-train-chooser "$data"/pairs/{train.tsv.gz,train-verse.tsv} training/written/{words,homophones}.tsv "$made/tajik-words.tsv" \
  --dev "$data/pairs/dev.tsv" --to fa --tagger "$work/taggers" --out "$work/choosers" --dabira "$dabira" \
  --synthetic "$made"/from-{fa,tg,written}.tsv --text "$data"/text/fa-{formal,encyclopedia}.txt.gz \
  --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz "$made/tg-classes.tsv" \
  --trust news=1.5,epic=0.6,dictionary=1.5,pairs=3,tajik-word=30,other-reading=0.5,fa-formal=0.5,fa-encyclopedia=0.25,fa-everyday=0.2,fa-poetry=0.3,fa-words=0.2,tg-books=0.1,tg-news=0.1,tg-essays=0.1,tg-official=0.1,tg-interface=0.1,tg-translated=0.1,tg-cuts=0.01,everyday=0.1,ezafe=0.1,homographs=0.1,phrases=0.1,prose=0.1 \
  --mix news=3,blog=4,scripture=1.5,epic=2.2,lyric=4,names=1.5,dictionary=1,pairs=5,tajik-word=2,first-reading=0.5,fa-formal=0.7,fa-encyclopedia=0.5,fa-everyday=1,fa-poetry=0.7,fa-words=0.2,tg-books=0.2,tg-essays=0.2,tg-news=0.15,tg-cuts=0.2,ezafe=0.3,homographs=0.3,phrases=0.5 \
  --final-mix news=4,blog=6,scripture=2,epic=2.6,names=2.5,tg-books=0.1,tg-news=0.08,tg-essays=0.1 \
  --vectors 12000 --hidden 112 --vector 40 --batch 49152 --dropout 0.15 --minutes 1.5 "${options[@]}"

node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$work/choosers" fa
