#!/usr/bin/env bash
# Trains every shipped model again: training/shipped.sh DATA WORK, from the repository's root.
# It rewrites the packages' models, and takes about ten hours on one core. Run it again to go on after a stop.
set -euo pipefail
data=$1
work=$2

training/taggers.sh "$data" "$work/taggers"
for to in tg fa; do "training/chooser-to-$to.sh" "$data" "$work/taggers" "$work/chooser"; done
cp -r "$work"/chooser/to-{fa,tg} packages/neural/models
training/lite.sh "$data" "$work/chooser" "$work/lite"
node scripts/run-ts.mjs scripts/train-letters.ts "$data"
training/formalize.sh "$data" "$work/formal"
cp -r "$work/formal/formalize" packages/formal/models
