#!/usr/bin/env bash
# Proves the package and the dependency lists, each in a bare Debian 12 root. Run it as root, after tests/run.sh.
# Usage: check-package.sh FOLDER (package | source) [TOOLCHAIN-FOLDER...]
#   package  builds the .deb, runs lintian, installs it alone, and does the main job with it
#   source   clones HEAD, runs the quickstart and the tests, installs, deletes the clone, and does the main job
# Debian 12 lacks GCC 16 and CMake 4.4, so `source` copies in the folders that hold them, and any file in
# /etc/ld.so.conf.d that names their C++ runtime. Give all of these.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
root=$(realpath -m "$1")/$2
"$checkout/packaging/install-packages.sh" package
[ ! -e "$root" ] || { echo "$root exists already." >&2 && exit 1; }
debootstrap --variant=minbase bookworm "$root" >/dev/null
cp -r /etc/apt/apt.conf.d "$root/etc/apt"
cp /etc/{hosts,resolv.conf} "$root/etc"
cp "$checkout"/tests/data/{clip20.mp4,02_gap.txt} "$root/srv"
# No server is to start because it was installed.
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"

inside() {
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" bash -euc "$1"' \
        "$root" "export LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive; $1"
}
# The window must still be running when its time is up.
staysOpen='stays() { status=0; timeout "$@" || status=$?; [ $status -eq 124 ]; }'

inside 'apt-get update -qq'
if [ "$2" = package ]; then
    (cd "$checkout/build/release" && rm -f kinemark_*.deb && cpack && lintian --fail-on error kinemark_*.deb && cp kinemark_*.deb "$root/srv")
    inside 'apt-get install -y -qq --no-install-recommends /srv/kinemark_*.deb >/dev/null'
else
    cp -a --parents "${@:3}" "$root"
    git clone -q "file://$checkout" "$root/srv/kinemark"
    inside "$staysOpen; cd /srv/kinemark
        QT_QPA_PLATFORM=none packaging/quickstart.sh >log 2>&1 || grep 'platform plugin \"none\"' log
        QT_QPA_PLATFORM=offscreen stays 15 packaging/quickstart.sh
        tests/run.sh
        cmake --install build/release
        rm -r /srv/kinemark"
fi

inside "$staysOpen; cd /srv
    kinemark-cli new study.kinemark clip20.mp4
    kinemark-cli import study.kinemark 02_gap.txt
    kinemark-cli track clip20.mp4 02_gap.txt tracked.txt
    kinemark-cli render study.kinemark rendered.mp4
    kinemark-cli export study.kinemark out.txt --to mot
    cmp 02_gap.txt out.txt
    # Nothing listens there, which only PostgreSQL's driver can find out.
    kinemark-cli sync other.kinemark --server postgresql://member@127.0.0.1:1/team 2>&1 | grep 'cannot be reached'
    apt-get install -y -qq --no-install-recommends xvfb xauth >/dev/null
    stays 10 xvfb-run -a kinemark study.kinemark"
echo "The $2 check has passed."
