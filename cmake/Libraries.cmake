# libdicepick, shared and static, from the same objects as dicepick_core.

set(library_objects $<TARGET_OBJECTS:dicepick_core>)

# Hidden symbols still clash in an archive. So link its objects into one, and make them local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(library_objects ${PROJECT_BINARY_DIR}/dicepick.o)
  add_custom_command(OUTPUT ${library_objects}
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:dicepick_core> -o ${library_objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${library_objects}
    DEPENDS dicepick_core
    VERBATIM)
endif()
add_library(dicepick_static STATIC ${library_objects})

add_library(dicepick_shared SHARED $<TARGET_OBJECTS:dicepick_core>)
target_link_libraries(dicepick_shared PRIVATE ${library_dependencies})
set_target_properties(dicepick_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} EXPORT_NAME dicepick)

# By name, not by path: the installed package must not depend on where this machine keeps them.
set(static_dependencies gmp csv utf8proc m pthread)
target_link_libraries(dicepick_static INTERFACE "$<INSTALL_INTERFACE:${static_dependencies}>")
set_target_properties(dicepick_static PROPERTIES EXPORT_NAME static)

set_target_properties(dicepick_shared dicepick_static PROPERTIES
  OUTPUT_NAME dicepick LINKER_LANGUAGE C)
