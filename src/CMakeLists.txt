# The registry: each name is a folder under problems/ that defines plegma::NAME::problem().
set(PLEGMA_PROBLEMS skakac cars bingo)

if(NOT PLEGMA_SOLVERS_ONLY AND NOT CMAKE_CROSSCOMPILING)
  # Each missing one would otherwise be a puzzle of its own, above all behind pip.
  foreach(header fmt/format.h nlohmann/json.hpp kainjow/mustache.hpp cmark-gfm-core-extensions.h yaml.h
                 utf8proc.h archive.h unicode/unistr.h uchardet/uchardet.h http_parser.h expat.h)
    unset(found)
    find_path(found ${header} NO_CACHE)
    if(NOT found)
      message(FATAL_ERROR "${header} is missing. On Debian or Ubuntu, this installs all that the build needs:\n"
              "  sudo apt install g++ libfmt-dev nlohmann-json3-dev libkainjow-mustache-dev libcmark-gfm-dev"
              " libcmark-gfm-extensions-dev libyaml-dev libutf8proc-dev libarchive-dev nettle-dev liblzma-dev"
              " libzstd-dev liblz4-dev libbz2-dev zlib1g-dev libicu-dev libuchardet-dev libhttp-parser-dev"
              " libexpat1-dev\n")
    endif()
  endforeach()
endif()

# Used as headers alone, so that static, libc++ and cross builds need no other build of them.
find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)

# After the system's folders, so that a cross compiler keeps its own C library.
add_library(plegma_header_libraries INTERFACE)
target_compile_options(plegma_header_libraries INTERFACE "SHELL:-idirafter \"${FMT_INCLUDE_DIR}\""
                                                         "SHELL:-idirafter \"${JSON_INCLUDE_DIR}\""
                                                         "SHELL:-idirafter \"${MUSTACHE_INCLUDE_DIR}\"")
target_compile_definitions(plegma_header_libraries INTERFACE FMT_HEADER_ONLY
                                                             PLEGMA_VERSION="${PROJECT_VERSION}")
if(NOT PLEGMA_SOLVERS_ONLY)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(plegma_precompiled OBJECT precompiled.cpp)
  target_link_libraries(plegma_precompiled PRIVATE plegma_header_libraries)
  target_compile_options(plegma_precompiled PRIVATE ${PLEGMA_QUICK_FLAGS})
  target_precompile_headers(plegma_precompiled PRIVATE <algorithm> <filesystem> <functional> <map>
                            <memory> <mutex> <optional> <set> <span> <string> <thread> <vector>)
endif()
add_custom_target(plegma_headers)

# Each folder, and those that it uses. Lower ones come first.
plegma_layer(util/core)
plegma_layer(util HOT util/core)
target_link_libraries(plegma_util PUBLIC plegma_header_libraries)
plegma_layer(model HOT util)
foreach(problem IN LISTS PLEGMA_PROBLEMS)
  plegma_layer(problems/${problem}/algorithm util/core)
  plegma_layer(problems/${problem} HOT problems/${problem}/algorithm model)
  list(APPEND problem_folders problems/${problem})
endforeach()
plegma_layer(problems ${problem_folders})
plegma_layer(render model)
plegma_layer(output_analysis HOT render)
plegma_layer(site_api output_analysis problems)
set_target_properties(plegma_site_api PROPERTIES EXCLUDE_FROM_ALL ON)  # only the site and the tests use it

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
plegma_add_generated(plegma_problems ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp)

# All above is also the site's engine, which scripts/site builds as WebAssembly.
if(EMSCRIPTEN)
  add_executable(engine site_api/main.cpp)
  target_link_libraries(engine PRIVATE plegma_site_api)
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
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY libyaml.a REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/icu_data.cmake)
set(libraries archive lzma zstd bz2 z utf8proc icuuc uchardet http_parser expat)
if(WIN32)
  include_directories(SYSTEM ${YAML_INCLUDE_DIR})
else()
  list(APPEND libraries nettle lz4)  # which Debian's libarchive needs
