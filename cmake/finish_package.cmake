# CPack runs this on the installed files, to add what only a package needs.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/plegma)
if(NOT EXISTS ${share}/man/man1/plegma.1)
  return()  # the library alone has nobody else's code in it
endif()

# The notices are those of the Debian packages that the program was built from.
file(APPEND ${doc}/copyright "\nThe program also contains code from these, each under its own licence:\n\n")
foreach(entry glibc=libc6 libstdc++-and-libgcc=libstdc++6 fmt=libfmt-dev
              nlohmann-json=nlohmann-json3-dev mustache=libkainjow-mustache-dev cmark-gfm=libcmark-gfm-dev
              libyaml=libyaml-dev utf8proc=libutf8proc-dev libarchive=libarchive-dev zlib=zlib1g-dev
              nettle=nettle-dev xz=liblzma-dev zstd=libzstd-dev lz4=liblz4-dev bzip2=libbz2-dev
              icu=libicu-dev uchardet=libuchardet-dev)
  string(REGEX MATCH "(.*)=(.*)" unused ${entry})
  file(READ /usr/share/doc/${CMAKE_MATCH_2}/copyright notice)
  file(WRITE ${doc}/licences/${CMAKE_MATCH_1} "${notice}")
  file(APPEND ${doc}/copyright "  ${CMAKE_MATCH_1}: see licences/${CMAKE_MATCH_1}\n")
endforeach()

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
       "plegma: embedded-library libyaml [usr/bin/plegma]\n"
       "plegma: embedded-library zlib [usr/bin/plegma]\n")
endif()
