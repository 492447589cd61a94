# Each folder of src/ is a target that can include only itself and the folders that it uses.

# plegma_view(VARIABLE ROOT FOLDER): an include directory that shows ROOT/FOLDER and nothing beside it.
function(plegma_view variable root folder)
  string(REPLACE "/" "_" name ${folder})
  set(view ${PROJECT_BINARY_DIR}/views/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${view}/${parent})
  file(CREATE_LINK ${root}/${folder} ${view}/${folder} RESULT failure SYMBOLIC)
  if(failure)  # a disk with no links still builds, without the check
    set(view ${root})
  endif()
  set(${variable} ${view} PARENT_SCOPE)
endfunction()

# plegma_build_quickly(TARGET): for code that spends its time waiting for other programs. It is
# optimized lightly, and shares one precompiled copy of the standard library's headers.
function(plegma_build_quickly target)
  target_compile_options(${target} PRIVATE ${PLEGMA_QUICK_FLAGS})
  if(TARGET plegma_precompiled)
    target_precompile_headers(${target} REUSE_FROM plegma_precompiled)
  endif()
endfunction()

# plegma_join_sources(TARGET): compiles its files in batches, in a third of the time.
function(plegma_join_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# plegma_layer(FOLDER [HOT] [USED_FOLDER...]): the target plegma_FOLDER, with "_" for "/". HOT is
# for solvers, readers and checkers. A main.cpp or a submission.cpp is a program, and stays out.
function(plegma_layer folder)
  cmake_parse_arguments(layer HOT "" "" ${ARGN})
  string(REPLACE "/" "_" target plegma_${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|submission)\\.cpp$")

  set(scope INTERFACE)
  if(sources OR folder STREQUAL "problems")  # whose source is generated
    set(scope PUBLIC)
    add_library(${target} STATIC ${sources})
    plegma_join_sources(${target})
    if(NOT layer_HOT)
      plegma_build_quickly(${target})
    endif()
  else()
    add_library(${target} INTERFACE)
  endif()
  plegma_view(view ${CMAKE_CURRENT_SOURCE_DIR} ${folder})
  target_include_directories(${target} ${scope} ${view})
  foreach(used IN LISTS layer_UNPARSED_ARGUMENTS)
    string(REPLACE "/" "_" used plegma_${used})
    target_link_libraries(${target} ${scope} ${used})
  endforeach()

  # The lint holds headers to the rule too, even those that only a higher folder includes.
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.hpp)
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" includes ${headers})
  file(CONFIGURE OUTPUT ${target}_headers.cpp CONTENT "${includes}")
  add_library(${target}_headers OBJECT EXCLUDE_FROM_ALL ${target}_headers.cpp)
  target_compile_options(${target}_headers PRIVATE -E -dM -w)  # finding the includes is enough
  target_link_libraries(${target}_headers PRIVATE plegma_header_libraries)
  target_include_directories(${target}_headers PRIVATE
                             $<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>)
  add_dependencies(plegma_headers ${target}_headers)
endfunction()

# plegma_add_generated(TARGET FILE): it stays out of the joined sources, which the lint reads.
function(plegma_add_generated target file)
  target_sources(${target} PRIVATE ${file})
  set_source_files_properties(${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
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
  plegma_add_generated(${target} ${CMAKE_CURRENT_BINARY_DIR}/${target}_${function}.cpp)
endfunction()

# plegma_add_manifest(TARGET): on Windows, gives it its version, and UTF-8 for arguments and paths.
function(plegma_add_manifest target)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/plegma.rc.in ${target}.rc @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
endfunction()
