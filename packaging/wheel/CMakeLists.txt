# What goes into a wheel: the program as a script, so that pip puts it on PATH, and its notices.
cmake_minimum_required(VERSION 3.22)
project(plegma_wheel NONE)

if(PLEGMA_STAGE)  # the packaging scripts have built it
  file(GLOB program ${PLEGMA_STAGE}/plegma ${PLEGMA_STAGE}/plegma.exe)
  install(PROGRAMS ${program} DESTINATION ${SKBUILD_SCRIPTS_DIR})
  install(FILES ${PLEGMA_STAGE}/copyright DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
  install(DIRECTORY ${PLEGMA_STAGE}/licences DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  enable_language(CXX)
  set(PLEGMA_BUILD_PROGRAM ON CACHE BOOL "")
  add_subdirectory(../.. plegma)
  install(TARGETS plegma_program DESTINATION ${SKBUILD_SCRIPTS_DIR})
else()
  message(FATAL_ERROR "Plegma is built only on Linux. On Windows, install its wheel or its installer.")
endif()
