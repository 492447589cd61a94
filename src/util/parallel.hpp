// Does a few jobs at once.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace plegma {

/// Calls job(0), ..., job(count - 1), each on a thread of its own if the system grants one.
/// Once all have ended, throws the first job's exception, if any had one.
template <class Job>
void in_parallel(std::size_t count, Job job) {
  std::vector<std::exception_ptr> errors(count);
  const auto guarded = [&](std::size_t number) {
    try {
      job(number);
    } catch (...) {
      errors[number] = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  for (std::size_t number = 0; number + 1 < count; ++number) {
    try {
      helpers.emplace_back(guarded, number);
    } catch (const std::system_error&) {
      guarded(number);
    }
  }
  if (count > 0) guarded(count - 1);
  for (std::thread& helper : helpers) helper.join();
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

/// The same on at most so many threads. After an exception no further job starts.
template <class Job>
void in_parallel(std::size_t count, int threads, Job job) {
  std::atomic<std::size_t> next = 0;
  in_parallel(std::min<std::size_t>(count, threads), [&](std::size_t /*thread*/) {
    try {
      for (std::size_t number = 0; (number = next++) < count;) job(number);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace plegma
