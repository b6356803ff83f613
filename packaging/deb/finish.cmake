# CPack runs this on the staged files: Debian asks for a changelog, and for it and the man page
# to be compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/dicepick/changelog
"dicepick (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the sources, whose git log lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n doc/dicepick/changelog man/man1/dicepick.1
                WORKING_DIRECTORY ${share} COMMAND_ERROR_IS_FATAL ANY)
