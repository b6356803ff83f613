# libFuzzer harnesses, one for each reader. fuzz/run builds and runs them.
option(DICEPICK_FUZZ "Build the fuzzers (needs clang)" OFF)
if(NOT DICEPICK_FUZZ)
  return()
endif()

target_compile_options(dicepick_core PRIVATE -fsanitize=fuzzer-no-link)
add_custom_target(fuzzers)
foreach(reader literal lines table hand)
  add_executable(fuzz_${reader} ${reader}.c oracle.c)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${reader} PRIVATE dicepick_core)
  add_dependencies(fuzzers fuzz_${reader})
endforeach()
