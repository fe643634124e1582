#!/usr/bin/env bash
# Makes the .deb and the archive in build/, then plays the replays with the archive's program, far from the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source platform/linux/packages.sh
install_missing "${build_packages[@]}" dpkg-dev file

[[ -f build/build.ninja ]] || cmake --preset default -DWAVEWARD_TESTS=OFF
cmake --build --preset default --target waveward
(cd build && cpack)

trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT
tar -xzf build/waveward-*-Linux.tar.gz -C "$trial" --strip-components 1
"$trial/bin/waveward" verify tests/replays/*.wwr | grep -c ': verified$'
