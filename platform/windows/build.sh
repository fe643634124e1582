#!/usr/bin/env bash
# Makes the portable ZIP in build-windows/, then tests it under Wine.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source platform/linux/packages.sh
source platform/cross/sources.sh
install_missing "${build_packages[@]}" dpkg-dev g++-mingw-w64-x86-64-posix wine wine64 python3 xvfb xdotool
fetch_sources

cmake --preset default -B build-windows --toolchain platform/windows/mingw.cmake -DWAVEWARD_SOURCES="$sources" \
    -DWAVEWARD_TESTS=OFF
cmake --build build-windows -- -k 0
(cd build-windows && cpack)

WINEPREFIX=$cache/wine python3 -B -m unittest discover -s tests/platforms -p test_windows.py
