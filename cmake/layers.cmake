# Each folder of src/ is a target that can include only itself and the folders that it uses.

# plegma_view(VARIABLE FOLDER): an include directory that shows src/FOLDER and nothing beside it.
function(plegma_view variable folder)
  string(REPLACE "/" "_" name ${folder})
  set(view ${PROJECT_BINARY_DIR}/views/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${view}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${view}/${folder} RESULT failure SYMBOLIC)
  if(failure)  # a disk with no links still builds, without the check
    set(view ${PROJECT_SOURCE_DIR}/src)
  endif()
  set(${variable} ${view} PARENT_SCOPE)
endfunction()

# plegma_join_sources(TARGET FOLDER): with PLEGMA_UNITY, compiles a folder as one file, in a third
# of the time. Each command's file has the same private names, so cli stays apart.
function(plegma_join_sources target folder)
  if(PLEGMA_UNITY AND NOT folder STREQUAL "cli")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  endif()
endfunction()

# plegma_layer(FOLDER [USED_FOLDER...]): the target plegma_FOLDER, with "_" for "/".
# A main.cpp or a submission.cpp is a program of its own, and stays out.
function(plegma_layer folder)
  string(REPLACE "/" "_" target plegma_${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|submission)\\.cpp$")

  # Headers are held to the rule too, even those that only a higher folder includes.
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.hpp)
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" includes ${headers})
  file(CONFIGURE OUTPUT ${target}_headers.cpp CONTENT "${includes}")

  add_library(${target} STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${target}_headers.cpp)
  plegma_join_sources(${target} ${folder})
  plegma_view(view ${folder})
  target_include_directories(${target} PUBLIC ${view})
  foreach(used IN LISTS ARGN)
    string(REPLACE "/" "_" used plegma_${used})
    target_link_libraries(${target} PUBLIC ${used})
  endforeach()
endfunction()

# plegma_embed(TARGET NAMESPACE FUNCTION ROOT PATTERN...): builds the files into the target.
function(plegma_embed target namespace function root)
  list(TRANSFORM ARGN PREPEND ${root}/)
  file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${root} ${ARGN})
  list(TRANSFORM files PREPEND ${root}/ OUTPUT_VARIABLE paths)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${target}_${function}.cpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${target}_${function}.cpp -DNAMESPACE=${namespace}
            -DFUNCTION=${function} -DROOT=${root} "-DFILES=${files}" -P ${script}
    DEPENDS ${paths} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${target}_${function}.cpp)
endfunction()
