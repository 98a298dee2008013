#!/usr/bin/env bash
# The recipe of the shipped formalizer, which it writes to WORK/formal/formalize. It takes about 20 minutes on one core.
source "$(dirname "$0")/common.sh"
out=$work/formal
mkdir -p "$out"

# Every twentieth line is left out, to measure how much formal text is left alone.
gunzip -c "$data/text/fa-formal.txt.gz" | awk 'NR % 20' >"$out/formal.txt"
# News has little of "I" and "you". These have more, and so has the dialogue, which a language model wrote.
gunzip -c "$data/text/fa-everyday.txt.gz" >"$out/everyday.txt"
gunzip -c "$data/pairs/train.tsv.gz" | awk -F '\t' '$1 == "scripture" || $1 == "blog" { print $4 }' >"$out/prose.txt"
gunzip -c "$data/text/fa-poetry.tsv.gz" | awk -F '\t' 'NR % 12 == 0 { print $2 }' >"$out/poetry.txt"
gunzip -c "$data/register/colloquial.txt.gz" | tr '\t' ' ' >"$out/colloquial.txt"

mix=formal=0.3,prose=0.7,poetry=0.3,everyday=2,formalize-dialogue=10,dev=1.3,treebank=1.3,dev-broken=2,treebank-broken=2
train() {
  dabira-train "$data/register/dev.tsv" "$@" --to formal --treebank "$data/register/treebank.tsv.gz" \
    --text "$out"/{formal,everyday,prose,poetry}.txt training/formalize-dialogue.txt --colloquial "$out/colloquial.txt" \
    --words "$data"/words/fa-{frequency,vocabulary}.tsv.gz \
    --hidden 96 --layers 2 --rate 6e-3 --minutes 600 --dabira "$dabira" "${options[@]}"
}

# A draft labels real colloquial text, whose formal side is then broken again in other ways.
train --out "$out/draft" --steps 900 --mix "$mix"
if [ ! -e "$out/drafted.tsv" ]; then
  node scripts/run-ts.mjs scripts/draft-formal-pairs.ts "$out/draft" "$out/colloquial.txt" training/formalize-readings.tsv >"$out/drafted.part"
  mv "$out/drafted.part" "$out/drafted.tsv"
fi
train "$out/drafted.tsv" --out "$out" --dropout 0.15 --steps 2200 --mix "$mix,drafted=1,drafted-broken=1" \
  --final-mix dev=2,treebank=3,drafted=1.5
