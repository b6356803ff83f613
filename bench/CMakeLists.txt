# Each suites/NAME.c defines suite_NAME(), and suites.def lists them for the harness.
file(GLOB suite_sources CONFIGURE_DEPENDS suites/*.c)
set(suite_list "")
foreach(source ${suite_sources})
  get_filename_component(name ${source} NAME_WE)
  string(APPEND suite_list "SUITE(${name})\n")
endforeach()
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/suites.def CONTENT "${suite_list}")

add_executable(dicepick_bench EXCLUDE_FROM_ALL main.c measure.c sheets.c table.c
  ${suite_sources})
target_include_directories(dicepick_bench PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(dicepick_bench PRIVATE BENCH_COMMAND="${PROJECT_BINARY_DIR}/dicepick")
target_link_libraries(dicepick_bench PRIVATE dicepick_core)
