#!/usr/bin/env bash
# The recipe of the letter taggers. Beside a chooser they spell only rare words and names, so they see many of those.
source "$(dirname "$0")/common.sh"

train() {
  dabira-train "$data"/pairs/{train.tsv.gz,train-verse.tsv} training/written/words.tsv "$made/tajik-words.tsv" "$made/places.tsv" \
    --dev "$data/pairs/dev.tsv" --out "$work/taggers" --dabira "$dabira" \
    --batch 98304 --rate 8e-3 --dropout 0.15 --minutes 4 "$@" "${options[@]}"
}

train --to tg --synthetic "$made"/from-tg{,-words,-names,-rest}.tsv --text "$data"/text/tg-*.txt.gz \
  --words "$data"/words/{tg-hunspell.dic,tg-forms-by-frequency.txt,fa-frequency.tsv}.gz \
  --vectors 8000 --hidden 160 --layers 3 \
  --mix news=1.5,blog=2,scripture=1,epic=0.7,names=4,places=2,dictionary=2.5,first-reading=2,tg-names=1.5,tg-words=1.2,tg-books=0.5,tg-news=0.7,tg-religious=0.15,tg-definitions=0.4,tg-cuts=0.3 \
  --final-mix names=6,places=1.5,dictionary=3.5,tg-books=0.3

train --to fa --synthetic "$made"/from-fa{,-names}.tsv --text "$data"/text/fa-{formal,encyclopedia}.txt.gz "$made/fa-poetry.txt" \
  --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz "$made/tg-classes.tsv" \
  --hidden 160 --layers 3 \
  --mix news=2,blog=3,scripture=1.5,epic=1,names=4,places=2,dictionary=2.5,first-reading=2,fa-names=1.5,fa-formal=0.5,fa-encyclopedia=0.6,fa-poetry=0.5,fa-words=1 \
  --final-mix names=6,places=1.5,dictionary=3.5,fa-formal=0.35,fa-poetry=0.35

for to in fa tg; do node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$work/taggers" "$to"; done
