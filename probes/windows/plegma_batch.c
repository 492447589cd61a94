/* Linked into a C or C++ program, to run it once for each job of a batch. The format is in
   src/judge/batch.cpp.

   Windows has no fork, and a new process takes as long as fifty jobs. So each job runs here, from
   the program's constructors on, and then its globals and its heap are put back. The program is
   linked statically, so the C++ library's state is among them. The linker sends calls of malloc,
   exit and atexit here. However a job ends, its thread is made to enter `run_jobs` anew. */
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plegma_stack.h"

void* __real_malloc(size_t bytes);
void __real_free(void* block);
void __do_global_ctors(void);
int main(int count, char** arguments, char** environment);

enum {
  kCrashed = -1,
  kTimedOut = -2,
  kMostNumbers = 1 << 17,
  kMostEndings = 1 << 10,
  kPage = 1 << 12,
  kHeapBytes = 1 << 28,
  kCommitStep = 1 << 18,
  kGap = 32, /* before each block, for its size and for small overruns */
  /* The clock ticks slowly, so most time-outs are found by counting steps through the switches. */
  kStepsInAMillisecond = 50000,
  kTickMilliseconds = 16,
  kMillisecondsToGiveUp = 1500
};

struct Job {
  int input, milliseconds, most_bytes, edit_count, edits[1];
};

struct Page {
  char* place;
  char* copy; /* null if it held only zeros */
};

/* It lies apart from the program's globals, so it is neither put back nor in an overrun's way. */
struct Batch {
  int numbers[kMostNumbers];
  int* end;
  struct Job* volatile job;
  volatile int status;
  volatile long deadline; /* 0 between jobs */
  long long steps_left;
  const char *input, *output;
  HANDLE results, thread;
  struct Page* pages;
  size_t page_count;
  char *heap, *heap_floor, *heap_top, *heap_committed;
  void* free_blocks[32]; /* by the logarithm of their size */
  struct {
    void (*call)(void*);
    void* argument;
  } endings[kMostEndings];
  int ending_count;
  DWORD first_free_slot;
  void** entry_frame;
  void *caller_frame, *handlers;
};

static struct Batch* batch __attribute__((section(".data"))) = NULL;

static void end_job(int status) {
  batch->status = status;
  __builtin_trap();
}

static long milliseconds_used(void) {
  FILETIME unused, system, user;
  GetThreadTimes(batch->thread, &unused, &unused, &system, &user);
  return (long)(system.dwLowDateTime / 10000 + user.dwLowDateTime / 10000);
}

int plegma_in(int first, int last) {
  const struct Job* const job = batch->job;
  int index = 0;
  if (--batch->steps_left < 0) end_job(kTimedOut);
  for (; index < job->edit_count; ++index) {
    if (job->edits[index] >= first && job->edits[index] <= last) return 1;
  }
  return 0;
}

/* The heap. A block's size is a power of two. */

static int is_ours(const char* block) {
  return batch && block >= batch->heap && block < batch->heap + kHeapBytes;
}

static unsigned char* order_of(void* block) {
  return (unsigned char*)block - kGap / 2;
}

void* __wrap_malloc(size_t bytes) {
  unsigned char order = 4;
  char* block = NULL;
  if (!batch) return __real_malloc(bytes);
  if (bytes > kHeapBytes) end_job(kCrashed);
  while (((size_t)1 << order) < bytes) ++order;
  if (batch->free_blocks[order]) {
    block = batch->free_blocks[order];
    batch->free_blocks[order] = *(void**)block;
    return block;
  }
  block = batch->heap_top + kGap;
  if (!is_ours(block + ((size_t)1 << order) + kCommitStep)) end_job(kCrashed);
  batch->heap_top = block + ((size_t)1 << order);
  if (batch->heap_top > batch->heap_committed) {
    VirtualAlloc(block - kGap, ((size_t)1 << order) + kGap + kCommitStep, MEM_COMMIT,
                 PAGE_READWRITE);
    batch->heap_committed = batch->heap_top + kCommitStep;
  }
  *order_of(block) = order;
  return block;
}

void __wrap_free(void* block) {
  if (!is_ours(block) || (char*)block < batch->heap_floor) return;
  *(void**)block = batch->free_blocks[*order_of(block) % 32];
  batch->free_blocks[*order_of(block) % 32] = block;
}

void* __wrap_calloc(size_t count, size_t bytes) {
  const char* const unused = batch ? batch->heap_top : NULL;
  char* const block = __wrap_malloc(count * bytes);
  return !block || (batch && block > unused) ? block : memset(block, 0, count * bytes);
}

void* __wrap_realloc(void* block, size_t bytes) {
  void* const larger = __wrap_malloc(bytes);
  size_t old_bytes = 0;
  if (block) old_bytes = is_ours(block) ? (size_t)1 << *order_of(block) % 32 : _msize(block);
  if (block) memcpy(larger, block, old_bytes < bytes ? old_bytes : bytes);
  __wrap_free(block);
  return larger;
}

