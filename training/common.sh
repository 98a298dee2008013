# What every recipe starts with. A recipe is run as `RECIPE DATA WORK [OPTION…]`, and passes the options to its trainer.
set -euo pipefail
data=$1
work=$2
options=("${@:3}")
dabira=${DABIRA:-node scripts/start.mjs}
made=$work/synthetic
export NODE_OPTIONS=--max-old-space-size=8000
mkdir -p "$made"

tajik=("$data"/text/tg-{books,essays,official,interface,translated,news}.txt.gz)
farsi=("$data"/text/fa-{formal,encyclopedia,everyday}.txt.gz)

# Writes the other side of some texts into a file of pairs, unless that is there already.
synthesize() { [ -e "$1" ] || $dabira corpus synthesize --out "$@"; }
