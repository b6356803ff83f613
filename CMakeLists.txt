cmake_minimum_required(VERSION 3.16)
file(STRINGS include/dicepick.h version_line REGEX "define DICEPICK_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(dicepick VERSION ${version} DESCRIPTION "Which dice to take, exactly" LANGUAGES C)

option(DICEPICK_TESTS "Build the tests" OFF)
option(DICEPICK_WERROR "Treat warnings as errors" OFF)

if(CMAKE_SIZEOF_VOID_P LESS 8)
  message(FATAL_ERROR "dicepick needs a 64-bit compiler, for its 128-bit integers.")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_definitions(_XOPEN_SOURCE=700)
if(APPLE)
  # There, asking for X/Open hides mkdtemp, O_NOFOLLOW and the number of cores.
  add_compile_definitions(_DARWIN_C_SOURCE)
endif()
# Never -ffast-math: the error bounds count on IEEE arithmetic.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla -fno-math-errno)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-enum-float-conversion) # whole-number constants are enums here
endif()
if(DICEPICK_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/Dependencies.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB_RECURSE avx2_sources CONFIGURE_DEPENDS src/*avx2.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mfma")
endif()

# The library with its insides showing, for the tests, the fuzzers and the benchmark.
add_library(dicepick_core STATIC ${library_sources})
target_include_directories(dicepick_core PUBLIC include src .)
target_link_libraries(dicepick_core PUBLIC ${library_dependencies})

# The library as a front sees it: the public header alone.
add_library(dicepick_public INTERFACE)
target_include_directories(dicepick_public INTERFACE include)
target_link_libraries(dicepick_public INTERFACE $<LINK_ONLY:dicepick_core>)

add_subdirectory(cli)
add_subdirectory(bench)
add_subdirectory(fuzz)

include(cmake/Libraries.cmake)
include(cmake/Install.cmake)

if(DICEPICK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
