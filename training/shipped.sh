#!/usr/bin/env bash
# Trains every shipped model again, and rewrites the packages' models. Run it again to go on after a stop.
source "$(dirname "$0")/common.sh"

for recipe in synthetic taggers chooser-to-fa chooser-to-tg; do "training/$recipe.sh" "$@"; done
cp -r "$work"/choosers/to-{fa,tg} packages/neural/models
training/lite.sh "$@"
node scripts/run-ts.mjs scripts/train-letters.ts "$data"
training/formalize.sh "$@"
cp -r "$work/formal/formalize" packages/formal/models
