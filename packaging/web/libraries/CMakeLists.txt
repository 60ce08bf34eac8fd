# The libraries that the browser's program needs, from the sources in the folder SOURCES. Their own build files spend
# many minutes on asking Emscripten what it has, so the files are listed here.
cmake_minimum_required(VERSION 3.22)
project(web_libraries C)
include(CMakePackageConfigHelpers)
add_compile_options(-w)

# library NAME FOLDER SOURCE_PATTERN...
function(library name folder)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${SOURCES}/${folder}>)
endfunction()

# package NAME VERSION TARGET...
function(package name version)
  install(TARGETS ${ARGN} EXPORT ${name}Config INCLUDES DESTINATION include/SDL2)
  install(EXPORT ${name}Config NAMESPACE ${name}:: DESTINATION lib/cmake/${name})
  write_basic_package_version_file(${name}ConfigVersion.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
  install(FILES ${PROJECT_BINARY_DIR}/${name}ConfigVersion.cmake DESTINATION lib/cmake/${name})
endfunction()

library(z zlib adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
library(png libpng1.6 png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${SOURCES}/libpng1.6/pnglibconf.h COPYONLY)
target_link_libraries(png PRIVATE z)
library(gif giflib egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
install(TARGETS z png gif)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${SOURCES}/libpng1.6/png.h ${SOURCES}/libpng1.6/pngconf.h
  ${SOURCES}/libpng1.6/pnglibconf.h ${SOURCES}/giflib/gif_lib.h DESTINATION include)

library(SDL2 libsdl2/src *.c atomic/*.c audio/*.c audio/dummy/*.c audio/emscripten/*.c cpuinfo/*.c events/*.c file/*.c
  haptic/*.c haptic/dummy/*.c hidapi/*.c joystick/*.c joystick/emscripten/*.c libm/*.c loadso/dummy/*.c locale/*.c
  locale/dummy/*.c render/*.c render/software/*.c sensor/*.c sensor/dummy/*.c stdlib/*.c thread/*.c thread/generic/*.c
  timer/*.c timer/unix/*.c video/*.c video/dummy/*.c video/yuv2rgb/*.c)
target_include_directories(SDL2 PUBLIC $<BUILD_INTERFACE:${SOURCES}/libsdl2/include>)
install(DIRECTORY ${SOURCES}/libsdl2/include/ DESTINATION include/SDL2)
package(SDL2 2.26 SDL2)

library(freetype freetype/src base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c
  base/ftmm.c base/ftstroke.c base/ftsystem.c psnames/psnames.c raster/raster.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY)
target_include_directories(freetype PUBLIC $<BUILD_INTERFACE:${SOURCES}/freetype/include>)
library(SDL2_ttf libsdl2-ttf SDL_ttf.c)
target_link_libraries(SDL2_ttf PRIVATE freetype $<BUILD_INTERFACE:SDL2>)
install(FILES ${SOURCES}/libsdl2-ttf/SDL_ttf.h DESTINATION include/SDL2)
package(SDL2_ttf 2.20 SDL2_ttf freetype)
