#!/usr/bin/env bash
# Builds the libraries that the Windows program needs into TETRIS_WINDOWS_PREFIX. Run it in an empty folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$TETRIS_WINDOWS_PREFIX
# shellcheck source=packaging/sources.sh
source "$here/../sources.sh"

unpack_sources "$prefix" libsdl2 libsdl2-ttf freetype harfbuzz libpng1.6 giflib fmtlib catch2
mkdir -p "$prefix"/{bin,lib/pkgconfig}
# Debian has no libvips for Windows. These are the builds that the sharp project publishes.
npm pack --silent @img/sharp-libvips-win32-x64@1.3.3 @img/sharp-libvips-dev@1.3.3
check_pinned ./*.tgz

# build SOURCE [CMAKE_OPTION...]
build() {
    cmake -S "$1" -B "$1-build" --toolchain "$here/mingw.cmake" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:2}"
    cmake --build "$1-build" --target install --parallel "$(nproc)"
}

cp /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h "$prefix/include"
cp /usr/x86_64-w64-mingw32/lib/libz.a "$prefix/lib"
build libsdl2 -DSDL_SHARED=OFF -DSDL_TEST=OFF
# Its own copy of zlib would clash with libpng's, and no font here is compressed.
sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' freetype/include/freetype/config/ftoption.h
build freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
build harfbuzz -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF -DCMAKE_CXX_FLAGS_RELEASE="-O1 -Wa,-mbig-obj"
build libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED}=OFF -DSDL2TTF_HARFBUZZ=ON
build libpng1.6 -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
build fmtlib -DFMT_{DOC,TEST}=OFF
build catch2 -DCATCH_BUILD_STATIC_LIBRARY=ON -DBUILD_TESTING=OFF -DCATCH_INSTALL_DOCS=OFF
(cd giflib && x86_64-w64-mingw32-gcc-posix -O2 -c {egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c)
x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" giflib/*.o
cp giflib/gif_lib.h "$prefix/include"

copy_headers "$prefix" libcli11-dev nlohmann-json3-dev libutfcpp-dev

mkdir vips
for package in ./*.tgz; do tar -xf "$package" -C vips --strip-components=1; done
mkdir "$prefix/include/libvips"
cp -r vips/include/vips vips/include/glib-2.0/* vips/lib/glib-2.0/include/glibconfig.h "$prefix/include/libvips"
cp vips/lib/libvips-42.dll "$prefix/bin"
tar -xOf ./*win32*.tgz package/README.md package/versions.json >"$prefix/licences/libvips.txt"
printf 'Name: vips\nDescription: libvips\nVersion: 8.17\nCflags: -I%s\n' "$prefix/include/libvips" >"$prefix/lib/pkgconfig/vips.pc"
