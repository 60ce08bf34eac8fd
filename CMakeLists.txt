cmake_minimum_required(VERSION 3.22)
project(tetris VERSION 1.0.0 DESCRIPTION "Play Tetris, watch Tetris art, and paint images with falling pieces" LANGUAGES CXX)

option(TETRIS_PROGRAM "Build the game too, and not only the libraries that need no SDL" ON)
option(TETRIS_APP_BUNDLE "On macOS, build tetris.app" OFF)
option(TETRIS_TESTS "Build the tests, benchmarks and tools" ${PROJECT_IS_TOP_LEVEL})
option(TETRIS_ASSERTIONS "Keep assertions in an optimised build, as scripts/test does" OFF)
option(TETRIS_WERROR "Treat warnings as errors" OFF)
option(TETRIS_FUZZ "With clang and a sanitizer, link the fuzzer too" OFF)
set(TETRIS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(TETRIS_PROGRAM AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "tetris needs g++ 12 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A library needs only the headers of those below it, so all of them can be compiled at once.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if(TETRIS_ASSERTIONS)
  add_compile_options(-UNDEBUG)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /DNOMINMAX)
else()
  # Designated initializers leave out the members that keep their defaults.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # Clang warns about the insides of std::stable_sort in libstdc++ 12.
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # -O3 only makes the build slower.
  add_compile_options($<$<CONFIG:Release>:-O2>)
  # A whole module is compiled a tenth sooner if GCC collects its garbage less often. The size is in KiB.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=600000>)
  # Fused multiply-add rounds differently, and the painter should give the same script everywhere.
  add_compile_options(-ffp-contract=off)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # The painter counts bits all the time, and every such processor since 2008 has the instruction.
    add_compile_options(-mpopcnt)
  endif()
  if(MINGW)
    # GCC aligns the stack for AVX wrongly on Windows.
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    # It also counts on the registers that its own copy of an inline function spares, though the linker may keep another.
    add_compile_options(-fno-ipa-ra)
  endif()
  if(TETRIS_WERROR)
    add_compile_options(-Werror)
  endif()
  if(TETRIS_SANITIZE)
    add_compile_options(-fsanitize=${TETRIS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TETRIS_SANITIZE})
  endif()
endif()

add_subdirectory(src)

if(TETRIS_TESTS AND TETRIS_PROGRAM)
  enable_testing()
  add_subdirectory(tests)
endif()

# A project that only uses the libraries wants none of the rest.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(EMSCRIPTEN)
  add_subdirectory(assets)
  return()
endif()

include(packaging/libraries.cmake)
if(TETRIS_PROGRAM)
  add_subdirectory(assets)
  include(packaging/program.cmake)
endif()
