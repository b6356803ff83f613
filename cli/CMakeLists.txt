file(GLOB command_sources CONFIGURE_DEPENDS *.c commands/*.c)
add_executable(dicepick ${command_sources})
target_include_directories(dicepick PRIVATE . ${PROJECT_SOURCE_DIR})
target_link_libraries(dicepick PRIVATE dicepick_public system::jansson Threads::Threads)

include(check/check.cmake OPTIONAL)

# Until the last command is in: a compiler cache does not notice what __has_include finds.
file(GLOB awaited ../src/api/*.c commands/*.c)
list(LENGTH awaited awaited_count)
target_compile_options(dicepick PRIVATE -ftabstop=${awaited_count})
