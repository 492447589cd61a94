/* Linked into the traced build of a C or C++ program. It writes the log that
   src/tracing/log_reader.cpp describes, and uses only the C library's streams, as a student might
   give any other function's name to a variable. */
#include "plegma_trace.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum {
  kUnsetByte = 0xC1, /* in no UTF-8 text, and as a number it is below -10^9 */
  kMostRank = 6,
  kLongestText = 200,
  kStepsBetweenCounts = 500,
  kMostLines = 1 << 16,
  kWatchesAtEachEnd = 100
};

struct Watch {
  const char* guard; /* null for a global */
  const char* key;
  int depth, may_be_unset, rank;
  struct plegma_value value;
  size_t sizes[kMostRank];
  unsigned long hash; /* of what was last written */
};

static FILE *log_file, *opened_input;
static long first_steps, window_start, last_step, steps, read_so_far, printed_so_far;
static int is_recording, is_busy, depth, current_line, nesting, may_be_unset, has_filled;
static struct Watch* watches;
static size_t watch_count, watch_room, stream_count;
static char was_run[kMostLines], text[1 << 16];
static size_t text_size;

/* Writing a value. */

static void put(char byte) {
  if (text_size < sizeof text) text[text_size++] = byte;
}

static void put_all(const char* bytes) {
  while (*bytes) put(*bytes++);
}

void plegma_mark(const char* mark) {
  put('\t');
  put_all(mark);
}

static void put_quoted(const char* bytes, size_t size, char quote) {
  size_t index;
  plegma_mark("'");
  put(quote);
  for (index = 0; index < size && index < kLongestText; ++index) {
    const char* const special = strchr("\n\t\r", bytes[index]); /* which also finds a zero */
    if (special)
      put_all(*special == '\n' ? "\\n" : *special == '\t' ? "\\t" : *special ? "\\r" : "\\0");
    if (!special) put(bytes[index]);
  }
  put_all(index < size ? "..." : "");
  put(quote);
}

void plegma_show_text(const char* bytes, size_t size) {
  put_quoted(bytes, size, '"');
}

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Widest;
#else
typedef unsigned long long Widest;
#endif

static void put_digits(Widest number) {
  if (number >= 10) put_digits(number / 10);
  put((char)('0' + (int)(number % 10)));
}

/* The low bytes come first on every machine that Plegma runs on. */
static Widest bits_of(struct plegma_value value) {
  Widest bits = 0;
  memcpy(&bits, (const void*)value.address, value.size < sizeof bits ? value.size : sizeof bits);
  return bits;
}

static long double real_of(struct plegma_value value) {
  if (value.size == sizeof(float)) return *(const volatile float*)value.address;
  if (value.size == sizeof(double)) return *(const volatile double*)value.address;
  return *(const volatile long double*)value.address;
}

/* An unset number that something was added to, as in `int sum; sum += x;`, is still unset. */
static int is_unset(struct plegma_value value) {
  enum { kNear = 1000000 };
  union {
    long double real;
    char bytes[sizeof(long double) + sizeof(Widest)];
  } pattern;
  struct plegma_value filled = value;
  const int is_wide = value.size >= sizeof(int);
  memset(&pattern, kUnsetByte, sizeof pattern);
  filled.address = &pattern;
  if (bits_of(value) == bits_of(filled)) return may_be_unset || is_wide;
  if (!may_be_unset || !is_wide) return 0;
  if (value.kind != 'f') return bits_of(value) - bits_of(filled) + kNear <= 2 * kNear;
  return value.size == sizeof(double) && __builtin_fabsl(real_of(value) - real_of(filled)) <= kNear;
}

static void put_integer(struct plegma_value value) {
  const Widest sign = (Widest)1 << (8 * value.size - 1);
  const int is_negative = value.kind == 'i' && (bits_of(value) & sign) != 0;
  plegma_mark(is_negative ? "'-" : "'");
  put_digits(is_negative ? 2 * sign - bits_of(value) : bits_of(value));
}

void plegma_show(struct plegma_value value) {
  char digits[40];
  if (value.kind == 0 || value.kind == 's' || text_size == sizeof text) {
    plegma_mark("-");
  } else if (value.kind == 'r' || value.kind == 'o') {
    if (value.kind == 'r') plegma_mark(".");
    value.show((const void*)value.address);
    if (value.kind == 'r') plegma_mark("]");
  } else if (value.kind == 'i' && value.size == sizeof(int) &&
             *(const volatile int*)value.address == 0) {
    plegma_mark("'0"); /* by far the commonest, in large arrays */
  } else if (is_unset(value)) {
    plegma_mark("?");
  } else if (value.kind == 'b') {
    plegma_mark(bits_of(value) ? "'true" : "'false");
  } else if (value.kind == 'c') {
    put_quoted((const char*)value.address, 1, '\'');
  } else if (value.kind == 'f') {
    (void)sprintf(digits, "'%.*g", value.size == sizeof(float) ? 7 : 12, (double)real_of(value));
    plegma_mark(digits);
  } else {
    put_integer(value);
  }
}

