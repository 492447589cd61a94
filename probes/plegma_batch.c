/* Linked or loaded into a C or C++ program, to run it once for each job of a batch. The format is in
   src/judge/batch.cpp. It calls no function whose name a student might give to a variable. */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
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

static void become_job(const struct Job* job) {
  struct itimerval timer = {{0, 0}, {0, 0}};
  timer.it_value.tv_sec = job->milliseconds / 1000;
  timer.it_value.tv_usec = job->milliseconds % 1000 * 1000;
  if (!freopen(getenv("PLEGMA_INPUT"), "r", stdin) || !freopen("plegma.out", "w", stdout) ||
      !freopen("/dev/null", "w", stderr))
    _exit(1);
  setitimer(ITIMER_PROF, &timer, NULL);
}

static long size_after_failure(int status) {
  if (WIFEXITED(status) && status != 0) return kTimedOut - WEXITSTATUS(status);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF ? kTimedOut : kCrashed;
}

static void report_job(FILE* results, const struct Job* job, int status) {
  FILE* const output = status == 0 ? fopen(getenv("PLEGMA_OUTPUT"), "rb") : NULL;
  char* const bytes = (char*)malloc((size_t)job->most_bytes);
  long size = size_after_failure(status);
  if (!bytes) _exit(1);
  if (output) {
    size = (long)fread(bytes, 1, (size_t)job->most_bytes, output);
    (void)fclose(output);
  }
  (void)fprintf(results, "%ld\n", size);
  if (size > 0) (void)fwrite(bytes, 1, (size_t)size, results);
  if (fflush(results) != 0) _exit(1);
  free(bytes);
}

/* They point into a line that lasts until the next call. */
static void take_arguments(FILE* lines, int count, char** arguments) {
  static char* line;
  static size_t room;
  char* rest;
  int place;
  if (count < 2 || getline(&line, &room, lines) < 0) return;
  for (rest = line, place = 1; place < count && rest; ++place)
    arguments[place] = strsep(&rest, "\t");
}

/* It returns only in a job's process, before any of the program's own constructors. */
__attribute__((constructor(101))) static void run_batch(int argc, char** argv) {
  FILE* const results = fopen("plegma.results", "abe");
  FILE* const arguments = fopen("plegma.arguments", "re");
  const char* const input = getenv("PLEGMA_INPUT");
  const char* const output = getenv("PLEGMA_OUTPUT");
  char word[32];
  long count = 0;
  const long* next = numbers;
  if (!results || !arguments) _exit(1);
  /* A job that ends would move a buffered stream back to where it believes it to be. */
  (void)setvbuf(arguments, NULL, _IONBF, 0);
  (void)unsetenv("LD_PRELOAD");
  while (count < kMostNumbers && scanf("%31s", word) == 1)
    numbers[count++] = strtol(word, NULL, 10);
  for (; input && output && next < numbers + count; next = end_of_edits) {
    struct Job job;
    int status = 0;
    memcpy(&job, next, sizeof job);
    edits = next + 4;
    end_of_edits = edits + job.edit_count;
    (void)snprintf(word, sizeof word, "plegma.%ld", job.input);
    unlinkat(AT_FDCWD, input, 0);
    unlinkat(AT_FDCWD, output, 0);
    if (linkat(AT_FDCWD, word, AT_FDCWD, input, 0) != 0) _exit(1);
    take_arguments(arguments, argc, argv);
    if (fork() == 0) {
      become_job(&job);
      return;
    }
    if (waitpid(-1, &status, 0) < 0) _exit(1);
    report_job(results, &job, status);
  }
  _exit(0);
}
