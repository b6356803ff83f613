file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC dicepick_core system::cmocka system::arb)

# A test is labelled with its folder, and with "threads" if it asks for several.
function(register_test name source)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(labels ${folder} NAME)
  file(STRINGS ${source} threaded REGEX "threads|start_test_budget[(][^,]*, (1 |[^1])")
  list(FILTER threaded EXCLUDE REGEX "\"--threads\", \"1\"")
  if(threaded)
    list(APPEND labels threads)
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${labels}" ENVIRONMENT
    "DICEPICK=${PROJECT_BINARY_DIR}/dicepick;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# Each test_*.py is a unittest script that runs the command named by $DICEPICK. They take longest,
# so they start first.
file(GLOB_RECURSE python_tests CONFIGURE_DEPENDS test_*.py)
foreach(script ${python_tests})
  get_filename_component(name ${script} NAME_WE)
  register_test(${name}_py ${script} python3 -B ${script})
endforeach()

# Each test_*.c is a cmocka program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
file(GLOB_RECURSE c_tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${c_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support)
  register_test(${name} ${source} ${name})
endforeach()
