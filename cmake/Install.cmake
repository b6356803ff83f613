# What `make install` installs, and the .deb that `make package` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_custom_target(product)
add_dependencies(product dicepick dicepick_shared dicepick_static)

install(TARGETS dicepick)
install(TARGETS dicepick_shared dicepick_static EXPORT dicepick
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dicepick)
install(EXPORT dicepick NAMESPACE dicepick:: FILE dicepickConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(dicepickConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/dicepickConfigVersion.cmake DESTINATION ${package_folder})

# Relative paths, so that the installed tree may be moved.
file(RELATIVE_PATH includes_from_libraries
     ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN static_dependencies " -l" static_flags)
configure_file(packaging/dicepick.pc.in dicepick.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/dicepick.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Debian's zsh looks for the completions of packages in a folder of its own.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
endif()
install(FILES packaging/dicepick.zsh RENAME _dicepick
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${zsh_folder})
install(FILES packaging/dicepick.bash RENAME dicepick
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs/ examples TYPE DOC PATTERN __pycache__ EXCLUDE)

find_program(SCDOC scdoc)
if(SCDOC AND NOT CMAKE_CROSSCOMPILING)
  set(man_source ${PROJECT_SOURCE_DIR}/packaging/dicepick.1.scd)
  set(man_writer ${PROJECT_SOURCE_DIR}/packaging/man-page)
  add_custom_command(OUTPUT dicepick.1 DEPENDS dicepick ${man_source} ${man_writer}
    COMMAND ${man_writer} $<TARGET_FILE:dicepick> > dicepick.1.scd
    COMMAND ${SCDOC} < dicepick.1.scd > dicepick.1)
  add_custom_target(man_page ALL DEPENDS dicepick.1)
  add_dependencies(product man_page)
  install(FILES ${PROJECT_BINARY_DIR}/dicepick.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
else()
  install(CODE [[message(WARNING "The man page is left out: it needs scdoc, and a native build.")]])
endif()

set(CPACK_GENERATOR DEB)
# Debian insists on an address. The project has none, so this is one reserved for examples.
set(CPACK_PACKAGE_CONTACT "The dicepick authors <dicepick@dicepick.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_DESCRIPTION
"Finds and proves the best pick from a pool of dice, the fairest teams and
perfect drafts. Holds the command, the C library and its header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/deb/finish.cmake)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/deb/triggers)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# For `dicepick check`, then for linking the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "g++, default-jdk-headless, nodejs, python3, golang-go, kotlin, mono-mcs, \
libgmp-dev, libcsv-dev, libutf8proc-dev")
include(CPack)
