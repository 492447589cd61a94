plegma_layer(cli classroom verification statement_import packages problems)

add_executable(plegma_program cli/main.cpp)
set_target_properties(plegma_program PROPERTIES OUTPUT_NAME plegma)
target_link_libraries(plegma_program PRIVATE plegma_cli)
plegma_build_quickly(plegma_program)
if(WIN32)
  plegma_add_manifest(plegma_program)
  return()  # the rest is run as it is built, or is the site
elseif(PLEGMA_STATIC)
  # ICU can load plugins, which it is never asked to, and the linker would warn of that.
  target_link_options(plegma_program PRIVATE -static LINKER:--wrap=dlopen,--defsym=__wrap_dlopen=abort)
endif()

add_executable(plegma_manual manual/main.cpp)
target_link_libraries(plegma_manual PRIVATE plegma_cli)
plegma_build_quickly(plegma_manual)
set(manual ${PROJECT_BINARY_DIR}/plegma.1 ${PROJECT_BINARY_DIR}/plegma.bash)
add_custom_command(OUTPUT ${manual} COMMAND plegma_manual ${manual} DEPENDS plegma_manual VERBATIM)
add_custom_target(plegma_manual_files ALL DEPENDS ${manual})

add_executable(plegma_site EXCLUDE_FROM_ALL site/main.cpp)
target_include_directories(plegma_site PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plegma_site PRIVATE plegma_platform plegma_statement plegma_problems)
plegma_embed(plegma_site plegma::site site_files ${PROJECT_SOURCE_DIR}/web/site *.*)
