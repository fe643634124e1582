#!/usr/bin/env bash
# Format, lint and type checks. The argument is a build folder that the clang preset has configured.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build=${1:-build-clang}

find engine game platform tests -name '*.[ch]pp' -print0 | xargs -0 clang-format-16 --dry-run --Werror
/usr/bin/flake8
/usr/bin/mypy --strict assets/synth
/usr/bin/mypy --strict tests/refresh.py tests/lint/*.py
MYPYPATH=tests/ui /usr/bin/mypy --strict --allow-untyped-calls --follow-imports=silent tests/bench/*.py tests/stress/*.py
python3 tests/lint/layers.py
python3 tests/lint/catalogue.py

# On the unity sources, which between them include every file: one by one it would spend its time on the same headers.
find "$build" -name 'unity_*_cxx.cxx' -printf '%s %p\n' | sort -rn | cut -d' ' -f2 |
    xargs -n 1 -P "$(nproc)" clang-tidy-16 -p "$build" --quiet --config-file .clang-tidy 2> >(grep -v 'warnings generated' >&2)
