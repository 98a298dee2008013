#!/usr/bin/env bash
# Trains every shipped model again: training/shipped.sh DATA WORK, from the repository's root.
# It rewrites the packages' models, and takes about seven hours on one core. Run it again to go on after a stop.
set -euo pipefail
data=$1
work=$2

training/taggers.sh "$data" "$work/taggers"
training/choosers.sh "$data" "$work/taggers" "$work/choosers"
cp -r "$work"/choosers/to-{fa,tg} packages/neural/models
training/lite.sh "$data" "$work/lite"
training/formalize.sh "$data" "$work/formal"
cp -r "$work/formal/formalize" packages/formal/models
