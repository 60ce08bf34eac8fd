include(CMakeFindDependencyMacro)
find_dependency(fmt CONFIG)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/tetris-targets.cmake)
