# scripts/setup.sh checks these versions before it installs anything.
find_package(fmt 9 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  set(threads Threads::Threads)
endif()
# Its CMake package differs from version to version, and some systems leave it out.
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# Each folder is a library, and may use only the ones named after it.
function(tetris_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(tetris_${name} STATIC ${sources})
  add_library(tetris::${name} ALIAS tetris_${name})
  target_compile_features(tetris_${name} PUBLIC cxx_std_20)
  target_include_directories(tetris_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(tetris_${name} PUBLIC ${ARGN})
  set_target_properties(tetris_${name} PROPERTIES EXPORT_NAME ${name})
  # These have many small files, which would spend most of their time on the same headers. Sharing one between
  # levels of optimisation made the build slower.
  if(name MATCHES "^(io|paint|draw|ui|cli)$")
    target_precompile_headers(tetris_${name} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <random> <fmt/format.h>)
  endif()
endfunction()

tetris_module(core ${threads})
tetris_module(words tetris::core fmt::fmt)
target_include_directories(tetris_words SYSTEM PUBLIC $<BUILD_INTERFACE:${UTF8CPP_INCLUDE_DIR}>)
tetris_module(game tetris::words)
tetris_module(art tetris::game)
tetris_module(bot tetris::game)
tetris_module(paint tetris::art)
tetris_module(io tetris::art $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(NOT TETRIS_PROGRAM)
  return()
endif()

find_package(GIF 5 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SDL2 2.24 CONFIG REQUIRED)
find_package(SDL2_ttf 2.20 CONFIG REQUIRED)

tetris_module(media tetris::io SDL2::SDL2 PNG::PNG GIF::GIF ZLIB::ZLIB)
tetris_module(draw tetris::media $<IF:$<TARGET_EXISTS:SDL2_ttf::SDL2_ttf>,SDL2_ttf::SDL2_ttf,SDL2_ttf::SDL2_ttf-static>)
tetris_module(outside tetris::media tetris::bot)
tetris_module(ui tetris::draw tetris::paint tetris::outside)
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/packaging/web/program.cmake)
  return()
endif()

find_package(CLI11 2.1 CONFIG REQUIRED)
if(NOT WIN32)
  find_package(Fontconfig REQUIRED)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(vips REQUIRED vips>=8.12)
tetris_module(desktop tetris::media $<TARGET_NAME_IF_EXISTS:Fontconfig::Fontconfig>)
tetris_module(cli tetris::ui tetris::desktop CLI11::CLI11)
# These four are half of the build, and do little of the heavy work: the drawing is in draw.
if(NOT MSVC)
  target_compile_options(tetris_io PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_options(tetris_outside PRIVATE $<$<CONFIG:Release>:-Og>)
  target_compile_options(tetris_ui PRIVATE $<$<CONFIG:Release>:-Og>)
  target_compile_options(tetris_cli PRIVATE $<$<CONFIG:Release>:-Og>)
endif()
# Under a sanitizer they would take longer to optimise than their tests take to run.
if(TETRIS_SANITIZE)
  target_compile_options(tetris_ui PRIVATE -O0)
  target_compile_options(tetris_cli PRIVATE -O0)
endif()
# libvips is not linked, but loaded when the first image is opened.
target_include_directories(tetris_desktop SYSTEM PRIVATE ${vips_INCLUDE_DIRS})
target_compile_definitions(tetris_desktop PRIVATE TETRIS_VIPS_FOLDER="${vips_LIBDIR}"
  TETRIS_VIPS_NAME="$<IF:$<PLATFORM_ID:Windows>,libvips-42.dll,$<IF:$<PLATFORM_ID:Darwin>,libvips.42.dylib,libvips.so.42>>")
find_file(TETRIS_FONT_FILE Play-Bold.ttf PATH_SUFFIXES share/fonts/truetype/play DOC "The font to try before asking fontconfig")
target_compile_definitions(tetris_desktop PRIVATE TETRIS_FONT_FILE="$<$<BOOL:${TETRIS_FONT_FILE}>:${TETRIS_FONT_FILE}>")
target_compile_definitions(tetris_cli PRIVATE TETRIS_VERSION="${PROJECT_VERSION}")

# On its own, so that it need not wait for all the rest.
add_library(tetris_main OBJECT cli/main.cpp)
target_include_directories(tetris_main PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tetris_main PRIVATE tetris::cli)

function(tetris_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tetris_main $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> tetris::cli)
  # The generator expression keeps multi-configuration generators from adding a folder.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
endfunction()

if(WIN32)
  enable_language(RC)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/tetris.rc.in tetris.rc)
  # A program either opens a console or is not waited for by one, so there are two. A terminal prefers the .com.
  tetris_program(tetris WIN32 ${CMAKE_CURRENT_BINARY_DIR}/tetris.rc)
  tetris_program(tetris_console ${CMAKE_CURRENT_BINARY_DIR}/tetris.rc)
  set_target_properties(tetris_console PROPERTIES OUTPUT_NAME tetris SUFFIX .com)
else()
  tetris_program(tetris)
endif()

# The program looks for its samples beside itself.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/config ${PROJECT_BINARY_DIR}/config RESULT link_result SYMBOLIC)
  if(link_result)
    file(COPY ${PROJECT_SOURCE_DIR}/config DESTINATION ${PROJECT_BINARY_DIR})
  endif()
endif()
