# shellcheck shell=bash
# Shared by the scripts beside it. All that it prints goes to standard error, which leaves standard output to the game.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

for package_manager in apt-get dnf pacman brew none; do command -v "$package_manager" >/dev/null && break; done

# shellcheck disable=SC2034
case $package_manager in
dnf)
    game_packages=(gcc-c++ make cmake pkgconf gettext SDL2-devel SDL2_ttf-devel vips-devel vips-magick vips-heif json-devel
        cli11-devel fmt-devel utf8cpp-devel libpng-devel giflib-devel fontconfig-devel /usr/bin/ffmpeg
        google-noto-sans-cjk-fonts dejavu-sans-fonts unifont-fonts)
    test_packages=(catch-devel python3 xorg-x11-server-Xvfb xdotool setxkbmap)
    ;;
pacman)
    game_packages=(gcc make cmake pkgconf gettext sdl2 sdl2_ttf libvips imagemagick libheif nlohmann-json cli11 fmt utf8cpp
        libpng giflib fontconfig libdecor ffmpeg noto-fonts-cjk ttf-dejavu)
    test_packages=(catch2 rapidcheck python xorg-server-xvfb xdotool xorg-setxkbmap)
    ;;
brew)
    game_packages=(cmake pkgconf gettext sdl2 sdl2_ttf vips nlohmann-json cli11 fmt utf8cpp libpng giflib fontconfig ffmpeg)
    test_packages=(catch2 python3)
    ;;
*)
    game_packages=(g++ make cmake pkgconf gettext libsdl2-dev libsdl2-ttf-dev libvips-dev nlohmann-json3-dev libcli11-dev
        libfmt-dev libutfcpp-dev libpng-dev libgif-dev libfontconfig-dev libdecor-0-plugin-1-cairo ffmpeg
        fonts-play fonts-noto-cjk fonts-wqy-microhei fonts-dejavu-core fonts-unifont)
    test_packages=(catch2 librapidcheck-dev python3 xvfb xdotool x11-xkb-utils)
    ;;
esac
# Compiles each module as one file: several times faster from scratch, though slower after a small change.
# shellcheck disable=SC2034
whole_modules=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)

is_installed() {
    case $package_manager in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed* ]] ;;
    dnf) rpm -q --whatprovides "$1" ;;
    pacman) pacman -T "$1" ;;
    brew) [[ -e $(brew --prefix)/opt/$1 ]] ;;
    esac >/dev/null 2>&1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo. As root, run: $*"
        return 1
    fi
}

install_missing() {
    if [[ $package_manager == none ]]; then
        [[ -x $root/build/tetris ]] ||
            echo "There is no apt, dnf, pacman or Homebrew here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    case $package_manager in
    apt-get)
        as_root apt-get update -qq || echo "Going on with the package lists as they are."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
    esac >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local folder=$root/$1 target=$2
    shift 2
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >/dev/null
    cmake --build "$folder" --target "$target" --parallel "$(cores)" >&2
}
