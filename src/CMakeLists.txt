# The registry: each name is a folder under problems/ that defines plegma::NAME::problem().
set(PLEGMA_PROBLEMS skakac cars bingo)

# Used as headers alone, so that static, libc++ and cross builds need no other build of them.
find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)

# After the system's folders, so that a cross compiler keeps its own C library.
add_library(plegma_header_libraries INTERFACE)
target_compile_options(plegma_header_libraries INTERFACE "SHELL:-idirafter \"${FMT_INCLUDE_DIR}\""
                                                         "SHELL:-idirafter \"${JSON_INCLUDE_DIR}\"")
target_compile_definitions(plegma_header_libraries INTERFACE FMT_HEADER_ONLY
                                                             PLEGMA_VERSION="${PROJECT_VERSION}")
if(PLEGMA_UNITY AND NOT PLEGMA_SOLVERS_ONLY)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(plegma_precompiled OBJECT precompiled.cpp)
  target_link_libraries(plegma_precompiled PRIVATE plegma_header_libraries)
  target_compile_options(plegma_precompiled PRIVATE $<$<CONFIG:Release>:-O1>)
  target_precompile_headers(plegma_precompiled PRIVATE <algorithm> <filesystem> <functional> <map>
                            <memory> <mutex> <optional> <set> <span> <string> <thread> <vector>)
endif()
add_custom_target(plegma_headers)

# Each folder, and those that it uses. Lower ones come first.
plegma_layer(base)
plegma_layer(text HOT base)
target_link_libraries(plegma_text PUBLIC plegma_header_libraries)
plegma_layer(io text)
plegma_layer(problem HOT io)
foreach(problem IN LISTS PLEGMA_PROBLEMS)
  plegma_layer(problems/${problem}/algorithm base)
  plegma_layer(problems/${problem} HOT problems/${problem}/algorithm problem)
  list(APPEND problem_folders problems/${problem})
endforeach()
plegma_layer(problems ${problem_folders})
plegma_layer(render problem)
plegma_layer(outputs HOT render)
plegma_layer(engine outputs problems)

plegma_embed(plegma_render plegma web_files ${PROJECT_SOURCE_DIR}/web *.*)

