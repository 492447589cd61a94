# What `cmake --install` and CPack put in place.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/plegma)
install(TARGETS plegma EXPORT plegma)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT plegma NAMESPACE plegma:: FILE plegmaConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(plegmaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/plegmaConfigVersion.cmake DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(PLEGMA_BUILD_PROGRAM)
  install(TARGETS plegma_program)
  install(FILES ${PROJECT_BINARY_DIR}/plegma.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/plegma.bash RENAME plegma
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES README.md README.el.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY packaging/apparmor DESTINATION ${CMAKE_INSTALL_DATADIR}/plegma)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/postinst
                                         ${PROJECT_SOURCE_DIR}/packaging/prerm)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  install(DIRECTORY docs TYPE DOC)
endif()

set(CPACK_GENERATOR DEB TGZ)
# Debian insists on an address. The project has none, and this one is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Plegma authors <plegma@plegma.invalid>" CACHE STRING "Who packaged it")
set(CPACK_PACKAGE_DESCRIPTION "Plegma solves Skakac, Cars on Ice and Bingo exactly, judges a student's
program, finds and draws a small input that breaks it, and exports each
problem to DMOJ and Kattis. It speaks Greek and English.")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/finish_package.cmake)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME plegma-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, valgrind, bubblewrap")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk, fp-compiler, chromium")
include(CPack)
