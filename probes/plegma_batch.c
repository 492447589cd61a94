/* Linked or loaded into a C or C++ program, to run it once for each job of a batch. The format is
   in src/judge/batch.cpp. It calls no function whose name a student might give to a variable. */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { kMostNumbers = 1 << 17, kCrashed = -1, kTimedOut = -2 };

struct Job {
  long input, milliseconds, most_bytes, edit_count;
};

static long numbers[kMostNumbers];
static const long *edits, *end_of_edits;

int plegma_in(int first, int last) {
  const long* edit;
  for (edit = edits; edit < end_of_edits; ++edit) {
    if (*edit >= first && *edit <= last) return 1;
  }
  return 0;
}

/* Files are kept open and written over, as making them anew would take longer than most jobs. */
static struct {
  int inputs, input, output, nothing, results;
  const char* named_output; /* null if the answer goes to standard output */
} files;

static int opened(const char* name, int mode) {
  const int file = openat(AT_FDCWD, name ? name : "", mode | O_CLOEXEC, 0600);
  if (file < 0) _exit(1);
  return file;
}

static void prepare_files(const struct Job* job) {
  char digits[9] = "";
  long size;
  char* bytes;
  if (pread(files.inputs, digits, 8, job->input) != 8) _exit(1);
  size = strtol(digits, NULL, 10);
  bytes = (char*)malloc((size_t)size + 1);
  if (!bytes || pread(files.inputs, bytes, (size_t)size, job->input + 8) != size ||
      pwrite(files.input, bytes, (size_t)size, 0) != size || ftruncate(files.input, size) != 0)
    _exit(1);
  free(bytes);
  if (files.named_output) unlinkat(AT_FDCWD, files.named_output, 0);
}

/* The simpler setitimer counts whole ticks of the kernel's clock, and so may stop a short job
   early. The C library's own wrappers would need -lrt on older systems. */
static void start_timer(long milliseconds) {
  struct itimerspec when = {{0, 0}, {0, 0}};
  int timer = 0;
  when.it_value.tv_sec = milliseconds / 1000;
  when.it_value.tv_nsec = milliseconds % 1000 * 1000000;
  if (syscall(SYS_timer_create, CLOCK_PROCESS_CPUTIME_ID, NULL, &timer) != 0 ||
      syscall(SYS_timer_settime, timer, 0, &when, NULL) != 0)
    _exit(1);
}

static void become_job(const struct Job* job) {
  if (dup2(files.input, 0) < 0 || dup2(files.named_output ? files.nothing : files.output, 1) < 0 ||
      dup2(files.nothing, 2) < 0 || lseek(0, 0, SEEK_SET) < 0 || lseek(1, 0, SEEK_SET) < 0)
    _exit(1);
  start_timer(job->milliseconds);
}

static long read_output(char* bytes, long most) {
  FILE* const named = files.named_output ? fopen(files.named_output, "rb") : NULL;
  long size = kCrashed;
  if (named) {
    size = (long)fread(bytes, 1, (size_t)most, named);
    (void)fclose(named);
  }
  return files.named_output ? size : pread(files.output, bytes, (size_t)most, 0);
}

static void report_job(const struct Job* job, int status, const struct rusage* used) {
  const long microseconds = (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000 +
                            used->ru_utime.tv_usec + used->ru_stime.tv_usec;
  char* const bytes = (char*)malloc((size_t)job->most_bytes);
  char header[48];
  struct iovec parts[2];
  long size = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM ? kTimedOut : kCrashed;
  if (!bytes) _exit(1);
  if (WIFEXITED(status))
    size = status == 0 ? read_output(bytes, job->most_bytes) : kTimedOut - WEXITSTATUS(status);
  parts[0].iov_base = header;
  parts[0].iov_len = (size_t)snprintf(header, sizeof header, "%ld %ld\n", size, microseconds);
  parts[1].iov_base = bytes;
  parts[1].iov_len = size > 0 ? (size_t)size : 0;
  if (writev(files.results, parts, 2) < 0 || ftruncate(files.output, 0) != 0) _exit(1);
  free(bytes);
}

/* Through a stream of its own, so that a job finds the standard ones as new. */
static char* whole_text(int file) {
  FILE* const stream = fdopen(file, "r");
  char* text = NULL;
  size_t room = 0;
  if (!stream || getdelim(&text, &room, 0, stream) < 0) _exit(0);
  (void)fclose(stream);
  return text;
}

/* It returns only in a job's process, before any of the program's own constructors. */
__attribute__((constructor(101))) static void run_batch(int argc, char** argv) {
  static char *text, *arguments;
  const char* const output = getenv("PLEGMA_OUTPUT");
  long count = 0;
  const long* next = numbers;
  (void)unsetenv("LD_PRELOAD");
  files.inputs = opened("plegma.inputs", O_RDONLY);
  files.input = opened(getenv("PLEGMA_INPUT"), O_RDWR);
  files.output = opened("plegma.out", O_RDWR | O_CREAT);
  files.nothing = opened("/dev/null", O_WRONLY);
  files.results = opened("plegma.results", O_WRONLY | O_CREAT | O_APPEND);
  files.named_output = output && strcmp(output, "plegma.out") != 0 ? output : NULL;
  arguments = whole_text(opened("plegma.arguments", O_RDONLY));
  for (text = whole_text(fcntl(0, F_DUPFD_CLOEXEC, 3)); count < kMostNumbers && text[0] && text[1];)
    numbers[count++] = strtol(text, &text, 10);
  for (; next < numbers + count; next = end_of_edits) {
    struct Job job;
    struct rusage used;
    char* words = strsep(&arguments, "\n");
    int status = 0;
    int place;
    memcpy(&job, next, sizeof job);
    edits = next + 4;
    end_of_edits = edits + job.edit_count;
    for (place = 1; place < argc && words; ++place) argv[place] = strsep(&words, "\t");
    prepare_files(&job);
    if (fork() == 0) {
      become_job(&job);
      return;
    }
    if (wait4(-1, &status, 0, &used) < 0) _exit(1);
    report_job(&job, status, &used);
  }
  _exit(0);
}
