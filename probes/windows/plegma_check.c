/* Linked into a C or C++ program in place of the sanitizers' libraries, which MinGW lacks. It
   reports the first overflow and goes on. At any other fault it stops the program, and reports that
   in the sanitizers' words, with the stack as addresses. */
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "plegma_stack.h"

/* GCC gives each check's handler these. */
struct Place {
  const char* file;
  unsigned line, column;
};
struct Type {
  unsigned short kind;
  unsigned short form; /* whether it is signed, and above that the logarithm of its bits */
  char name[1];
};
struct Check {
  struct Place place;
  const struct Type* first;
  const struct Type* second;
};

enum { kMostFrames = 60, kStackToReport = 1 << 16 };

static void stop_at(const CONTEXT* context) {
  static char frames[16 * kMostFrames];
  *put_frames(frames, *context, (ULONG_PTR)own_thread()->StackBase, kMostFrames, '\n') = 0;
  (void)fprintf(stderr, "plegma-frames:%s", frames);
  (void)fflush(stderr);
  TerminateProcess(GetCurrentProcess(), 1);
}

static void stop_here(void) {
  CONTEXT context;
  RtlCaptureContext(&context);
  stop_at(&context);
}

static void fail(const struct Check* check, const char* format, ...) {
  va_list values;
  va_start(values, format);
  (void)fprintf(stderr, "\n%s:%u:%u: runtime error: ", check->place.file, check->place.line,
                check->place.column);
  (void)vfprintf(stderr, format, values);
  (void)fputc('\n', stderr);
  va_end(values);
  stop_here();
}

static int bits_of(const struct Type* type) {
  return 1 << (type->form >> 1);
}

/* One that is wider than a pointer comes by its address. */
static long long value_of(const struct Type* type, ULONG_PTR value) {
  if (bits_of(type) > 8 * (int)sizeof value) return *(const long long*)value;
  return bits_of(type) == 32 && (type->form & 1) ? (int)value : (long long)value;
}

static void overflow(const struct Check* check, ULONG_PTR left, char sign, ULONG_PTR right) {
  static int has_reported;
  /* GCC 5 may give a type the name of an array of it. */
  const char* const name = check->first->name + 1;
  int length = (int)strcspn(name, "['");
  if (name[length] == '[') --length;
  if (has_reported) return;
  has_reported = 1;
  (void)fprintf(stderr,
                "\n%s:%u:%u: runtime error: signed integer overflow: %lld %c %lld cannot be "
                "represented in type '%.*s'\n\n",
                check->place.file, check->place.line, check->place.column,
                value_of(check->first, left), sign, value_of(check->first, right), length, name);
  (void)fflush(stderr);
}

void __ubsan_handle_add_overflow(void* check, void* left, void* right) {
  overflow(check, (ULONG_PTR)left, '+', (ULONG_PTR)right);
}

void __ubsan_handle_sub_overflow(void* check, void* left, void* right) {
  overflow(check, (ULONG_PTR)left, '-', (ULONG_PTR)right);
}

void __ubsan_handle_mul_overflow(void* check, void* left, void* right) {
  overflow(check, (ULONG_PTR)left, '*', (ULONG_PTR)right);
}

void __ubsan_handle_negate_overflow(void* check, void* value) {
  const ULONG_PTR zero[2] = {0, 0};
  const int is_by_address = bits_of(((const struct Check*)check)->first) > 8 * (int)sizeof value;
  overflow(check, is_by_address ? (ULONG_PTR)zero : 0, '-', (ULONG_PTR)value);
}

void __ubsan_handle_divrem_overflow(void* data, void* left, void* right) {
  const struct Check* const check = data;
  if (value_of(check->first, (ULONG_PTR)right) == 0) fail(check, "division by zero");
  overflow(check, (ULONG_PTR)left, '/', (ULONG_PTR)right);
}

/* It lets a bit be shifted into the sign: GCC defines that, and right programs do it. */
void __ubsan_handle_shift_out_of_bounds(void* data, void* left, void* right) {
  const struct Check* const check = data;
  const long long by = value_of(check->second, (ULONG_PTR)right);
  (void)left;
  if (by < 0) fail(check, "shift exponent %lld is negative", by);
  if (by >= bits_of(check->first))
    fail(check, "shift exponent %lld is too large for %d-bit type", by, bits_of(check->first));
}

void __ubsan_handle_out_of_bounds(void* data, void* index) {
  const struct Check* const check = data;
  fail(check, "index %lld out of bounds for type %s", value_of(check->second, (ULONG_PTR)index),
       check->first->name);
}

void __ubsan_handle_missing_return(void* check) {
  fail(check, "the function ended without returning a value");
  ExitProcess(1);
}

/* From GCC 8 on it has the second name. */
void __ubsan_handle_type_mismatch(void* check, void* pointer) {
  if (!pointer) fail(check, "use of a null pointer");
}

void __ubsan_handle_type_mismatch_v1(void* check, void* pointer) {
  __ubsan_handle_type_mismatch(check, pointer);
}

static const char* name_of(const EXCEPTION_RECORD* exception) {
  switch (exception->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
      return exception->ExceptionInformation[1] < 4096 ? "SEGV: it points to the zero page"
                                                       : "SEGV";
    case EXCEPTION_STACK_OVERFLOW:
      return "stack-overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
      return "FPE";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
      return "ILL";
    default:
      return NULL;
  }
}

static LONG CALLBACK on_exception(EXCEPTION_POINTERS* exception) {
  const char* const name = name_of(exception->ExceptionRecord);
  if (!name) return EXCEPTION_CONTINUE_SEARCH;
  (void)fprintf(stderr, "\nERROR: plegma_check: %s\n", name);
  stop_at(exception->ContextRecord);
  return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int signal_number) {
  (void)signal_number;
  (void)fprintf(stderr, "\nERROR: plegma_check: ABRT\n");
  stop_here();
}

/* Keeps some of the stack for the report of its overflow. Wine also needs the guard page. */
static void keep_room_to_report(void) {
  typedef BOOL(WINAPI * Guarantee)(ULONG*); /* which older headers lack */
  const FARPROC guarantee = GetProcAddress(GetModuleHandleA("kernel32"), "SetThreadStackGuarantee");
  ULONG bytes = kStackToReport;
  MEMORY_BASIC_INFORMATION stack;
  ((Guarantee)(void (*)(void))guarantee)(&bytes);
  if (!VirtualQuery(&bytes, &stack, sizeof stack)) return;
  VirtualAlloc((char*)stack.AllocationBase + kStackToReport, 1, MEM_COMMIT,
               PAGE_READWRITE | PAGE_GUARD);
}

__attribute__((constructor(101))) static void start_checking(void) {
  keep_room_to_report();
  AddVectoredExceptionHandler(1, on_exception);
  (void)signal(SIGABRT, on_abort);
}
