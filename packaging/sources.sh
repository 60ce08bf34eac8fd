# shellcheck shell=bash
# For the scripts that build libraries for another system. Sources come from Debian 12, pinned by sources.sha256, with
# Debian's fixes on top. All of it works in the present folder, and puts licences in $prefix/licences.

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# check_pinned FILE...
check_pinned() {
    local file
    for file in "$@"; do grep -F "  ${file#./}" "$packaging/sources.sha256" | sha256sum --check --quiet; done
}

# unpack_sources PREFIX SOURCE_PACKAGE...
unpack_sources() {
    local prefix=$1 name
    shift
    mkdir -p apt/lists/partial apt/parts "$prefix"/{include,lib,licences}
    # A list of our own, so that the system's settings stay as they are.
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian bookworm main" >apt/list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/list" -o "Dir::Etc::SourceParts=$PWD/apt/parts"
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "$@"
    for name in "$@"; do
        check_pinned "$name"_*.orig.tar.*[z2]
        dpkg-source --no-check -x "$name"_*.dsc "$name"
        [[ $name == catch2 ]] || cp "$name/debian/copyright" "$prefix/licences/$name.txt"
    done
}

# copy_headers PREFIX PACKAGE...: for libraries that are only headers, the system's own will do.
copy_headers() {
    local prefix=$1 package
    shift
    for package in "$@"; do
        dpkg -L "$package" | grep -E '^/usr/(include|.*cmake)/' | cut -c 6- | tar -C /usr --no-recursion -cf - -T - | tar -C "$prefix" -xf -
        cp "/usr/share/doc/$package/copyright" "$prefix/licences/${package%-dev}.txt"
    done
}
