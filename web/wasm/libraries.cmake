# The library's dependencies, compiled from the source packages in ${SOURCES}.
include(ExternalProject)

# Portable C with 64-bit limbs: WebAssembly multiplies 64 bits although its `long` has 32.
set(gmp_build ${PROJECT_BINARY_DIR}/gmp)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
ExternalProject_Add(gmp_project
  SOURCE_DIR ${SOURCES}/gmp
  BINARY_DIR ${gmp_build}
  CONFIGURE_COMMAND sh ${SOURCES}/gmp/configure --host=none --disable-shared --disable-assembly
    limb=longlong "CC=${CMAKE_C_COMPILER} --target=${CMAKE_C_COMPILER_TARGET}"
    "CFLAGS=-O2 -std=gnu17 ${CMAKE_C_FLAGS}" CPPFLAGS=-D_WASI_EMULATED_SIGNAL
    LIBS=-lwasi-emulated-signal AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB} NM=${CMAKE_NM}
  BUILD_COMMAND make -j${cores} "SUBDIRS=mpn mpz mpq mpf printf scanf rand"
  INSTALL_COMMAND ""
  BUILD_BYPRODUCTS ${gmp_build}/.libs/libgmp.a
  LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)
add_library(gmp INTERFACE)
add_dependencies(gmp gmp_project)
target_include_directories(gmp SYSTEM INTERFACE ${gmp_build})
target_link_libraries(gmp INTERFACE ${gmp_build}/.libs/libgmp.a wasi-emulated-signal)

add_library(csv STATIC ${SOURCES}/libcsv/libcsv.c)
target_include_directories(csv SYSTEM PUBLIC ${SOURCES}/libcsv)

add_library(utf8proc STATIC ${SOURCES}/utf8proc/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${SOURCES}/utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
