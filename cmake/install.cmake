# What `cmake --install` puts in place.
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
endif()