/* Ending as the C library would. */

int __wrap___cxa_atexit(void (*call)(void*), void* argument, void* library) {
  (void)library;
  if (!batch || batch->ending_count == kMostEndings) return 0;
  batch->endings[batch->ending_count].call = call;
  batch->endings[batch->ending_count++].argument = argument;
  return 0;
}

int __wrap_atexit(void (*call)(void)) {
  return __wrap___cxa_atexit((void (*)(void*))call, NULL, NULL);
}

void __wrap_exit(int status) {
  while (batch->ending_count-- > 0)
    batch->endings[batch->ending_count].call(batch->endings[batch->ending_count].argument);
  (void)fflush(NULL);
  end_job(status == 0 ? 0 : kCrashed);
}

static void on_abort(int signal_number) {
  (void)signal_number;
  end_job(kCrashed);
}

/* Saving the globals, and putting them back. */

static void save_globals(void) {
  static const char zeros[kPage];
  char* const image = (char*)GetModuleHandleA(NULL);
  const IMAGE_NT_HEADERS* const headers = headers_of(image);
  const IMAGE_SECTION_HEADER* section = IMAGE_FIRST_SECTION(headers);
  const IMAGE_SECTION_HEADER* const end = section + headers->FileHeader.NumberOfSections;
  batch->pages = __real_malloc((headers->OptionalHeader.SizeOfImage / kPage) * sizeof(struct Page));
  for (; section < end; ++section) {
    char* place = image + section->VirtualAddress;
    for (; place < image + section->VirtualAddress + section->Misc.VirtualSize; place += kPage) {
      struct Page* const page = &batch->pages[batch->page_count];
      MEMORY_BASIC_INFORMATION memory;
      if (place == image + section->VirtualAddress &&
          (!VirtualQuery(place, &memory, sizeof memory) ||
           !(memory.Protect & (PAGE_READWRITE | PAGE_WRITECOPY))))
        break;
      page->place = place;
      page->copy = memcmp(place, zeros, kPage) ? memcpy(__real_malloc(kPage), place, kPage) : NULL;
      ++batch->page_count;
    }
  }
}

/* It calls nothing, as an overrun may have reached the addresses of the library's functions. */
static void restore_globals(void) {
  const struct Page* page = batch->pages;
  for (; page < batch->pages + batch->page_count; ++page) {
    char* into = page->place;
    const char* from = page->copy;
    size_t bytes = kPage;
    if (from) {
      __asm__ volatile("rep movsb" : "+D"(into), "+S"(from), "+c"(bytes) : : "memory");
    } else {
      __asm__ volatile("rep stosb" : "+D"(into), "+c"(bytes) : "a"(0) : "memory");
    }
  }
}

/* The first job's blocks stay, as some runtimes keep the way to theirs outside the program. */
static void restore_heap_and_slots(void) {
  DWORD slot = TlsAlloc();
  if (batch->job == (struct Job*)batch->numbers) {
    batch->heap_floor += (batch->heap_top - batch->heap + kPage) / kPage * kPage;
    batch->first_free_slot = slot;
  }
  VirtualFree(batch->heap_floor, (size_t)(batch->heap + kHeapBytes - batch->heap_floor),
              MEM_DECOMMIT);
  batch->heap_top = batch->heap_committed = batch->heap_floor;
  memset((void*)batch->free_blocks, 0, sizeof batch->free_blocks);
  while (slot >= batch->first_free_slot && slot != TLS_OUT_OF_INDEXES) TlsFree(slot--);
}

/* The jobs. */

static void report_job(void) {
  char* const bytes = __real_malloc((size_t)batch->job->most_bytes);
  FILE* const output = batch->status == 0 ? fopen(batch->output, "r") : NULL;
  char header[16];
  int size = batch->status == kTimedOut ? kTimedOut : kCrashed;
  DWORD written = 0;
  if (output) {
    size = (int)fread(bytes, 1, (size_t)batch->job->most_bytes, output);
    (void)fclose(output);
  }
  WriteFile(batch->results, header, (DWORD)sprintf(header, "%d\n", size), &written, NULL);
  if (size > 0) WriteFile(batch->results, bytes, (DWORD)size, &written, NULL);
  __real_free(bytes);
}

static void write_input(void) {
  FILE* const inputs = fopen("plegma.inputs", "rb");
  FILE* const input = fopen(batch->input, "wb");
  char block[4096] = "";
  size_t left, count;
  if (!inputs || !input || fseek(inputs, batch->job->input, SEEK_SET) != 0 ||
      fread(block, 1, 8, inputs) != 8)
    ExitProcess(1);
  for (left = strtoul(block, NULL, 10); left > 0; left -= count) {
    count = fread(block, 1, left < sizeof block ? left : sizeof block, inputs);
    if (count == 0 || fwrite(block, 1, count, input) != count) ExitProcess(1);
  }
  (void)fclose(inputs);
  (void)fclose(input);
}

