# CPack runs this on the installed files, to add what only a package needs.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/plegma)
if(NOT EXISTS ${share}/man/man1/plegma.1)
  return()  # the library alone has nobody else's code in it
endif()

set(DOC ${doc})
include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)

if(CPACK_GENERATOR STREQUAL "DEB")
  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${doc}/changelog "plegma (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The changes are in CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
  execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man1/plegma.1
                  COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${share}/lintian/overrides/plegma
       "# Loading shared libraries would double the time of a short run.\n"
       "plegma: statically-linked-binary [usr/bin/plegma]\n"
       "plegma: embedded-library bzip2 [usr/bin/plegma]\n"
       "plegma: embedded-library expat [usr/bin/plegma]\n"
       "plegma: embedded-library libyaml [usr/bin/plegma]\n"
       "plegma: embedded-library zlib [usr/bin/plegma]\n")
endif()
