#!/usr/bin/env bash
# Fuzzes the named readers, or all, for ten minutes each (or FUZZ_SECONDS). What fails is left in build-fuzz/found/.
# Once it is mended, it goes into tests/stress/findings/READER/, which ./test.sh feeds to that reader.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source platform/linux/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" clang-16 libclang-rt-16-dev llvm-16
cmake --preset fuzz
cmake --build --preset fuzz

(($# > 0)) || set -- creeptd waveward nettd supertux citykit zip tables pack replay save settings commands
for reader in "$@"; do
    mkdir -p "build-fuzz/corpus/$reader" build-fuzz/found
    WAVEWARD_READER=$reader build-fuzz/waveward_fuzz -max_total_time="${FUZZ_SECONDS:-600}" -timeout=60 -len_control=0 \
        -print_final_stats=1 -artifact_prefix="build-fuzz/found/$reader-" "build-fuzz/corpus/$reader"
done
