# The registry: each name is a folder under problems/ that defines plegma::NAME::problem.
set(PLEGMA_PROBLEMS skakac cars bingo)

# Used as headers alone, so that static, libc++ and cross builds need no other build of them.
find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
find_package(Threads REQUIRED)

foreach(problem IN LISTS PLEGMA_PROBLEMS)
  string(APPEND declarations "namespace ${problem} { extern const Problem problem; }\n")
  string(APPEND addresses "&${problem}::problem, ")
endforeach()
configure_file(problems/registry.cpp.in registry.cpp @ONLY)

file(GLOB assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} kit/*.hpp problems/*/*.hpp
     problems/*/*.md problems/*/*.txt problems/*/samples/* problems/*/solutions/*.* ${PROJECT_SOURCE_DIR}/web/*.*)
list(TRANSFORM assets PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE asset_paths)
add_custom_command(
  OUTPUT assets.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=assets.cpp -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${assets}" -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${asset_paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)

file(GLOB core_sources CONFIGURE_DEPENDS model/*.cpp problems/*/*.cpp tools/*.cpp tools/*/*.cpp)
add_library(plegma_core STATIC ${core_sources} ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp assets.cpp)
target_include_directories(plegma_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# After the system's folders, so that a cross compiler keeps its own C library.
target_compile_options(plegma_core PUBLIC "SHELL:-idirafter \"${FMT_INCLUDE_DIR}\""
                                          "SHELL:-idirafter \"${JSON_INCLUDE_DIR}\"")
target_compile_definitions(plegma_core PUBLIC FMT_HEADER_ONLY PLEGMA_VERSION="${PROJECT_VERSION}")
target_link_libraries(plegma_core PUBLIC Threads::Threads)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.cpp$")
add_library(plegma_commands STATIC ${command_sources})
target_link_libraries(plegma_commands PUBLIC plegma_core)

add_executable(plegma_program cli/main.cpp)
set_target_properties(plegma_program PROPERTIES OUTPUT_NAME plegma)
target_link_libraries(plegma_program PRIVATE plegma_commands)
target_link_options(plegma_program PRIVATE -Wl,--gc-sections $<$<BOOL:${PLEGMA_STATIC}>:-static>)

add_executable(plegma_manual manual/main.cpp)
target_link_libraries(plegma_manual PRIVATE plegma_commands)
set(manual ${PROJECT_BINARY_DIR}/plegma.1 ${PROJECT_BINARY_DIR}/plegma.bash)
add_custom_command(OUTPUT ${manual} COMMAND plegma_manual ${manual} DEPENDS plegma_manual VERBATIM)
add_custom_target(plegma_manual_files ALL DEPENDS ${manual})
