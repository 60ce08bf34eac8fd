# shellcheck shell=bash
# Shared by the scripts beside it. All that it prints goes to standard error, which leaves standard output to the game.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034
game_packages=(g++ make cmake pkgconf libsdl2-dev libsdl2-ttf-dev libvips-dev
    nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev libpng-dev libgif-dev libfontconfig-dev
    gettext fonts-play fonts-noto-cjk fonts-wqy-microhei ffmpeg fonts-dejavu-core fonts-unifont libdecor-0-plugin-1-cairo)
# shellcheck disable=SC2034
test_packages=(catch2 librapidcheck-dev python3 xvfb xdotool x11-xkb-utils)
# Compiles each module as one file: several times faster from scratch, though slower after a small change.
# shellcheck disable=SC2034
whole_modules=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [[ -x $root/build/tetris ]] ||
            echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local folder=$root/$1 target=$2
    shift 2
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >/dev/null
    cmake --build "$folder" --target "$target" --parallel "$(cores)" >&2
}
