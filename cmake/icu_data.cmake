# ICU's data is 31 MB. Plegma links in the 70 kB that it uses: two code pages, and their names.
# The data is the same for every system, so a build for Windows takes this machine's too.
find_path(ICU_INCLUDE_DIR unicode/uvernum.h REQUIRED)
find_library(ICU_DATA_ARCHIVE libicudata.a REQUIRED NO_CMAKE_FIND_ROOT_PATH
             PATHS /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu)
find_program(ICUPKG icupkg REQUIRED PATHS /usr/sbin)

file(STRINGS ${ICU_INCLUDE_DIR}/unicode/uvernum.h icu_name REGEX "^#define U_ICU_VERSION_MAJOR_NUM")
string(REGEX MATCH "[0-9]+" icu_name ${icu_name})
set(icu_name icudt${icu_name})
set(icu_folder ${PROJECT_BINARY_DIR}/icu)
set(icu_package ${icu_folder}/kept/${icu_name}l.dat)
file(CONFIGURE OUTPUT ${icu_folder}/items.txt
     CONTENT "cnvalias.icu\nibm-737_P100-1997.cnv\nibm-5349_P100-1998.cnv\n")
file(MAKE_DIRECTORY ${icu_folder}/kept)
add_custom_command(
  OUTPUT ${icu_package}
  COMMAND ar p ${ICU_DATA_ARCHIVE} > whole.o
  COMMAND objcopy -O binary -j .rodata whole.o ${icu_name}l.dat
  COMMAND ${ICUPKG} --extract items.txt --destdir kept ${icu_name}l.dat
  COMMAND ${ICUPKG} --add items.txt --sourcedir kept new ${icu_package}
  COMMAND ${CMAKE_COMMAND} -E rm whole.o ${icu_name}l.dat
  DEPENDS ${ICU_DATA_ARCHIVE} ${icu_folder}/items.txt
  WORKING_DIRECTORY ${icu_folder})
set(icu_section .rodata)
if(WIN32)
  set(icu_section .rdata,\"dr\")
endif()
file(CONFIGURE OUTPUT ${icu_folder}/data.cpp CONTENT [[
asm(R"(.section ${icu_section}; .balign 16; .global ${icu_name}_dat
${icu_name}_dat: .incbin "${icu_package}"; .text)");
]])
set_source_files_properties(${icu_folder}/data.cpp PROPERTIES OBJECT_DEPENDS ${icu_package})
add_library(plegma_icu_data STATIC ${icu_folder}/data.cpp)