foreach(problem IN LISTS PLEGMA_PROBLEMS)
  plegma_embed(plegma_problems_${problem} plegma::${problem} files
               ${CMAKE_CURRENT_SOURCE_DIR}/problems/${problem} *.hpp *.md *.txt submission.cpp
               algorithm/* extensions/* samples/* solutions/*.?pp)
  # Built here only so that it can use nothing but the algorithm, and nothing past C++17.
  add_library(plegma_${problem}_submission OBJECT problems/${problem}/submission.cpp)
  target_link_libraries(plegma_${problem}_submission PRIVATE plegma_problems_${problem}_algorithm)
  set_target_properties(plegma_${problem}_submission PROPERTIES CXX_STANDARD 17 EXCLUDE_FROM_ALL ON)
  add_dependencies(plegma_headers plegma_${problem}_submission)

  string(APPEND declarations "namespace ${problem} { const Problem& problem(); }\n")
  string(APPEND entries "RegisteredProblem{\"${problem}\", ${problem}::problem}, ")
endforeach()
configure_file(problems/registry.cpp.in registry.cpp @ONLY)
target_sources(plegma_problems PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)

# All above is also the site's engine, which scripts/site builds as WebAssembly.
if(EMSCRIPTEN)
  add_executable(engine engine/main.cpp)
  target_link_libraries(engine PRIVATE plegma_engine)
  target_link_options(engine PRIVATE --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0
                      -sMODULARIZE -sEXPORT_NAME=loadEngine -sDYNAMIC_EXECUTION=0
                      -sALLOW_MEMORY_GROWTH
                      -sEXPORTED_FUNCTIONS=_plegma_resize,_plegma_data,_plegma_size,_plegma_respond)
endif()
if(PLEGMA_SOLVERS_ONLY)
  return()
endif()

find_package(Threads REQUIRED)

# Always the static archives, so that the program stays one file.
find_path(CMARK_INCLUDE_DIR cmark-gfm-core-extensions.h REQUIRED)
find_library(CMARK_LIBRARY libcmark-gfm.a REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY libcmark-gfm-extensions.a REQUIRED)
foreach(library archive nettle lzma zstd lz4 bz2 z utf8proc)
  find_library(${library}_LIBRARY lib${library}.a REQUIRED)
endforeach()
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY libyaml.a REQUIRED)

plegma_layer(documents render)
plegma_layer(judge outputs)
plegma_layer(diagnosis/reports text)
plegma_layer(diagnosis/source judge)
plegma_layer(diagnosis diagnosis/reports diagnosis/source documents)
plegma_layer(folders judge)
plegma_layer(export documents folders)
plegma_layer(classroom diagnosis folders)
plegma_layer(os export classroom)
plegma_layer(cli os problems)
set_target_properties(plegma_cli PROPERTIES UNITY_BUILD OFF)  # its commands share private names

target_compile_options(plegma_documents PRIVATE "SHELL:-idirafter \"${CMARK_INCLUDE_DIR}\"")
target_link_libraries(plegma_documents PRIVATE ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
target_compile_options(plegma_folders PRIVATE "SHELL:-idirafter \"${YAML_INCLUDE_DIR}\"")
target_link_libraries(plegma_folders PRIVATE ${YAML_LIBRARY} ${utf8proc_LIBRARY})
target_link_libraries(plegma_os PRIVATE ${archive_LIBRARY} ${nettle_LIBRARY} ${lzma_LIBRARY}
                      ${zstd_LIBRARY} ${lz4_LIBRARY} ${bz2_LIBRARY} ${z_LIBRARY})
# This also drops libarchive's other formats, which would need more libraries.
target_link_options(plegma_os INTERFACE -Wl,--gc-sections)
target_link_libraries(plegma_judge PUBLIC Threads::Threads)

plegma_embed(plegma_diagnosis plegma probe_files ${PROJECT_SOURCE_DIR}/probes *.*)
plegma_embed(plegma_folders plegma example_files ${PROJECT_SOURCE_DIR}/example *.* tests/*)
plegma_embed(plegma_export plegma adapter_files ${PROJECT_SOURCE_DIR}/adapters *.*)
plegma_embed(plegma_export plegma shared_sources ${CMAKE_CURRENT_SOURCE_DIR} base/*.hpp text/*.hpp
             io/*.hpp problem/*.hpp export/judge_mains.hpp export/stdio_source.hpp)

add_executable(plegma_program cli/main.cpp)
set_target_properties(plegma_program PROPERTIES OUTPUT_NAME plegma)
target_link_libraries(plegma_program PRIVATE plegma_cli)
plegma_build_quickly(plegma_program)
target_link_options(plegma_program PRIVATE $<$<BOOL:${PLEGMA_STATIC}>:-static>)

add_executable(plegma_manual manual/main.cpp)
target_link_libraries(plegma_manual PRIVATE plegma_cli)
plegma_build_quickly(plegma_manual)
set(manual ${PROJECT_BINARY_DIR}/plegma.1 ${PROJECT_BINARY_DIR}/plegma.bash)
add_custom_command(OUTPUT ${manual} COMMAND plegma_manual ${manual} DEPENDS plegma_manual VERBATIM)
add_custom_target(plegma_manual_files ALL DEPENDS ${manual})

add_executable(plegma_site EXCLUDE_FROM_ALL site/main.cpp)
plegma_view(view site)
target_include_directories(plegma_site PRIVATE ${view})
target_link_libraries(plegma_site PRIVATE plegma_os plegma_problems)
plegma_embed(plegma_site plegma::site site_files ${PROJECT_SOURCE_DIR}/web/site *.*)
