# shellcheck shell=bash
# Shared by the scripts beside it. All that it prints goes to standard error, which leaves standard output to the game.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

for package_manager in apt-get dnf pacman brew none; do command -v "$package_manager" >/dev/null && break; done

# shellcheck disable=SC2034
case $package_manager in
dnf)
    game_packages=(gcc-c++ make cmake pkgconf gettext SDL2-devel SDL2_ttf-devel vips-devel vips-magick vips-heif json-devel
        cli11-devel fmt-devel utf8cpp-devel libpng-devel giflib-devel fontconfig-devel /usr/bin/ffmpeg
        google-noto-sans-cjk-fonts dejavu-sans-fonts unifont-fonts google-noto-emoji-fonts google-noto-color-emoji-fonts
        xclip wl-clipboard)
    test_packages=(catch-devel python3 xorg-x11-server-Xvfb xdotool setxkbmap)
    least_versions=(gcc-c++:12 cmake:3.22 SDL2-devel:2.24 SDL2_ttf-devel:2.20 vips-devel:8.12 json-devel:3.11 cli11-devel:2.1
        fmt-devel:9)
    ;;
pacman)
    game_packages=(gcc make cmake pkgconf gettext sdl2 sdl2_ttf libvips imagemagick libheif nlohmann-json cli11 fmt utf8cpp
        libpng giflib fontconfig libdecor ffmpeg noto-fonts-cjk noto-fonts-emoji ttf-dejavu xclip wl-clipboard)
    test_packages=(catch2 rapidcheck python xorg-server-xvfb xdotool xorg-setxkbmap)
    ;;
brew)
    game_packages=(cmake pkgconf gettext sdl2 sdl2_ttf vips nlohmann-json cli11 fmt utf8cpp libpng giflib fontconfig ffmpeg
        font-noto-emoji)
    test_packages=(catch2 python3)
    ;;
*)
    game_packages=(g++ make cmake pkgconf gettext libsdl2-dev libsdl2-ttf-dev libvips-dev nlohmann-json3-dev libcli11-dev
        libfmt-dev libutfcpp-dev libpng-dev libgif-dev libfontconfig-dev libdecor-0-plugin-1-cairo ffmpeg
        fonts-play fonts-noto-cjk fonts-wqy-microhei fonts-dejavu-core fonts-unifont fonts-noto-color-emoji xclip wl-clipboard)
    test_packages=(catch2 librapidcheck-dev python3 xvfb xdotool x11-xkb-utils)
    least_versions=(g++:12 cmake:3.22 libsdl2-dev:2.24 libsdl2-ttf-dev:2.20 libvips-dev:8.12 nlohmann-json3-dev:3.11
        libcli11-dev:2.1 libfmt-dev:9)
    ;;
esac
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
# shellcheck disable=SC2034
lint_packages=(clang-19 clang-format-19 clang-tidy-19 shellcheck mypy)
# Compiles each module as one file: several times faster from scratch, though slower after a small change.
# shellcheck disable=SC2034
whole_modules=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)

is_installed() {
    case $package_manager in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed* ]] ;;
    dnf) rpm -q --whatprovides "$1" ;;
    pacman) pacman -T "$1" ;;
    brew) [[ -e $(brew --prefix)/opt/$1 || -e $(brew --prefix)/Caskroom/$1 ]] ;;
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

# Prints the start of the version that a package would have, such as 2.26, or nothing if that is not known.
offered_version() {
    local answer pattern='(Candidate|Version): ([0-9]+:)?([0-9]+(\.[0-9]+)?)'
    case $package_manager in
    apt-get) answer=$(LC_ALL=C apt-cache policy "$1") ;;
    dnf) answer=$(dnf -q repoquery --latest-limit 1 --queryformat 'Version: %{version} ' "$1") ;;
    esac 2>/dev/null </dev/null || true
    if [[ ${answer:-} =~ $pattern ]]; then echo "${BASH_REMATCH[3]}"; fi
}

is_older() {
    local major minor least_major least_minor
    IFS=. read -r major minor <<<"$1"
    IFS=. read -r least_major least_minor <<<"$2"
    ((major < least_major || (major == least_major && ${minor:-0} < ${least_minor:-0})))
}

# pacman and Homebrew have only current versions, and so no `least_versions`.
refuse_old_system() {
    local entry offered faults=()
    for entry in ${least_versions[@]+"${least_versions[@]}"}; do
        offered=$(offered_version "${entry%:*}")
        if [[ -n $offered ]] && is_older "$offered" "${entry#*:}"; then
            faults+=("  ${entry%:*} is $offered here, and must be ${entry#*:} or later")
        fi
    done
    ((${#faults[@]} > 0)) || return 0
    printf '%s\n' "This system is too old for tetris, so nothing was installed:" "${faults[@]}" \
        "Debian 12, Ubuntu 24.04 and later have what it needs. With newer libraries of your own, run:" \
        "  cmake -B build -DTETRIS_TESTS=OFF && cmake --build build" >&2
    exit 1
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

    refuse_old_system
    echo "Installing: ${missing[*]}" >&2
    case $package_manager in
    apt-get)
        as_root apt-get update -qq || echo "Going on with the package lists as they are."
        # A new system may have had no lists to ask until now.
        refuse_old_system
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
    cmake --build "$folder" --target "$target" --parallel "$(cores)" | show_progress >&2
}

# build_libraries_once PREFIX BUILD_FOLDER SCRIPT [ARGUMENT...]: runs the script in an empty folder, unless it has filled
# the prefix before. The build folder is then emptied, since it was made with other libraries.
build_libraries_once() {
    local prefix=$1 folder=$root/$2
    [[ ! -f $prefix/complete ]] || return 0
    echo "Building the libraries into $prefix, which takes a few minutes." >&2
    rm -rf "$prefix" "$folder"
    mkdir -p "$folder/libraries"
    (cd "$folder/libraries" && "$root/$3" "${@:4}" >../libraries.log 2>&1) ||
        { tail -n 30 "$folder/libraries.log" >&2 && return 1; }
    rm -r "$folder/libraries"
    touch "$prefix/complete"
}

# Shortens make's line for each file to how far it has come, the part that it is at, and the time so far.
show_progress() {
    local line start=$SECONDS
    local pattern='^\[ *([0-9]+%)\] Building .*CMakeFiles/(tetris_)?([a-z_]+)\.dir'
    while IFS= read -r line; do
        if [[ $line =~ $pattern ]]; then
            printf 'Building: %4s  %s  (%d s)\n' "${BASH_REMATCH[1]}" "${BASH_REMATCH[3]}" $((SECONDS - start))
        elif [[ $line != '['*'%] '* ]]; then
            echo "$line"
        fi
    done
}

# build_sanitized FOLDER TARGET SANITIZERS [CMAKE_OPTION...]
build_sanitized() {
    install_missing "${game_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
    build "$1" "$2" -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only" \
        -DTETRIS_WERROR=ON "-DTETRIS_SANITIZE=$3" "${whole_modules[@]}" "${@:4}"
}
