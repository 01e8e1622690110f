#!/usr/bin/env bash
# Brings the translations in step with the window's texts. The command line is not translated.
# Usage: update.sh [--check], which changes nothing, and fails unless every text is there and translated.
set -euo pipefail

cd "$(dirname "$0")/../.."
file=resources/translations/kinemark_zh_CN.ts
target=$file
if [ "${1:-}" = --check ]; then
    target=$(mktemp --suffix .ts)
    trap 'rm "$target"' EXIT
    cp "$file" "$target"
fi
PATH=$PATH:/usr/lib/qt6/bin lupdate -silent -no-obsolete -locations none -disable-heuristic similartext \
    -source-language en -target-language zh_CN -I core -I app -I . core ui app/gui app/demo -ts "$target" \
    2> >(grep -v 'Qualifying with unknown' >&2)
diff "$file" "$target"
! grep -B1 'type="unfinished"' "$target"
