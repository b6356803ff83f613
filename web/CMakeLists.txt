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

add_executable(dicepick wasm/progress.c wasm/stack_guard.c)
set_target_properties(dicepick PROPERTIES SUFFIX .wasm)
target_link_libraries(dicepick core)
# With the stack first, overflowing it traps instead of overwriting data.
target_link_options(dicepick PRIVATE -mexec-model=reactor
  LINKER:--stack-first,-z,stack-size=4194304,--strip-all,--export=malloc,--export=free)
set(EXPORTS "" CACHE STRING "The library's functions that package/src/exports.ts declares")
list(TRANSFORM EXPORTS PREPEND LINKER:--export= OUTPUT_VARIABLE export_options)
target_link_options(dicepick PRIVATE ${export_options})

# For tests/web/libm.test.mjs: calls the same maths library, with the same flags.
add_executable(libm_samples EXCLUDE_FROM_ALL
  ${root}/tests/web/libm.c ${root}/tests/support/libm_samples.c wasm/stack_guard.c)
set_target_properties(libm_samples PROPERTIES SUFFIX .wasm)
target_include_directories(libm_samples PRIVATE ${root}/src ${root}/tests)
target_compile_definitions(libm_samples PRIVATE _XOPEN_SOURCE=700)
target_compile_options(libm_samples PRIVATE -std=c17 -Wall -Wextra -fno-math-errno)