static void start_job(void) {
  static char* arguments[] = {"program", NULL};
  volatile char* const cushion = __builtin_alloca(1 << 16); /* for an overrun of a local array */
  write_input();
  if (strcmp(batch->output, "plegma.out") != 0) DeleteFileA(batch->output);
  if (!freopen(batch->input, "r", stdin) || !freopen("plegma.out", "w", stdout) ||
      !freopen("NUL", "w", stderr))
    ExitProcess(1);
  (void)signal(SIGABRT, on_abort);
  srand(1); /* NOLINT(cert-msc32-c, cert-msc51-cpp): as in a new process */
  cushion[0] = 0;
  batch->ending_count = 0;
  batch->status = kCrashed;
  batch->steps_left = (long long)batch->job->milliseconds * kStepsInAMillisecond;
  batch->deadline = milliseconds_used() + batch->job->milliseconds + kTickMilliseconds;
  __do_global_ctors();
  __wrap_exit(main(1, arguments, arguments + 1));
}

__attribute__((noinline)) static void run_jobs(void) {
  if (batch->entry_frame) {
    restore_globals();
    own_thread()->ExceptionList = batch->handlers;
    (void)_fcloseall();
    (void)fclose(stdout);
    restore_heap_and_slots();
    report_job();
    batch->job = (struct Job*)(batch->job->edits + batch->job->edit_count);
  }
  batch->entry_frame = __builtin_frame_address(0);
  batch->caller_frame = *batch->entry_frame;
  if ((int*)batch->job >= batch->end) TerminateProcess(GetCurrentProcess(), 0);
  start_job();
}

static void leave_job(CONTEXT* context) {
  batch->deadline = 0;
  context->PLEGMA_PLACE = (ULONG_PTR)run_jobs;
  context->PLEGMA_STACK = (ULONG_PTR)(batch->entry_frame + 1);
  context->PLEGMA_FRAME = (ULONG_PTR)batch->caller_frame;
}

/* A fault between jobs means that one of them has done lasting harm. */
static LONG CALLBACK on_exception(EXCEPTION_POINTERS* exception) {
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  if (code >> 28 != 0xC) return EXCEPTION_CONTINUE_SEARCH;
  if (code == (DWORD)EXCEPTION_STACK_OVERFLOW || batch->deadline == 0)
    TerminateProcess(GetCurrentProcess(), 1);
  leave_job(exception->ContextRecord);
  return EXCEPTION_CONTINUE_EXECUTION;
}

static long milliseconds_overdue(void) {
  const long deadline = batch->deadline;
  return deadline == 0 ? 0 : milliseconds_used() - deadline;
}

/* Stops a job that passes no switch, though never in the middle of the system's code. */
static DWORD WINAPI watch(void* started) {
  char* const image = (char*)GetModuleHandleA(NULL);
  CONTEXT context;
  for (SetEvent(started); milliseconds_overdue() < kMillisecondsToGiveUp; Sleep(2)) {
    if (milliseconds_overdue() <= 0) continue;
    SuspendThread(batch->thread);
    context.ContextFlags = CONTEXT_CONTROL | CONTEXT_INTEGER;
    if (GetThreadContext(batch->thread, &context) && milliseconds_overdue() > 0 &&
        is_in_program(image, context.PLEGMA_PLACE)) {
      batch->status = kTimedOut;
      leave_job(&context);
      SetThreadContext(batch->thread, &context);
    }
    ResumeThread(batch->thread);
  }
  return (DWORD)TerminateProcess(GetCurrentProcess(), 1);
}

/* It is called again for each job, and only then returns. */
__attribute__((constructor(101))) static void run_batch(void) {
  struct Batch* fresh = NULL;
  HANDLE started = NULL;
  char word[32];
  if (batch) return;
  fresh = VirtualAlloc(NULL, sizeof *fresh, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  fresh->end = fresh->numbers;
  while (fresh->end < fresh->numbers + kMostNumbers && scanf("%31s", word) == 1)
    *fresh->end++ = (int)strtol(word, NULL, 10);
  fresh->job = (struct Job*)fresh->numbers;
  fresh->input = getenv("PLEGMA_INPUT");
  fresh->output = getenv("PLEGMA_OUTPUT");
  fresh->results =
      CreateFileA("plegma.results", FILE_APPEND_DATA, FILE_SHARE_READ, NULL, OPEN_ALWAYS, 0, NULL);
  fresh->heap = VirtualAlloc(NULL, kHeapBytes, MEM_RESERVE, PAGE_READWRITE);
  fresh->heap_floor = fresh->heap_top = fresh->heap;
  fresh->handlers = own_thread()->ExceptionList;
  fresh->thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
  batch = fresh;
  started = CreateEventA(NULL, TRUE, FALSE, NULL);
  CreateThread(NULL, 1 << 16, watch, started, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  WaitForSingleObject(started, INFINITE);
  save_globals();
  AddVectoredExceptionHandler(1, on_exception);
  run_jobs();
}
