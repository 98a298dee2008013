#!/usr/bin/env bash
# The recipe of the wordbook and the chooser to Tajik: training/chooser-to-tg.sh DATA TAGGERS OUT, from the repository's root.
# It takes about two hours on one core. Run it again to go on after a stop.
set -euo pipefail
data=$1
taggers=$2
out=$3
dabira=${DABIRA:-node scripts/start.mjs}
export NODE_OPTIONS=--max-old-space-size=8000
mkdir -p "$out"

# A third of the largest text gives its words, without drowning the rest.
gunzip -c "$data/text/tg-religious.txt.gz" | awk 'NR % 3 == 0' >"$out/tg-religious.txt"
# A listed form in и has an ezafe, which a word alone must not be taught to take.
gunzip -c "$data/words/tg-hunspell.dic.gz" "$data/words/tg-forms-by-frequency.txt.gz" |
  tail -n +2 | cut -d / -f 1 | grep -v 'и$' | LC_ALL=C sort -u >"$out/tg-words.txt"
# In a poem with few kasras, many ezafes are unmarked.
gunzip -c "$data/ezafe/train-verse.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 0.09 { print $3 }' >"$out/kasra-verse.txt"
for name in everyday ezafe homographs prose; do cp "training/written/$name.tg.txt" "$out/$name.txt"; done

# Real Tajik, with a model's Farsi beside it. Lite is good enough where a slip costs little.
tajik=("$data"/text/tg-{books,essays,official,interface,translated,news}.txt.gz)
farsi=("$data"/text/fa-{formal,encyclopedia,everyday,other}.txt.gz)
synthesize() { [ -e "$1" ] || $dabira corpus synthesize --out "$@"; }
synthesize "$out/from-tg.tsv" --to fa --models "$taggers" "${tajik[@]}" "$out"/{everyday,ezafe,homographs,prose}.txt
synthesize "$out/from-tg-words.tsv" --to fa --models "$taggers" "$out/tg-words.txt"
synthesize "$out/from-tg-lite.tsv" --to fa --engine lite "$data/text/tg-definitions.txt.gz" "$out/tg-religious.txt"
# Poetry as the shipped model reads it under each poem's metre.
[ -e "$out/from-metre.tsv" ] || node scripts/run-ts.mjs scripts/metre-pairs.ts "$data" "$out/from-metre.tsv"

dabira-train-chooser "$data"/pairs/{train.tsv.gz,train-verse.tsv} training/written/words.tsv --dev "$data/pairs/dev.tsv" \
  --to tg --tagger "$taggers" --out "$out" --threads 1 --dabira "$dabira" \
  --synthetic "$out"/from-tg{,-lite,-words}.tsv "$out/from-metre.tsv" --plain "${farsi[@]}" \
  --spoken "$data/ezafe/train-farsdat.tsv.gz" --marked "$out/kasra-verse.txt" \
  --text "${tajik[@]}" --words "$data/words/fa-frequency.tsv.gz" \
  --trust news=0.4,blog=0.4,epic=0.4,names=0.6,dictionary=2,tg-news=0.3,tg-religious=0.5,tg-definitions=0.6,tg-words=0.5,tg-translated=0.6,tg-interface=1.5,homographs=1.5,everyday=1.5,ezafe=1.5,metre=0.1,first-reading=5,other-reading=1.5 \
  --teacher FacebookAI/xlm-roberta-base --teacher-layers 12 --teacher-minutes 18 --label-minutes 30 \
  --teacher-mix news=0.4,blog=1,scripture=0.1,tg-books=0.12,tg-essays=0.15,tg-official=0.4,tg-translated=0.4,tg-news=0.1,tg-interface=0.12,train-farsdat=2,everyday=1.2,homographs=2,ezafe=1.5,prose=1 \
  --mix news=2,blog=3,scripture=1.1,epic=2,lyric=5,names=3,tg-essays=1.3,tg-official=2,tg-news=0.8,tg-translated=1.5,tg-religious=0.2,tg-definitions=0.15,tg-words=0.2,dictionary=0.8,kasra-verse=0.25,metre=0.6,train-farsdat=2,everyday=2.5,homographs=2.8,ezafe=2.8,prose=2,fa-formal=0.75,fa-encyclopedia=0.7,fa-everyday=1.2,fa-other=0.6 \
  --final-mix news=3.5,blog=5,scripture=1.6,epic=2.5,names=4,tg-religious=0.08,tg-definitions=0.06 \
  --tagger-vectors 4500 --vector 48 --rate 4.5e-3 --dropout 0.12 --minutes 50

# The confidences are fitted on a round trip, which needs a model to Farsi.
[ -e "$out/to-fa" ] || cp -r "$taggers/to-fa" "$out"
node scripts/run-ts.mjs benchmarks/accuracy/tune.ts "$data" "$out" tg
