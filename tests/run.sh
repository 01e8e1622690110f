#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Needs no display.
# Usage: run.sh [CTEST OPTION...], such as "-L ui" for the window tests alone.
set -euo pipefail

cd "$(dirname "$0")/.."
packaging/install-packages.sh run test
cmake --preset release --log-level=WARNING -DKINEMARK_TESTS=ON -DKINEMARK_BENCHMARKS="${KINEMARK_BENCHMARKS:-ON}" \
    -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-OFF}"
cmake --build --preset release
ctest --preset release --parallel "$(nproc)" --no-tests=error "$@"
