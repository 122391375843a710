#!/usr/bin/env bash
# Adapts the shipped freestyle weights to each other rule, by self-play under that rule. Run it again to resume.
set -euo pipefail
folder=$(realpath "${1:?usage: adapt.sh FOLDER}")
cd "$(dirname "$0")/../.."

cargo build --release -p narabe -p narabe-training --no-default-features
programs=$PWD/target/release
freestyle=$PWD/crates/net/weights/freestyle.weights
mkdir -p "$folder" && cd "$folder"

# A generation fits all games of its rule so far.
while read -r rule generation games nodes steps rate option; do
  [[ -f $rule-$generation.weights ]] && continue
  before=$rule-$((generation - 1)).weights
  ((generation > 1)) || before=$freestyle
  "$programs/narabe" selfplay "$rule-$generation.jsonl" --rule "$rule" --size 15 --weights "$before" \
    --games "$games" --nodes "$nodes" --seed "$generation" --concurrency "$(nproc)"
  "$programs/narabe-training" "$rule"-*.jsonl --from "$before" --out "$rule-$generation.weights" \
    --steps "$steps" --rate "$rate" --detail-decay 1 ${option:+"$option"}
done <<'GENERATIONS'
caro     1 2500 1000 400 0.003
standard 1 3000 2000 300 0.001 --keep-rows
omok     1 3000 1500 400 0.003 --keep-rows
renju    1 5000 1500 400 0.003 --keep-rows
renju    2 8000 2000 800 0.004 --keep-rows
GENERATIONS
