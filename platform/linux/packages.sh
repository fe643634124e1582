# shellcheck shell=bash
# Sourced by run.sh, test.sh and .ci/run: the Debian packages that each needs, and how to get them.

build_packages=(
    g++ cmake ninja-build ccache pkg-config git fonts-inter
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-net-dev libimgui-dev libstb-dev liblua5.4-dev
    libzip-dev zlib1g-dev nlohmann-json3-dev libcli11-dev libfmt-dev libexpected-dev libxxhash-dev libpugixml-dev
    libutf8proc-dev
)
test_packages=(catch2 librapidcheck-dev python3 xvfb xdotool x11-xkb-utils libgl1-mesa-dri)
lint_packages=(clang-16 clang-format-16 clang-tidy-16 mypy flake8 python3-numpy)

# Installs those of the named packages that are missing, and says which.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The equivalents of these are needed: $*" >&2
        return
    fi
    local package installed missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