endif()
foreach(library IN LISTS libraries)
  find_library(${library}_LIBRARY lib${library}.a REQUIRED)
endforeach()

plegma_layer(platform util)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
file(GLOB system_sources CONFIGURE_DEPENDS platform/${system}/*.cpp)
target_sources(plegma_platform PRIVATE ${system_sources})
set_source_files_properties(${system_sources} PROPERTIES UNITY_GROUP ${system})
file(GLOB shared_sources CONFIGURE_DEPENDS platform/*.cpp)
set_source_files_properties(${shared_sources} PROPERTIES UNITY_GROUP shared)
set_target_properties(plegma_platform PROPERTIES UNITY_BUILD_MODE GROUP)
plegma_layer(languages/reports util)
plegma_layer(syntax util)
plegma_layer(languages/tracing syntax)
plegma_layer(languages languages/reports languages/tracing model platform)
plegma_layer(languages/explanations languages)
plegma_layer(statement render)
plegma_layer(judge languages output_analysis)
plegma_layer(stress judge)
plegma_layer(input_format HOT model)
plegma_layer(shape input_format)
plegma_layer(formats judge shape)
plegma_layer(packages formats)
plegma_layer(jury formats)
plegma_layer(statement_import formats statement)
plegma_layer(mutation judge)
plegma_layer(tracing judge)
plegma_layer(diagnosis languages/explanations mutation statement tracing)
plegma_layer(evaluation diagnosis stress)
plegma_layer(report evaluation)
plegma_layer(export jury statement)
plegma_layer(classroom jury report)
plegma_layer(verification export report)

target_link_libraries(plegma_platform PUBLIC Threads::Threads
                      PRIVATE ${icuuc_LIBRARY} plegma_icu_data ${uchardet_LIBRARY}
                              ${http_parser_LIBRARY} "$<$<PLATFORM_ID:Windows>:ws2_32;ntdll>")
# This drops the rest of ICU, and libarchive's other formats, which would need more libraries.
target_link_options(plegma_platform INTERFACE -Wl,--gc-sections)
target_compile_options(plegma_statement PRIVATE "SHELL:-idirafter \"${CMARK_INCLUDE_DIR}\"")
target_link_libraries(plegma_statement PRIVATE ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
target_compile_options(plegma_formats PRIVATE "SHELL:-idirafter \"${YAML_INCLUDE_DIR}\"")
target_link_libraries(plegma_formats PRIVATE ${YAML_LIBRARY} ${utf8proc_LIBRARY}
                      PUBLIC ${archive_LIBRARY} ${nettle_LIBRARY} ${lzma_LIBRARY} ${zstd_LIBRARY}
                             ${lz4_LIBRARY} ${bz2_LIBRARY} ${z_LIBRARY} $<$<PLATFORM_ID:Windows>:bcrypt>)
target_link_libraries(plegma_packages PRIVATE ${expat_LIBRARY})

file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/languages languages/*_language.cpp)
list(TRANSFORM languages REPLACE "\\.cpp$" "")
list(JOIN languages "(), &" language_calls)
configure_file(languages/registry.cpp.in language_registry.cpp @ONLY)
plegma_add_generated(plegma_languages ${CMAKE_CURRENT_BINARY_DIR}/language_registry.cpp)

plegma_embed(plegma_languages plegma probe_files ${PROJECT_SOURCE_DIR}/probes *.* windows/*)
plegma_embed(plegma_formats plegma example_files ${PROJECT_SOURCE_DIR}/example *.* tests/*
             submissions/*/*)
plegma_embed(plegma_packages plegma checker_files ${PROJECT_SOURCE_DIR}/checkers *.*)
plegma_embed(plegma_export plegma adapter_files ${PROJECT_SOURCE_DIR}/adapters *.*)
plegma_embed(plegma_export plegma shared_sources ${CMAKE_CURRENT_SOURCE_DIR} util/*.hpp
             util/core/*.hpp model/*.hpp input_format/*.hpp export/judge_mains.hpp export/stdio_source.hpp)
