/* Linked into a C or C++ program to sample its stack, by time and at each new peak of memory.
   src/languages/reports/samples.hpp has the format. The linker sends calls of malloc here. */
#include <malloc.h>

#include "plegma_stack.h"

void* __real_malloc(size_t bytes);
void* __real_calloc(size_t count, size_t bytes);
void* __real_realloc(void* block, size_t bytes);
void __real_free(void* block);
__declspec(dllimport) UINT WINAPI timeBeginPeriod(UINT milliseconds);

enum { kMostFrames = 40, kBytesWorthNoting = 1 << 18 };

static HANDLE samples;
static HANDLE main_thread;
static ULONG_PTR stack_base;
static long long heap_bytes;
static long long heap_peak;

static char* put_number(char* into, long long number) {
  if (number >= 10) into = put_number(into, number / 10);
  *into = (char)('0' + number % 10);
  return into + 1;
}

static void note(const char* kind, long long value, const CONTEXT* context, ULONG_PTR base) {
  char line[32 + 16 * kMostFrames];
  char* end = line;
  DWORD written = 0;
  while (*kind) *end++ = *kind++;
  end = put_frames(put_number(end, value), *context, base, kMostFrames, ' ');
  WriteFile(samples, line, (DWORD)(end - line), &written, NULL);
}

static DWORD WINAPI sample(void* unused) {
  ULONG_PTR stack_peak = stack_base;
  CONTEXT context;
  (void)unused;
  for (Sleep(1); SuspendThread(main_thread) != (DWORD)-1; Sleep(1)) {
    context.ContextFlags = CONTEXT_CONTROL | CONTEXT_INTEGER;
    if (GetThreadContext(main_thread, &context)) {
      note("time ", 0, &context, stack_base);
      if (context.PLEGMA_STACK + kBytesWorthNoting <= stack_peak) {
        note("stack ", (long long)(stack_peak - context.PLEGMA_STACK), &context, stack_base);
        stack_peak = context.PLEGMA_STACK;
      }
    }
    ResumeThread(main_thread);
  }
  return 0;
}

/* Before the memory is asked for, as a refusal may end the program. */
static void will_allocate(unsigned long long bytes) {
  const long long wanted = heap_bytes + (long long)(bytes >> 40 ? 1ULL << 40 : bytes);
  CONTEXT context;
  if (!samples || wanted - heap_peak < kBytesWorthNoting) return;
  RtlCaptureContext(&context);
  note("heap ", wanted - heap_peak, &context, (ULONG_PTR)own_thread()->StackBase);
  heap_peak = wanted;
}

static long long size_of(void* block) {
  return block ? (long long)_msize(block) : 0;
}

static void* counted(void* block) {
  heap_bytes += size_of(block);
  return block;
}

void* __wrap_malloc(size_t bytes) {
  will_allocate(bytes);
  return counted(__real_malloc(bytes));
}

void* __wrap_calloc(size_t count, size_t bytes) {
  will_allocate((unsigned long long)count * bytes);
  return counted(__real_calloc(count, bytes));
}

void* __wrap_realloc(void* block, size_t bytes) {
  heap_bytes -= size_of(block);
  will_allocate(bytes);
  return counted(__real_realloc(block, bytes));
}

void __wrap_free(void* block) {
  heap_bytes -= size_of(block);
  __real_free(block);
}

__attribute__((constructor(101))) static void start_sampling(void) {
  stack_base = (ULONG_PTR)own_thread()->StackBase;
  main_thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
  samples =
      CreateFileA("plegma.samples", FILE_APPEND_DATA, FILE_SHARE_READ, NULL, OPEN_ALWAYS, 0, NULL);
  timeBeginPeriod(1); /* a sleep would otherwise last 16 ms */
  CreateThread(NULL, 1 << 16, sample, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
