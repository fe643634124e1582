# shellcheck shell=bash
# Sourced by the web and Windows builds, which compile the libraries from Debian's source packages.

cache=${WAVEWARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/waveward}
sources=$cache/sources

# Unpacks each into $sources/NAME. It keeps package lists of its own, so the machine's are left alone.
fetch_sources() {
    local names=(libsdl2 libsdl2-image libsdl2-mixer libsdl2-net imgui libzip zlib lua5.4 pugixml utf8proc)
    [[ -f $sources/complete && $(<"$sources/complete") == "${names[*]}" ]] && return
    rm -rf "$sources"
    mkdir -p "$sources/apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >"$sources/apt/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$sources/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt")
    "${apt[@]}" update
    local name
    for name in "${names[@]}"; do
        (cd "$sources/apt" && "${apt[@]}" source --download-only "$name" &&
            dpkg-source --no-check -x "$name"_*.dsc "../$name" >/dev/null)
    done
    echo "${names[*]}" >"$sources/complete"
}
