#!/usr/bin/env bash
# Trains the evaluator from nothing, by rounds of self-play and fitting. Run it again to resume.
set -euo pipefail
folder=$(realpath "${1:?usage: train.sh FOLDER [GENERATIONS]}")
last=${2:-99}
cd "$(dirname "$0")/../.."

cargo build --release -p narabe -p narabe-training --no-default-features
programs=$PWD/target/release
mkdir -p "$folder" && cd "$folder"
[[ -f 0.weights ]] || "$programs/narabe-training" --out 0.weights

# A generation fits its own games and those back to the oldest.
while read -r generation games nodes oldest steps hindsight decay; do
  ((generation <= last)) || break
  [[ -f $generation.weights ]] && continue
  before=$((generation - 1))
  "$programs/narabe" selfplay "$generation.jsonl" --weights "$before.weights" --games "$games" \
    --nodes "$nodes" --seed "$generation" --concurrency "$(nproc)"
  mapfile -t files < <(seq -f %g.jsonl "$oldest" "$generation")
  "$programs/narabe-training" "${files[@]}" --from "$before.safetensors" --out "$generation.weights" \
    --steps "$steps" --hindsight "$hindsight" --detail-decay "$decay"
done <<'GENERATIONS'
1   800  500 1  100 0.9  1
2  1500  500 1  200 0.9  1
3  2500  500 2  300 0.85 1
4  4000  700 3  400 0.8  1
5  6000 1000 4  600 0.8  1
6 12000 1000 4 1000 0.7  4
7 14000 1500 5 1500 0.7  4
8 14000 2000 6 2000 0.7  4
9 20000 3000 6 4000 0.7  4
GENERATIONS
