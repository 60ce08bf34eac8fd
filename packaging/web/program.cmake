# The program for a browser: tetris.wasm, and tetris.mjs to load it. web/tools/site.ts makes a site of them.
file(GLOB sources CONFIGURE_DEPENDS browser/*.cpp)
add_executable(tetris ${sources})
target_include_directories(tetris PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tetris PRIVATE tetris::ui embind)
set_target_properties(tetris PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Every byte is downloaded, and these do little of the heavy work.
foreach(target tetris_io tetris_outside tetris_ui tetris)
  target_compile_options(${target} PRIVATE -Os)
endforeach()

find_file(TETRIS_FONT_FILE Play-Bold.ttf PATHS /usr/share/fonts/truetype/play NO_CMAKE_FIND_ROOT_PATH REQUIRED)
# src/browser/places.hpp knows them by these names.
target_link_options(tetris PRIVATE
  "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/config@/shipped/config'"
  "SHELL:--embed-file '${PROJECT_BINARY_DIR}/locale@/shipped/locale'"
  "SHELL:--embed-file '${TETRIS_FONT_FILE}@/shipped/usual.ttf'")
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/* ${PROJECT_SOURCE_DIR}/assets/locale/*.po)
set_target_properties(tetris PROPERTIES LINK_DEPENDS "${embedded}")

target_link_options(tetris PRIVATE --no-entry -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_RUNTIME_METHODS=FS -sEXPORT_EXCEPTION_HANDLING_HELPERS -sINCOMING_MODULE_JS_API=instantiateWasm)
