# cmake -DDOC=FOLDER [-DWINDOWS_SOURCES=FOLDER] -P notices.cmake, or include() with those set.
# Adds to DOC/copyright the notices of all that is linked in. They are those of the Debian packages
# that the program was built from.
set(packages fmt=libfmt-dev nlohmann-json=nlohmann-json3-dev mustache=libkainjow-mustache-dev)
set(sources "")
if(WINDOWS_SOURCES)
  list(APPEND packages mingw-w64=mingw-w64-common libstdc++-and-libgcc=gcc-mingw-w64-base
       zlib=libz-mingw-w64-dev)
  set(sources cmark-gfm=cmark-gfm libyaml=libyaml utf8proc=utf8proc libarchive=libarchive xz=xz-utils
      zstd=libzstd bzip2=bzip2 icu=icu uchardet=uchardet http-parser=http-parser expat=expat)
else()
  list(APPEND packages glibc=libc6 libstdc++-and-libgcc=libstdc++6 cmark-gfm=libcmark-gfm-dev
       libyaml=libyaml-dev utf8proc=libutf8proc-dev libarchive=libarchive-dev zlib=zlib1g-dev
       nettle=nettle-dev xz=liblzma-dev zstd=libzstd-dev lz4=liblz4-dev bzip2=libbz2-dev
       icu=libicu-dev uchardet=libuchardet-dev http-parser=libhttp-parser-dev expat=libexpat1-dev)
endif()
list(TRANSFORM packages REPLACE "=(.*)" "=/usr/share/doc/\\1/copyright")
list(TRANSFORM sources REPLACE "=(.*)" "=${WINDOWS_SOURCES}/\\1/debian/copyright")

file(APPEND ${DOC}/copyright "\nThe program also contains code from these, each under its own licence:\n\n")
foreach(entry IN LISTS packages sources)
  string(REGEX MATCH "([^=]*)=(.*)" unused ${entry})
  file(READ ${CMAKE_MATCH_2} notice)
  file(WRITE ${DOC}/licences/${CMAKE_MATCH_1} "${notice}")
  file(APPEND ${DOC}/copyright "  ${CMAKE_MATCH_1}: see licences/${CMAKE_MATCH_1}\n")
endforeach()