/* It returns how many items may be shown: 200 of a list, and 20 by 20 of a table. */
int plegma_open_items(const char* mark, int are_simple) {
  plegma_mark(mark);
  if (++nesting == 1) return are_simple ? 200 : 20;
  if (nesting == 2 && are_simple) return 20;
  return nesting <= 4 ? 6 : 0;
}

void plegma_close_items(int is_cut) {
  --nesting;
  plegma_mark(is_cut ? "~" : "]");
}

static void show_array(struct plegma_value element, int rank, const size_t* sizes) {
  size_t stride, count;
  int room;
  if (rank == 0) {
    plegma_show(element);
    return;
  }
  stride = rank > 1 ? sizes[1] : element.size;
  count = stride > 0 ? sizes[0] / stride : 0;
  for (room = plegma_open_items("A0", rank == 1); room > 0 && count > 0; --room, --count) {
    show_array(element, rank - 1, sizes + 1);
    element.address = (const volatile char*)element.address + stride;
  }
  plegma_close_items(count > 0);
}

static void take_shape(struct Watch* watch, struct plegma_value value, int rank, va_list sizes) {
  watch->value = value;
  if (rank > kMostRank) watch->value.kind = 0;
  for (watch->rank = 0; watch->rank < rank && watch->rank < kMostRank; ++watch->rank)
    watch->sizes[watch->rank] = va_arg(sizes, size_t);
}

void plegma_field(const char* name, struct plegma_value value, int rank, ...) {
  struct Watch field;
  va_list sizes;
  va_start(sizes, rank);
  take_shape(&field, value, rank, sizes);
  va_end(sizes);
  plegma_mark(name);
  show_array(field.value, field.rank, field.sizes);
}

/* Writing the log. */

static void start(void) {
  const char* plan;
  char* rest = NULL;
  if (log_file) return;
  plan = getenv("PLEGMA_TRACE");
  log_file = fopen("plegma.trace", "wb");
  if (!log_file || !plan) _Exit(1);
  first_steps = strtol(plan, &rest, 10);
  window_start = strtol(rest, &rest, 10);
  last_step = strtol(rest, &rest, 10);
  is_recording = first_steps > 0;
#ifdef _WIN32
  /* In a text file, `ftell` would count a CR for each line. */
  _fmode = _O_BINARY;
  _setmode(0, _O_BINARY);
#endif
}

/* Showing a value may run the program's own code, such as a heap's comparison. That is no step. */
static void render(const struct Watch* watch) {
  text_size = 0;
  may_be_unset = watch->may_be_unset;
  is_busy = 1;
  show_array(watch->value, watch->rank, watch->sizes);
  is_busy = 0;
}

static void end_line(void) {
  (void)fwrite(text, 1, text_size, log_file);
  (void)fputc('\n', log_file);
}

/* `sign` is '+' for a new variable, and '=' for one that is written only if it has changed. */
static void look_at(struct Watch* watch, char sign) {
  unsigned long hash = 1;
  size_t index;
  if (watch->value.kind == 's') return;
  render(watch);
  for (index = 0; index < text_size; ++index) hash = hash * 1000003 + (unsigned char)text[index];
  if (sign == '=' && hash == watch->hash) return;
  watch->hash = hash;
  (void)fprintf(log_file, "%c\t%d\t%s", sign, watch->depth, watch->key);
  end_line();
}

/* In a deep recursion, the calls in the middle are left out. */
static void look_at_all(char sign) {
  size_t index;
  for (index = 0; index < watch_count; ++index) {
    if (index == kWatchesAtEachEnd && watch_count > 2 * kWatchesAtEachEnd)
      index = watch_count - kWatchesAtEachEnd;
    look_at(&watches[index], sign);
  }
}

void plegma_read_to(long offset) {
  if (offset > read_so_far) read_so_far = offset;
}

static void measure_files(void) {
  const char* const name = getenv("PLEGMA_OUTPUT");
  FILE* output = stdout;
  size_t index, streams = 0;
  for (index = 0; streams < stream_count; ++index) {
    if (watches[index].value.kind != 's') continue;
    watches[index].value.show((const void*)watches[index].value.address);
    ++streams;
  }
  plegma_read_to(ftell(stdin));
  if (opened_input) plegma_read_to(ftell(opened_input));
  (void)fflush(NULL);
  if (name && (output = fopen(name, "rb")) != NULL) (void)fseek(output, 0, SEEK_END);
  if (output && ftell(output) > printed_so_far) printed_so_far = ftell(output);
  if (name && output) (void)fclose(output);
}

