cmake_minimum_required(VERSION 3.22)
project(separate LANGUAGES CXX)

find_package(tetris 1.0 REQUIRED)
add_executable(separate main.cpp)
target_link_libraries(separate PRIVATE tetris::paint tetris::io)
