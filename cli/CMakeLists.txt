file(GLOB command_sources CONFIGURE_DEPENDS *.c commands/*.c)
add_executable(dicepick ${command_sources})
target_include_directories(dicepick PRIVATE . ${PROJECT_SOURCE_DIR})
target_link_libraries(dicepick PRIVATE dicepick_public system::gmp system::jansson Iconv::Iconv
                                       Threads::Threads)

include(check/check.cmake)
