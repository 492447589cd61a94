set(PLEGMA_GOOGLETEST_SOURCE "" CACHE PATH "Build GoogleTest from here, for another ABI or CPU")
if(PLEGMA_GOOGLETEST_SOURCE)
  set(INSTALL_GTEST OFF CACHE BOOL "")
  add_subdirectory(${PLEGMA_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
  target_compile_options(gtest PRIVATE -O0)  # which builds in half the time
  target_compile_options(gmock PRIVATE -O0)
else()
  find_package(GTest REQUIRED)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS library_test.cpp ${PROJECT_SOURCE_DIR}/src/problems/*/tests/*.cpp)
add_executable(plegma_tests ${test_sources})
plegma_join_sources(plegma_tests)
target_compile_options(plegma_tests PRIVATE $<$<CONFIG:Release>:-O1>
                       $<$<BOOL:${PLEGMA_FUZZ}>:-fno-sanitize=fuzzer-no-link,null,vptr,function>)
target_include_directories(plegma_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plegma_tests PRIVATE plegma plegma_problems GTest::gtest_main GTest::gmock)
if(NOT PLEGMA_SOLVERS_ONLY)
  file(GLOB test_sources CONFIGURE_DEPENDS *.cpp judge/*.cpp diagnosis/*.cpp)
  target_sources(plegma_tests PRIVATE ${test_sources})
  # For Windows it is started in this folder, which may be on another machine.
  target_compile_definitions(plegma_tests PRIVATE
                             PLEGMA_TESTS="$<IF:$<PLATFORM_ID:Windows>,.,${CMAKE_CURRENT_SOURCE_DIR}>")
  target_link_libraries(plegma_tests PRIVATE plegma_site_api plegma_classroom plegma_export
                        plegma_statement_import)
endif()
if(WIN32)
  plegma_add_manifest(plegma_tests)
  return()  # tests/windows runs it
endif()
include(GoogleTest)
gtest_discover_tests(plegma_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)

# These run the program itself, as a user would.
if(NOT CMAKE_CROSSCOMPILING AND NOT PLEGMA_SOLVERS_ONLY)
  find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
  file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
  list(FILTER program_tests EXCLUDE REGEX test_seeded)  # which is all slow
  foreach(file IN LISTS program_tests)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME program.${name} COMMAND ${PYTEST} -q -m "not slow" ${file})
    set_tests_properties(program.${name} PROPERTIES LABELS program COST 10  # before the quick ones
                         ENVIRONMENT "PLEGMA=$<TARGET_FILE:plegma_program>;PYTHONDONTWRITEBYTECODE=1")
  endforeach()
endif()

if(PLEGMA_FUZZ)
  foreach(part problems diagnosis statement formats shape)
    add_executable(plegma_fuzz_${part} fuzz/fuzz_${part}.cpp)
    target_link_libraries(plegma_fuzz_${part} PRIVATE plegma_${part})
    target_link_options(plegma_fuzz_${part} PRIVATE -fsanitize=fuzzer)
  endforeach()
  target_link_libraries(plegma_fuzz_statement PRIVATE plegma_statement_import)
endif()
