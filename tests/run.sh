#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Needs no display.
# Usage: run.sh [CTEST OPTION...], such as "-L ui" for the window tests alone.
# KINEMARK_PRESET=quick builds in less time, into build/quick, but not for timing.
set -euo pipefail

cd "$(dirname "$0")/.."
packaging/install-packages.sh run test
preset=${KINEMARK_PRESET:-release}
cmake --preset "$preset" --log-level=WARNING -DKINEMARK_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-OFF}"
cmake --build --preset "$preset" --parallel "$(nproc)"
# One more than there are cores, since many tests wait for timers or servers.
ctest --preset "$preset" --parallel "$(($(nproc) + 1))" --no-tests=error "$@"
