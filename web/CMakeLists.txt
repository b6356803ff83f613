# The library as WebAssembly. ./build configures this with wasm/toolchain.cmake.
cmake_minimum_required(VERSION 3.16)
project(dicepick_page LANGUAGES C)

set(SOURCES "" CACHE PATH "Where wasm/fetch-sources unpacked the dependencies")
include(wasm/libraries.cmake)

set(root ${PROJECT_SOURCE_DIR}/..)
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS ${root}/src/*.c)
add_library(core STATIC ${library_sources})
target_include_directories(core PUBLIC ${root}/include PRIVATE ${root}/src ${root})
target_compile_definitions(core PRIVATE _XOPEN_SOURCE=700 DICEPICK_NO_THREADS)
target_compile_options(core PRIVATE -std=c17 -Wall -Wextra -fno-math-errno)
target_link_libraries(core PRIVATE gmp csv utf8proc)

# What the page calls; src/engine/module.ts gives their types.
set(exports
  free options_new options_set options_set_dice options_free pool_read pool_size pool_free
  pick versus balance draft matrix show explain answer_render answer_free
  error_render error_free guess_encoding generate case_set_size
  check_new check_use_dozen check_tidy check_set_tool check_next check_print check_note
  check_answer check_cases check_passed check_failed check_render check_free)
list(TRANSFORM exports PREPEND --export=dicepick_)

add_executable(dicepick wasm/progress.c wasm/stack_guard.c)
set_target_properties(dicepick PROPERTIES SUFFIX .wasm)
target_link_libraries(dicepick core)
# With the stack first, overflowing it traps instead of overwriting data.
target_link_options(dicepick PRIVATE -mexec-model=reactor
  LINKER:--stack-first,-z,stack-size=4194304,--strip-all,--export=malloc,--export=free)
foreach(export ${exports})
  target_link_options(dicepick PRIVATE LINKER:${export})
endforeach()

# For tests/web/libm.test.mjs: calls the same maths library, with the same flags.
add_executable(libm_samples EXCLUDE_FROM_ALL
  ${root}/tests/web/libm.c ${root}/tests/support/libm_samples.c wasm/stack_guard.c)
set_target_properties(libm_samples PROPERTIES SUFFIX .wasm)
target_include_directories(libm_samples PRIVATE ${root}/src ${root}/tests)
target_compile_definitions(libm_samples PRIVATE _XOPEN_SOURCE=700)
target_compile_options(libm_samples PRIVATE -std=c17 -Wall -Wextra -fno-math-errno)
