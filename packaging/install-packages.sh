#!/usr/bin/env bash
# Installs the missing packages of some groups of debian-packages.txt. Uses sudo only if any is missing.
# Usage: install-packages.sh GROUP...
set -euo pipefail

list=$(dirname "$0")/debian-packages.txt
if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. Going on, in the hope that the equivalents of $list are installed." >&2
    exit 0
fi

missing=()
while read -r group package; do
    if [[ -n $group && " $* " == *" $group "* &&
        $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
        missing+=("$package")
    fi
done <"$list"
[ ${#missing[@]} -gt 0 ] || exit 0

echo "Installing: ${missing[*]}"
as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
