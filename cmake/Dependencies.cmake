# Finds the libraries that the project uses, and says what to install if one is missing.

function(require_library name header package purpose)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY ${name})
  if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    # Not FATAL_ERROR, so that one run names all that is missing.
    message(SEND_ERROR "lib${name} or its header ${header} is missing. Install ${package}, or your "
                       "system's equivalent. On Debian and Ubuntu, run: scripts/need ${purpose}")
  endif()
  add_library(system::${name} UNKNOWN IMPORTED)
  set_target_properties(system::${name} PROPERTIES
    IMPORTED_LOCATION "${${name}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()

find_package(Threads REQUIRED)
require_library(gmp gmp.h libgmp-dev build)
require_library(csv csv.h libcsv-dev build)
require_library(utf8proc utf8proc.h libutf8proc-dev build)
set(library_dependencies system::gmp system::csv system::utf8proc m Threads::Threads)

# Only the command needs these. iconv is part of the C library on Linux, but not on macOS.
find_package(Iconv REQUIRED)
require_library(jansson jansson.h libjansson-dev build)

if(DICEPICK_TESTS)
  require_library(cmocka cmocka.h libcmocka-dev test)
  # Arb, for the audit of the error bounds. From FLINT 3 on it is part of FLINT.
  require_library(flint flint/flint.h libflint-arb-dev test)
  find_library(arb_LIBRARY NAMES flint-arb arb flint)
  add_library(system::arb INTERFACE IMPORTED)
  target_include_directories(system::arb INTERFACE "${flint_INCLUDE_DIR}/flint")
  target_link_libraries(system::arb INTERFACE "${arb_LIBRARY}" system::flint)
endif()
