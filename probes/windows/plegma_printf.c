/* Linked into a C or C++ program that uses printf, and compiled as whatever the program is. MinGW's
   printf knows the standard's formats, but writes a character at a time, which can alone break a
   time limit. The linker sends its calls here, where each is one write. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __MINGW32__
#ifdef __cplusplus
extern "C" {
#endif

int __wrap___mingw_vfprintf(FILE* file, const char* format, va_list values) {
  char brief[256];
  char* text = brief;
  int size = 0;
  va_list again;
  __builtin_va_copy(again, values);
  size = __mingw_vsnprintf(brief, sizeof brief, format, values);
  if (size >= (int)sizeof brief && (text = (char*)malloc((size_t)size + 1)) != NULL)
    __mingw_vsnprintf(text, (size_t)size + 1, format, again);
  va_end(again);
  if (size < 0 || !text || fwrite(text, 1, (size_t)size, file) != (size_t)size) size = -1;
  if (text != brief) free(text);
  return size;
}

int __wrap___mingw_vprintf(const char* format, va_list values) {
  return __wrap___mingw_vfprintf(stdout, format, values);
}

int __wrap___mingw_printf(const char* format, ...) {
  int size = 0;
  va_list values;
  va_start(values, format);
  size = __wrap___mingw_vfprintf(stdout, format, values);
  va_end(values);
  return size;
}

int __wrap___mingw_fprintf(FILE* file, const char* format, ...) {
  int size = 0;
  va_list values;
  va_start(values, format);
  size = __wrap___mingw_vfprintf(file, format, values);
  va_end(values);
  return size;
}

#ifdef __cplusplus
}
#endif
#endif
