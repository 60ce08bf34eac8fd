# Installs the painter and the formats for find_package(tetris).
include(CMakePackageConfigHelpers)

install(TARGETS tetris_core tetris_words tetris_game tetris_art tetris_paint tetris_io EXPORT tetris-targets
  ARCHIVE DESTINATION lib COMPONENT libraries)
install(DIRECTORY include/tetris DESTINATION include COMPONENT libraries)
install(EXPORT tetris-targets NAMESPACE tetris:: DESTINATION lib/cmake/tetris COMPONENT libraries)
# Every later release keeps the public headers working.
write_basic_package_version_file(tetris-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/tetris-config.cmake ${PROJECT_BINARY_DIR}/tetris-config-version.cmake
  DESTINATION lib/cmake/tetris COMPONENT libraries)
