/* Linked into a C or C++ program to sample its stack, by time and at each new peak of memory.
 * src/languages/reports/samples.hpp has the format. It is compiled as whatever the program is, from
 * C89 to C++20, and makes system calls itself, as a student's `write` or `open` may be an array. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): glibc's own names */
extern char __executable_start;
extern char __etext;
void* __libc_malloc(size_t bytes);
void* __libc_calloc(size_t count, size_t bytes);
void* __libc_realloc(void* block, size_t bytes);
void __libc_free(void* block);
/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */
size_t malloc_usable_size(void* block);

enum { kMostFrames = 40, kMicroseconds = 500, kBytesWorthNoting = 1 << 18 };

static long samples = -1;
static volatile sig_atomic_t is_busy; /* the unwinder must not be entered twice */
static char* stack_peak;
static long heap_bytes;
static long heap_peak;

static int is_in_program(const void* address) {
  return (const char*)address >= &__executable_start && (const char*)address < &__etext;
}

static char* put_number(char* into, unsigned long number, unsigned long base) {
  if (number >= base) into = put_number(into, number / base, base);
  *into = "0123456789abcdef"[number % base];
  return into + 1;
}

/* Every frame but an interrupted one is a return address, which may lie on the next line. */
static void note(const char* kind, unsigned long value, void** frames, int count, int interrupted) {
  char line[32 + 20 * kMostFrames];
  char* end = line;
  int frame = 0;
  while (*kind) *end++ = *kind++;
  end = put_number(end, value, 10);
  for (; frame < count; ++frame) {
    if (!is_in_program(frames[frame])) continue;
    *end++ = ' ';
    *end++ = '0';
    *end++ = 'x';
    end = put_number(end, (unsigned long)frames[frame] - (interrupted && frame == 0 ? 0 : 1), 16);
  }
  *end++ = '\n';
  syscall(SYS_write, samples, line, end - line);
}

static void on_tick(int signal_number) {
  enum { kOwnFrames = 2 }; /* this function, and the return from the signal */
  void* frames[kMostFrames];
  char* const depth = (char*)__builtin_frame_address(0);
  int count = 0;
  (void)signal_number;
  if (is_busy) return;
  count = backtrace(frames, kMostFrames) - kOwnFrames;
  if (count <= 0) return;
  note("time ", !is_in_program(frames[kOwnFrames]), frames + kOwnFrames, count, 1);
  if (stack_peak - depth < kBytesWorthNoting) return;
  note("stack ", stack_peak - depth, frames + kOwnFrames, count, 1);
  stack_peak = depth;
}

/* Before the memory is asked for, as a refusal may end the program. */
static void will_allocate(size_t bytes) {
  void* frames[kMostFrames];
  const long wanted = heap_bytes + (long)(bytes >> 40 ? 1UL << 40 : bytes);
  if (samples < 0 || is_busy || wanted - heap_peak < kBytesWorthNoting) return;
  is_busy = 1;
  note("heap ", wanted - heap_peak, frames, backtrace(frames, kMostFrames), 0);
  heap_peak = wanted;
  is_busy = 0;
}

static void* counted(void* block) {
  heap_bytes += (long)malloc_usable_size(block);
  return block;
}

void* malloc(size_t bytes) {
  will_allocate(bytes);
  return counted(__libc_malloc(bytes));
}

void* calloc(size_t count, size_t bytes) {
  will_allocate(count * bytes);
  return counted(__libc_calloc(count, bytes));
}

void* realloc(void* block, size_t bytes) {
  heap_bytes -= (long)malloc_usable_size(block);
  will_allocate(bytes);
  return counted(__libc_realloc(block, bytes));
}

void free(void* block) {
  heap_bytes -= (long)malloc_usable_size(block);
  __libc_free(block);
}

/* A timer of real time, as one of CPU time ticks only a few hundred times a second. */
__attribute__((constructor(101))) static void start_sampling(void) {
  static struct sigaction action;
  static struct itimerval timer;
  void* frame = NULL;
  backtrace(&frame, 1); /* loads the unwinder, which a signal's handler could not */
  stack_peak = (char*)__builtin_frame_address(0);
  samples = syscall(SYS_openat, AT_FDCWD, "plegma.samples", O_WRONLY | O_CREAT | O_APPEND, 0600);
  action.sa_handler = on_tick;
  action.sa_flags = SA_RESTART;
  sigaction(SIGALRM, &action, NULL);
  timer.it_value.tv_usec = timer.it_interval.tv_usec = kMicroseconds;
  syscall(SYS_setitimer, ITIMER_REAL, &timer, NULL);
}

#ifdef __cplusplus
}
#endif
