#!/usr/bin/env bash
# Installs what is missing, builds the game and its tests, and runs them. Arguments go to ctest, as in `./test.sh -R sim`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source platform/linux/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}"

cmake --preset default -DWAVEWARD_TESTS=ON -DWAVEWARD_WERROR="${CI:-OFF}"
cmake --build --preset default
ctest --preset default "$@"
