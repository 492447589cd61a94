set(PLEGMA_GOOGLETEST_SOURCE "" CACHE PATH "Build GoogleTest from here, for another ABI or CPU")
if(PLEGMA_GOOGLETEST_SOURCE)
  set(INSTALL_GTEST OFF CACHE BOOL "")
  add_subdirectory(${PLEGMA_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest REQUIRED)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp judge/*.cpp diagnosis/*.cpp
     ${PROJECT_SOURCE_DIR}/src/problems/*/tests/*.cpp)
add_executable(plegma_tests ${test_sources})
plegma_join_sources(plegma_tests tests)
target_include_directories(plegma_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plegma_tests PRIVATE plegma plegma_engine plegma_classroom plegma_export
                                           GTest::gtest_main GTest::gmock)
include(GoogleTest)
gtest_discover_tests(plegma_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)

# These run the program itself, as a user would.
if(NOT CMAKE_CROSSCOMPILING)
  find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
  file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
  foreach(file IN LISTS program_tests)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME program.${name} COMMAND ${PYTEST} -q ${file})
    set_tests_properties(program.${name} PROPERTIES LABELS program COST 10  # before the quick ones
                         ENVIRONMENT "PLEGMA=$<TARGET_FILE:plegma_program>;PYTHONDONTWRITEBYTECODE=1")
  endforeach()
endif()

if(PLEGMA_FUZZ)
  foreach(part problems diagnosis documents folders)
    add_executable(plegma_fuzz_${part} fuzz/fuzz_${part}.cpp)
    target_link_libraries(plegma_fuzz_${part} PRIVATE plegma_${part})
    target_link_options(plegma_fuzz_${part} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
