#!/usr/bin/env bash
# Loads Kinemark's exports with the tools that users give them to. It installs those from PyPI into build/consumers.
set -euo pipefail

cd "$(dirname "$0")/../.."
packaging/install-packages.sh consumers
python3 -m venv build/consumers
build/consumers/bin/pip install --quiet --requirement tests/consumers/requirements.txt
build/consumers/bin/python tests/consumers/consumers_test.py "$@"
