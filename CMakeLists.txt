cmake_minimum_required(VERSION 3.22)
project(plegma VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Solver, judge and tutor for three olympiad grid problems")

option(PLEGMA_BUILD_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(PLEGMA_STATIC "Link the program statically, which halves its start-up time" ON)
option(PLEGMA_FUZZ "Build the fuzzer; needs the flags of the sanitize preset" OFF)
option(PLEGMA_SOLVERS_ONLY "Build the three problems and their tests, and not the program" OFF)
option(PLEGMA_WERROR "Treat warnings as errors" OFF)
set(PLEGMA_QUICK_FLAGS "$<$<CONFIG:Release>:-O1>" CACHE STRING "For all but solvers, readers and checkers")

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests and the benchmark's helpers" ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffunction-sections -fdata-sections
                    $<$<BOOL:${PLEGMA_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 raises it falsely for "literal" + std::string
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT EMSCRIPTEN)
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")  # or a compiler cache could never reuse the header
endif()
if(WIN32)
  enable_language(RC)
  # MinGW's GCC does not align the stack for AVX, so the assembler must not rely on that.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  add_compile_definitions(PLEGMA_UNALIGNED _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI
                          U_STATIC_IMPLEMENTATION LIBARCHIVE_STATIC UTF8PROC_STATIC YAML_DECLARE_STATIC
                          CMARK_GFM_STATIC_DEFINE CMARK_GFM_EXTENSIONS_STATIC_DEFINE)
  add_link_options(-static -s LINKER:--stack,8388608,--no-insert-timestamp)  # the stack of Linux
endif()
if(EMSCRIPTEN)
  add_compile_options(-Wno-unused-private-field)  # there is no back end to choose
endif()
include(GNUInstallDirs)
include(cmake/layers.cmake)

add_library(plegma STATIC src/library/plegma.cpp)
add_library(plegma::plegma ALIAS plegma)
target_include_directories(plegma PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
foreach(folder util/core problems/skakac/algorithm problems/skakac/extensions
               problems/cars/algorithm problems/bingo/algorithm)
  plegma_view(view ${PROJECT_SOURCE_DIR}/src ${folder})
  target_include_directories(plegma PRIVATE ${view})
endforeach()
target_compile_features(plegma PUBLIC cxx_std_17)
set_target_properties(plegma PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PLEGMA_BUILD_PROGRAM)
  add_subdirectory(src)
  if(NOT PLEGMA_SOLVERS_ONLY)
    add_subdirectory(apps)
  endif()
  if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    if(NOT WIN32)
      add_subdirectory(bench)
    endif()
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT PLEGMA_SOLVERS_ONLY AND NOT WIN32)
  include(cmake/install.cmake)
endif()
