# The libraries that plegma.exe links, from the sources that scripts/windows-libraries has unpacked.
# Each leaves an archive in lib/ and its headers in include/, where the main build looks for them.
cmake_minimum_required(VERSION 3.22)
project(plegma_windows_libraries C CXX)

set(prefix ${CMAKE_INSTALL_PREFIX})
set(source ${prefix}/source)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${prefix}/lib)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # so that a variable here sets a library's option
add_compile_options(-O1 -w -DNDEBUG -DWIN32_LEAN_AND_MEAN)

# library(NAME FOLDER PATTERN...): for those whose own build is not CMake, or builds far more.
function(library name folder)
  list(TRANSFORM ARGN PREPEND ${source}/${folder}/)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${source}/${folder})
endfunction()

library(bz2 bzip2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
library(zstd libzstd/lib common/*.c decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE DYNAMIC_BMI2=0)
library(utf8proc utf8proc utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
library(http_parser http-parser http_parser.c)
library(uchardet uchardet/src *.cpp LangModels/*.cpp)
library(expat expat/expat/lib xmlparse.c xmlrole.c xmltok.c)
file(CONFIGURE OUTPUT expat/expat_config.h CONTENT "#define BYTEORDER 1234\n#define XML_DTD 1\n#define XML_GE 1\n")
target_include_directories(expat PRIVATE ${PROJECT_BINARY_DIR}/expat)

# Of ICU, the converters. The main build adds their data.
set(icu_files appendable charstr cmemory cstring putil stringpiece uarrsort ucln_cmn ucmndata ucnv*
    udata udatamem udataswp uenum uhash uinvchar umapfile umath umutex unistr unistr_cnv uobject
    ustr_cnv ustrfmt ustring ustrtrns utf_impl utrace)
list(TRANSFORM icu_files APPEND .cpp)
library(icuuc icu/source/common ${icu_files})
file(CONFIGURE OUTPUT no_locales.cpp CONTENT [[
// These are never called here, and would bring in the rest of ICU.
#include "unicode/uloc.h"
#include "wintz.h"
int32_t uloc_canonicalize(const char*, char*, int32_t, UErrorCode*) { return 0; }
U_NAMESPACE_BEGIN
U_CAPI const char* uprv_detectWindowsTimeZone() { return nullptr; }
U_NAMESPACE_END
]])
target_sources(icuuc PRIVATE ${PROJECT_BINARY_DIR}/no_locales.cpp)
target_compile_definitions(icuuc PUBLIC U_STATIC_IMPLEMENTATION PRIVATE U_COMMON_IMPLEMENTATION U_ENABLE_DYLOAD=0)

set(BUILD_TESTING OFF)
set(CMARK_SHARED OFF)
set(CMARK_TESTS OFF)
foreach(name cmark-gfm libyaml xz-utils)
  add_subdirectory(${source}/${name} ${name} EXCLUDE_FROM_ALL)
endforeach()

# libarchive's own build runs programs to learn about the system, so this takes its ready settings
# for MinGW. It spells names in the C library's locale, which on Windows cannot be UTF-8. With no
# locale it takes the program's code page, which the manifest makes UTF-8.
set(archive_files acl blake2s*_ref check_magic cryptor entry entry_sparse entry_xattr hmac options
    ppmd? random rb read read_add_passphrase read_open_filename read_support_filter_[bg]zip*
    read_support_filter_xz read_support_filter_zstd read_support_format_*zip read_support_format_rar*
    read_support_format_tar string* util virtual windows write write_open_fd write_open_filename
    write_set_format write_set_format_zip write_set_options write_set_passphrase)
list(TRANSFORM archive_files REPLACE ".+" "archive_\\0.c")
library(archive libarchive/libarchive ${archive_files})
file(CONFIGURE OUTPUT no_locale.c CONTENT "char* no_locale(int part, const char* name) { return 0; }\n")
target_sources(archive PRIVATE ${PROJECT_BINARY_DIR}/no_locale.c)
target_include_directories(archive PRIVATE ${source}/libarchive/contrib/android/config
                           ${source}/xz-utils/src/liblzma/api ${source}/bzip2 ${source}/libzstd/lib)
target_compile_definitions(archive PRIVATE PLATFORM_CONFIG_H="windows_host.h" LIBARCHIVE_STATIC
                           __LIBARCHIVE_CONFIG_H_INCLUDED LZMA_API_STATIC setlocale=no_locale HAVE_ZLIB_H HAVE_BZLIB_H HAVE_LZMA_H
                           HAVE_LIBLZMA HAVE_ZSTD_H HAVE_LIBZSTD)

# Only zip is written, but one table names every format.
set(formats 7zip cpio cpio_bin cpio_newc cpio_odc cpio_pwb gnutar iso9660 mtree pax pax_restricted
    raw shar shar_dump ustar warc xar)
list(TRANSFORM formats REPLACE ".+" "archive_write_set_format_\\0=archive_write_set_format_zip")
target_compile_definitions(archive PRIVATE ${formats})

# Reading <windows.h> for each file would take most of the time.
target_precompile_headers(archive PRIVATE ${source}/libarchive/libarchive/archive_platform.h)
target_precompile_headers(liblzma PRIVATE ${source}/xz-utils/src/liblzma/common/common.h)

set_target_properties(liblzma PROPERTIES PREFIX "" OUTPUT_NAME liblzma)
add_custom_target(others ALL DEPENDS liblzma yaml libcmark-gfm_static libcmark-gfm-extensions_static)

file(GLOB headers ${source}/cmark-gfm/src/*.h ${source}/cmark-gfm/extensions/cmark-gfm-*.h
     ${PROJECT_BINARY_DIR}/cmark-gfm/*/*.h ${source}/libyaml/include/yaml.h
     ${source}/libarchive/libarchive/archive.h ${source}/libarchive/libarchive/archive_entry.h
     ${source}/utf8proc/utf8proc.h)
list(FILTER headers INCLUDE REGEX "/(cmark-gfm[^/]*|yaml|archive|archive_entry|utf8proc)\\.h$")
file(COPY ${headers} ${source}/http-parser/http_parser.h ${source}/icu/source/common/unicode
     ${source}/expat/expat/lib/expat.h ${source}/expat/expat/lib/expat_external.h DESTINATION ${prefix}/include)
file(COPY ${source}/uchardet/src/uchardet.h DESTINATION ${prefix}/include/uchardet)
