#!/usr/bin/env bash
# Draws the manual's pictures again, from the demo, and writes its tables of keys. Run tests/run.sh first.
# Usage: make-images.sh [FOLDER [WIDTH HEIGHT dark|light en|zh_CN]], which puts every screen and dialog into FOLDER.
# QT_SCALE_FACTOR=2 gives those of a dense screen.
set -euo pipefail

docs=$(cd "$(dirname "$0")" && pwd)
tests=$docs/../build/release/tests/kinemark_window_tests
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
folder=${1:-$scratch}
width=${2:-1366} height=${3:-768} scale=${QT_SCALE_FACTOR:-1}
mkdir -p "$folder"
echo "{\"screens\": [{\"width\": $((width * scale)), \"height\": $((height * scale))}]}" >"$scratch/screen.json"
KINEMARK_SCREENS=$folder KINEMARK_LOOK="$width $height ${4:-dark} ${5:-en}" KINEMARK_TEST_SCREEN=":configfile=$scratch/screen.json" \
    "$tests" ui/screens everyScreenFitsAndCanBeWorkedByKeys
[ $# -eq 0 ] || exit 0

KINEMARK_SCREENS=$folder "$tests" ui/screens theManualListsEveryKey
grep -oh 'images/[A-Za-z0-9-]*\.png' "$docs"/*.md "$docs/../README.md" | sort -u | while read -r image; do
    cp "$folder/${image#images/}" "$docs/$image"
done
