#!/usr/bin/env bash
# Has the shipped models write the other side of each text in one script. The other recipes read these pairs.
source "$(dirname "$0")/common.sh"

# A third of the largest text gives its words, without drowning the rest.
gunzip -c "$data/text/tg-religious.txt.gz" | awk 'NR % 3 == 0' >"$made/tg-religious.txt"
# A listed form in и has an ezafe, which a word alone must not be taught to take.
gunzip -c "$data/words/tg-hunspell.dic.gz" "$data/words/tg-forms-by-frequency.txt.gz" |
  tail -n +2 | cut -d / -f 1 | grep -v 'и$' | LC_ALL=C sort -u >"$made/tg-words.txt"
gunzip -c "$data/text/fa-poetry.tsv.gz" | awk -F '\t' 'NR % 2 == 0 { print $2 }' >"$made/fa-poetry.txt"
gunzip -c "$data/words/fa-vocabulary.tsv.gz" | awk -F '\t' 'NR > 1 && $2 >= 5000 { print $1 }' >"$made/fa-words.txt"
gunzip -c "$data/words/tg-classes.tsv.gz" | sed '1s/^tg/word/' >"$made/tg-classes.tsv"
# The half-spaces of a word alone on its line are not trusted, so each of these gets a stop.
awk -F '\t' -v OFS='\t' 'NR > 1 { $2 = $2 "."; $3 = $3 "." } 1' training/written/tajik-words.tsv >"$made/tajik-words.tsv"
for name in everyday ezafe homographs phrases prose; do cp "training/written/$name.tg.txt" "$made/$name.txt"; done
node scripts/run-ts.mjs scripts/short-texts.ts "$data" "$made"

synthesize "$made/from-tg.tsv" --to fa "${tajik[@]}" "$made/tg-cuts.txt"
synthesize "$made/from-tg-words.tsv" --to fa "$made/tg-words.txt"
synthesize "$made/from-tg-names.tsv" --to fa "$made/tg-names.txt"
synthesize "$made/from-tg-rest.tsv" --to fa "$data/text/tg-definitions.txt.gz" "$made/tg-religious.txt"
synthesize "$made/from-written.tsv" --to fa "$made"/{everyday,ezafe,homographs,phrases,prose}.txt
synthesize "$made/from-fa.tsv" --to tg "${farsi[@]}" "$made"/fa-{poetry,words}.txt
synthesize "$made/from-fa-names.tsv" --to tg "$made/fa-names.txt"
# Poetry as it is read under each poem's metre.
[ -e "$made/from-metre.tsv" ] || node scripts/run-ts.mjs scripts/metre-pairs.ts "$data" "$made/from-metre.tsv"
