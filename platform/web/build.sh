#!/usr/bin/env bash
# Makes the static site in build-web/site/, then tests it in headless Chromium. It needs micromamba, since Debian's
# Emscripten is too old.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source platform/linux/packages.sh
source platform/cross/sources.sh
install_missing "${build_packages[@]}" dpkg-dev chromium chromium-driver python3-selenium
fetch_sources

[[ -d $cache/emscripten ]] || micromamba create -y -p "$cache/emscripten" -c conda-forge emscripten=4.0.9
[[ -d $cache/binaryen ]] || micromamba create -y -p "$cache/binaryen" -c conda-forge 'binaryen>=121'
export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen

emcmake cmake --preset default -B build-web -DWAVEWARD_SOURCES="$sources" -DWAVEWARD_TESTS=OFF \
    -DCMAKE_{C,CXX}_FLAGS=-fwasm-exceptions -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG"
# The data is packed while linking, and the build cannot tell when it has changed.
rm -f build-web/waveward.js
cmake --build build-web -- -k 0
cmake --install build-web --prefix build-web/site

/usr/bin/python3 -B -m unittest discover -s tests/platforms -p 'test_web*.py'
