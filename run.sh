#!/usr/bin/env bash
# Installs what is missing, builds the game, and runs it with the arguments given.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$root/platform/linux/packages.sh"
install_missing "${build_packages[@]}"

# Standard output is left to the game, so that `./run.sh sim MAP --json` can be piped.
(
    cd "$root"
    [[ -f build/build.ninja ]] || cmake --preset default -DWAVEWARD_TESTS=OFF
    cmake --build --preset default --target waveward | sed -u '/^ninja: no work to do/d; /Re-checking globbed/d'
) >&2
exec "$root/build/waveward" "$@"
