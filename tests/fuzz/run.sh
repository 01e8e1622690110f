#!/usr/bin/env bash
# Fuzzes each parser under ASan and UBSan. Run tests/run.sh first: its command line writes the seeds.
# Usage: run.sh [SECONDS [TARGET...]]. Logs, corpora and failing inputs go to build/fuzz/runs.
set -euo pipefail

cd "$(dirname "$0")/../.."
packaging/install-packages.sh run fuzz
cmake --preset fuzz --log-level=WARNING
cmake --build build/fuzz --target kinemark-fuzz
export seconds=${1:-180} runs=build/fuzz/runs
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(build/fuzz/bin/kinemark-fuzz 2>/dev/null)

mkdir -p $runs/seeds
cp tests/data/*.{txt,xml,json} tests/data/pickles/* tests/fuzz/seeds/* $runs/seeds
for format in $(build/release/bin/kinemark-cli formats --json | grep -Po '"name": ?"\K[^"]+'); do
    for sample in 06_visibility.json 07_skeleton_outside.xml 16_action_dense.xml; do
        # Not every format is written, or holds anything of every sample.
        build/release/bin/kinemark-cli convert tests/data/$sample "$runs/seeds/$format-$sample" --to "$format" \
            --video tests/data/clip20.mp4 >/dev/null 2>&1 || true
    done
done
cp tests/data/format5.kinemark $runs/project
for column in setting.record conflict.record sample_version.labels pose_key.joints; do
    sqlite3 $runs/project "SELECT writefile('$runs/seeds/$column-' || random(), ${column#*.}) FROM ${column%.*} LIMIT 20" >/dev/null
done

fuzz() {
    mkdir -p "$runs/$1"
    KINEMARK_FUZZ_TARGET=$1 build/fuzz/bin/kinemark-fuzz "$runs/$1" $runs/seeds -max_total_time="$seconds" -max_len=16384 \
        -timeout=10 -rss_limit_mb=3000 -artifact_prefix="$runs/$1-" >"$runs/$1.log" 2>&1 || { echo "$1 FAILED: $runs/$1.log" && return 1; }
    echo "$1: $(tail -1 "$runs/$1.log")"
}
export -f fuzz
printf '%s\n' "${targets[@]}" | xargs -P "${JOBS:-$(nproc)}" -n 1 bash -c 'fuzz "$0"'
