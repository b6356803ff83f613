# The solution checker, added to the command. Its harnesses are embedded as arrays of bytes.
file(GLOB check_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
file(GLOB harnesses CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/harness/*)
list(FILTER harnesses EXCLUDE REGEX "[.](def|d[.]cts)$")
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/harnesses.c)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${harnesses}" -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${harnesses} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  VERBATIM)
target_sources(dicepick PRIVATE ${check_sources} ${embedded})
