cmake_minimum_required(VERSION 3.16)
project(pick C)

find_package(dicepick 1 REQUIRED)

add_executable(pick pick.c)
target_link_libraries(pick dicepick::dicepick)

add_executable(pick_static pick.c)
target_link_libraries(pick_static dicepick::static)
