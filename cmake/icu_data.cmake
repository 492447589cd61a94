# ICU's data is 31 MB. Plegma links in the 70 kB that it uses: two code pages, and their names.
find_package(ICU REQUIRED COMPONENTS uc)
find_library(ICU_DATA_ARCHIVE libicudata.a REQUIRED)
find_program(ICUPKG icupkg REQUIRED PATHS /usr/sbin)

string(REGEX MATCH "^[0-9]+" icu_name ${ICU_VERSION})
set(icu_name icudt${icu_name})
set(icu_folder ${PROJECT_BINARY_DIR}/icu)
set(icu_package ${icu_folder}/kept/${icu_name}l.dat)
file(CONFIGURE OUTPUT ${icu_folder}/items.txt
     CONTENT "cnvalias.icu\nibm-737_P100-1997.cnv\nibm-5349_P100-1998.cnv\n")
file(MAKE_DIRECTORY ${icu_folder}/kept)
add_custom_command(
  OUTPUT ${icu_package}
  COMMAND ${CMAKE_AR} p ${ICU_DATA_ARCHIVE} > whole.o
  COMMAND ${CMAKE_OBJCOPY} -O binary -j .rodata whole.o ${icu_name}l.dat
  COMMAND ${ICUPKG} --extract items.txt --destdir kept ${icu_name}l.dat
  COMMAND ${ICUPKG} --add items.txt --sourcedir kept new ${icu_package}
  COMMAND ${CMAKE_COMMAND} -E rm whole.o ${icu_name}l.dat
  DEPENDS ${ICU_DATA_ARCHIVE} ${icu_folder}/items.txt
  WORKING_DIRECTORY ${icu_folder})
file(CONFIGURE OUTPUT ${icu_folder}/data.cpp CONTENT [[
asm(R"(.section .rodata; .balign 16; .global ${icu_name}_dat
${icu_name}_dat: .incbin "${icu_package}"; .previous)");
]])
set_source_files_properties(${icu_folder}/data.cpp PROPERTIES OBJECT_DEPENDS ${icu_package})
add_library(plegma_icu_data STATIC ${icu_folder}/data.cpp)
