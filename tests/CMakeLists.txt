file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC dicepick_core system::cmocka)

# Each test_*.c is a cmocka program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
file(GLOB_RECURSE c_tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${c_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

# Each test_*.py is a unittest script that runs the command named by $DICEPICK.
file(GLOB_RECURSE python_tests CONFIGURE_DEPENDS test_*.py)
foreach(script ${python_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name}_py COMMAND python3 -B ${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name}_py PROPERTIES ENVIRONMENT
    "DICEPICK=${PROJECT_BINARY_DIR}/dicepick;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
