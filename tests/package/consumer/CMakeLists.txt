# A small user of the library. It finds an installed Plegma, or with PLEGMA_URL fetches one.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(PLEGMA_URL)
  include(FetchContent)
  FetchContent_Declare(plegma GIT_REPOSITORY ${PLEGMA_URL} GIT_TAG ${PLEGMA_TAG})
  FetchContent_MakeAvailable(plegma)
else()
  find_package(plegma 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE plegma::plegma)
