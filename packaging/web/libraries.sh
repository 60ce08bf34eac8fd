#!/usr/bin/env bash
# Builds the libraries that the browser's program needs into the folder given. Run it in an empty folder, with
# Emscripten on the PATH and its flags in CFLAGS and CXXFLAGS.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$1
# shellcheck source=packaging/sources.sh
source "$here/../sources.sh"

unpack_sources "$prefix" libsdl2 libsdl2-ttf freetype libpng1.6 giflib zlib fmtlib
copy_headers "$prefix" nlohmann-json3-dev libutfcpp-dev

# The page does its own drawing, so SDL keeps only its sound, controllers and surfaces.
sed -i -E -e 's/SDL_VIDEO_DRIVER_EMSCRIPTEN/SDL_VIDEO_DRIVER_DUMMY/' -e 's/SDL_LOADSO_DLOPEN/SDL_LOADSO_DISABLED/' \
    -e 's/SDL_POWER_EMSCRIPTEN/SDL_POWER_DISABLED/' \
    -e '/SDL_VIDEO_RENDER_OGL|SDL_VIDEO_OPENGL|SDL_AUDIO_DRIVER_DISK/d' libsdl2/include/SDL_config_emscripten.h
# Both of our fonts are plain TrueType.
sed -i -E '/tt_driver|psnames|sfnt_|smooth_|raster1/!d' freetype/include/freetype/config/ftmodule.h
sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' freetype/include/freetype/config/ftoption.h

# build SOURCE FOLDER [CMAKE_OPTION...]
build() {
    emcmake cmake -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" "${@:3}"
    cmake --build "$2" --target install --parallel "$(nproc)"
}

build "$here/libraries" build -DSOURCES="$PWD" -DCMAKE_C_FLAGS_MINSIZEREL=-O2
build fmtlib fmt-build -DFMT_{DOC,TEST}=OFF