static void write_event(char sign, long number) {
  measure_files();
  (void)fprintf(log_file, "%c\t%ld\t%d\t%ld\t%ld\n", sign, number, depth, read_so_far,
                printed_so_far);
  (void)fflush(log_file);
}

static void take_step(char sign, int line, int new_depth) {
  if (is_recording) look_at_all('=');
  depth = new_depth;
  current_line = line;
  if (!was_run[line % kMostLines]) {
    was_run[line % kMostLines] = 1;
    write_event('#', line);
  }
  if (++steps > last_step) {
    write_event('!', steps);
    _Exit(0);
  }
  if (steps == first_steps + 1 && steps <= window_start) {
    write_event('~', steps);
    is_recording = 0;
  } else if (!is_recording && steps > window_start) {
    write_event('&', steps);
    look_at_all('+');
    is_recording = 1;
  } else if (!is_recording && steps % kStepsBetweenCounts == 0) {
    write_event('~', steps);
  }
  if (is_recording) write_event(sign, line);
}

/* It runs before the globals are destroyed. */
static void finish(void) {
  if (is_recording) look_at_all('=');
  write_event('$', steps);
  is_busy = 1;
}

/* What the program calls. */

void plegma_step(int line) {
  start();
  if (!is_busy) take_step('@', line, depth);
}

void plegma_round(int line) {
  start();
  if (!is_busy) take_step('o', line, depth);
}

int plegma_call(int line, int is_main) {
  const int callers_line = current_line;
  start();
  if (is_main && depth == 0) (void)atexit(finish);
  if (!is_busy) take_step('>', line, depth + 1);
  return callers_line;
}

void plegma_leave(const int* callers_line) {
  if (!is_busy) take_step('<', *callers_line, depth - 1);
}

int plegma_is_recording(void) {
  return is_recording && !is_busy;
}

void plegma_fill(const volatile void* address, size_t size) {
  enum { kLargestFilled = 1 << 24 };
  static size_t bytes_left = 1 << 30; /* so that a large array in a busy function costs little */
  has_filled = size <= kLargestFilled && size <= bytes_left;
  if (!has_filled) return;
  if (size > sizeof text) bytes_left -= size;
  memset((void*)address, kUnsetByte, size);
}

void plegma_watch(const char* guard, const char* key, int flags, struct plegma_value value,
                  int rank, ...) {
  struct Watch* watch;
  va_list sizes;
  const int was_filled = has_filled;
  has_filled = 0;
  start();
  if (is_busy || value.kind == 0 || (value.kind == 's' && rank > 0)) return;
  if (watch_count == watch_room) {
    watch_room = 2 * watch_room + 64;
    watch = (struct Watch*)realloc(watches, watch_room * sizeof *watches);
    if (!watch) _Exit(1);
    watches = watch;
  }
  watch = &watches[watch_count++];
  watch->guard = guard;
  watch->key = key;
  watch->depth = flags & PLEGMA_IS_GLOBAL ? 0 : depth;
  watch->may_be_unset = was_filled;
  va_start(sizes, rank);
  take_shape(watch, value, rank, sizes);
  va_end(sizes);
  if (is_recording) look_at(watch, '+');
  if (value.kind == 's') ++stream_count;
  if (flags & PLEGMA_MAY_DANGLE && (value.kind == 'o' || value.kind == 'r')) --watch_count;
}

void plegma_forget(const char* guard) {
  struct Watch* const watch = watch_count > 0 ? &watches[watch_count - 1] : NULL;
  if (is_busy || !watch || watch->guard != guard) return;
  if (is_recording) look_at(watch, '=');
  if (watch->value.kind == 's') {
    measure_files();
    --stream_count;
  }
  --watch_count;
}

void plegma_result_is(struct plegma_value value) {
  struct Watch result = {0};
  if (!plegma_is_recording()) return;
  result.key = "return";
  result.depth = depth;
  result.value = value;
  look_at(&result, '+');
}

void plegma_cell(const char* key, struct plegma_value value, int count, ...) {
  struct Watch cell = {0};
  va_list indices;
  (void)fprintf(log_file, "*\t%d\t%s", count, key);
  va_start(indices, count);
  for (; count > 0; --count) (void)fprintf(log_file, "\t%ld", va_arg(indices, long));
  va_end(indices);
  cell.value = value;
  render(&cell);
  end_line();
}

void plegma_scanned(int values_read, int values_wanted) {
  if (plegma_is_recording() && values_read < values_wanted) (void)fputs("x\n", log_file);
}

void* plegma_opened(void* file, int is_for_reading) {
  if (is_for_reading) opened_input = (FILE*)file;
  return file;
}

void* plegma_closing(void* file) {
  if (file == opened_input) opened_input = NULL;
  return file;
}
