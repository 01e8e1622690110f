#!/usr/bin/env bash
# Builds Debian's QtCore and QtConcurrent with the thread sanitizer, which cannot see their locks otherwise and
# would take every hand-over between threads for a race. The preset `threads` runs the tests on them.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
"$root/packaging/install-packages.sh" run test threads
mkdir -p "$root/build/qt-threads/lists/partial"
cd "$root/build/qt-threads"
if ! compgen -G 'qt6-base-*/' >/dev/null; then
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian bookworm main" >sources.list
    own=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists"
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    apt-get "${own[@]}" update
    apt-get "${own[@]}" source qt6-base
fi
# The sanitizer follows a fork, but not the bare clone that Qt prefers.
sed -i 's/int ffdflags = FFD_CLOEXEC;/int ffdflags = FFD_CLOEXEC | FFD_USE_FORK;/' qt6-base-*/src/corelib/io/qprocess_unix.cpp
# With the compiler, the CMake and the features that the rest of Debian's Qt was built with.
/usr/bin/cmake -S qt6-base-*/ -B . -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=gcc-12 -DCMAKE_CXX_COMPILER=g++-12 \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-g1 -fsanitize=thread -Wno-tsan -DQT_NO_DEBUG" -DCMAKE_INSTALL_PREFIX=/usr \
    -DFEATURE_{glib,icu}=ON -DFEATURE_{relocatable,gui,widgets,network,dbus,sql,testlib,xml,mimetype_database}=OFF
ninja Core Concurrent
ln -sfn "$(qtpaths6 --query QT_INSTALL_PLUGINS)" system-plugins
