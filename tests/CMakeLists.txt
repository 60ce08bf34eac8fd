find_package(Catch2 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
include(Catch)

function(tetris_tool name library)
  if(ARGV2 STREQUAL OBJECT)
    add_library(${name} ${ARGN})
  else()
    add_executable(${name} ${ARGN})
  endif()
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name} PRIVATE TETRIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

file(GLOB unit_sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER unit_sources EXCLUDE REGEX "threads_test|jobs_test|game_loop_test|public_api_test")
# rapidcheck is not packaged for every system, and only one file needs it.
find_package(rapidcheck CONFIG)
if(NOT rapidcheck_FOUND)
  list(FILTER unit_sources EXCLUDE REGEX "playfield_test")
endif()
# The tests of the rules and the searches do heavy work of their own. The others would take longer to optimise than to
# run, except that MinGW takes minutes to link what is not optimised.
set(light_sources ${unit_sources})
list(FILTER light_sources EXCLUDE REGEX "/(core|game|bot|paint)/[^/]*$")
list(REMOVE_ITEM unit_sources ${light_sources})
tetris_tool(unit_tests "light_tests;tetris::cli;Catch2::Catch2WithMain;$<TARGET_NAME_IF_EXISTS:rapidcheck>" ${unit_sources})
tetris_tool(light_tests "tetris::cli;Catch2::Catch2" OBJECT ${light_sources})
# Most of a test file's time goes on the same headers.
set_target_properties(unit_tests light_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC)
  target_compile_options(light_tests PRIVATE $<IF:$<BOOL:${MINGW}>,-O1,-O0>)
endif()
# The tests make their images with libvips.
target_include_directories(light_tests SYSTEM PRIVATE ${vips_INCLUDE_DIRS})
# A program for another system is run by scripts/check-windows.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
catch_discover_tests(unit_tests PROPERTIES SKIP_REGULAR_EXPRESSION TEST_SKIPPED
  ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/leaks.supp")

# Linked as another program would be, so that it fails to build if the formats or the painter come to need SDL.
tetris_tool(public_api_tests "tetris::io;tetris::paint;Catch2::Catch2WithMain" architecture/public_api_test.cpp)
add_test(NAME public-api COMMAND public_api_tests)

# Apart from the rest, so that ThreadSanitizer needs only the painter, the job runner and the bot built.
tetris_tool(thread_tests "tetris::paint;tetris::bot;Catch2::Catch2WithMain" paint/threads_test.cpp core/jobs_test.cpp
  game/game_loop_test.cpp)
add_test(NAME threads COMMAND thread_tests)

tetris_tool(srs_cases "tetris::core;nlohmann_json::nlohmann_json" core/srs_cases.cpp)
set(srs_report ${CMAKE_CURRENT_BINARY_DIR}/srs-cases.txt)
add_test(NAME srs-cases COMMAND srs_cases ${srs_report})
set_tests_properties(srs-cases PROPERTIES SKIP_RETURN_CODE 77)
# ctest hides the output of a test that passes, so the count is printed after the run.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/print_report.cmake
  "if(EXISTS \"${srs_report}\")\n  file(READ \"${srs_report}\" text)\n  file(REMOVE \"${srs_report}\")\n  message(\"\${text}\")\nendif()\n")
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake
  "set(CTEST_CUSTOM_POST_TEST \"\\\"${CMAKE_COMMAND}\\\" -P \\\"${CMAKE_CURRENT_BINARY_DIR}/print_report.cmake\\\"\")\n")

# One of them builds a separate project, which must be compiled as the libraries were.
if(TETRIS_SANITIZE)
  set(sanitizer_flag -fsanitize=${TETRIS_SANITIZE})
endif()
file(GLOB python_tests CONFIGURE_DEPENDS */test_*.py)
# These need Xvfb and /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER python_tests EXCLUDE REGEX end_to_end)
endif()
foreach(script IN LISTS python_tests)
  cmake_path(GET script STEM name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "TETRIS=$<TARGET_FILE:tetris>;CMAKE=${CMAKE_COMMAND};CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS} ${sanitizer_flag}")
endforeach()

tetris_tool(fumen_echo tetris::io io/fumen_echo.cpp)
tetris_tool(benchmarks "tetris::desktop;tetris::paint;tetris::bot" benchmark/benchmarks.cpp)
file(GLOB fitting_sources CONFIGURE_DEPENDS paint/fitting/*.cpp)
tetris_tool(fit_weights tetris::paint ${fitting_sources})

# Linked only for scripts/fuzz, but always compiled, so that it keeps up with the readers.
if(TETRIS_FUZZ)
  tetris_tool(fuzz_readers tetris::ui io/fuzz_readers.cpp)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  # Only what reads a file guides the fuzzer. The painter and the drawing then stay quick enough for the tests.
  foreach(target fuzz_readers tetris_words tetris_game tetris_io tetris_ui)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  target_compile_options(tetris_media PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
else()
  tetris_tool(fuzz_readers tetris::ui OBJECT io/fuzz_readers.cpp)
endif()
