#!/usr/bin/env bash
# Installs what is missing, builds Kinemark, and opens the demo or a video.
# Usage: quickstart.sh [VIDEO]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
"$root/packaging/install-packages.sh" run
(cd "$root" && cmake --preset release --log-level=WARNING && cmake --build --preset release --target kinemark kinemark-cli)

if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-}" ]; then
    echo "Kinemark is built, but there is no display to open it on. On a desktop, run $root/build/release/bin/kinemark" >&2
    exit 1
fi
[ $# -gt 0 ] || set -- --demo
exec "$root/build/release/bin/kinemark" "$@"
