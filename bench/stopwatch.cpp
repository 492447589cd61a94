// stopwatch INPUT OUTPUT PROGRAM [ARGUMENT...]
// Runs the program once, and prints its wall time in nanoseconds, its peak memory in KB and its
// wait status. A child's peak memory starts from its parent's, so the parent has to be this small.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  rlimit stack{};  // some solutions recurse through every cell
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack.rlim_max;
  setrlimit(RLIMIT_STACK, &stack);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, open(argv[1], O_RDONLY), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600),
                                   STDOUT_FILENO);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  if (posix_spawnp(&child, argv[3], &actions, nullptr, &argv[3], environ) != 0) return 2;
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
  std::printf("%.0f %ld %d\n", time.count(), usage.ru_maxrss, status);
}
