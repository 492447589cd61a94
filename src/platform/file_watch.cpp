#include "platform/file_watch.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <chrono>
#include <thread>
#include <utility>

#include "platform/signals.hpp"

namespace plegma {

FileWatch::FileWatch(std::vector<Path> files) : files_(std::move(files)), stamp_(stamp()) {}

void FileWatch::wait_for_change() {
  for (std::string before = stamp();;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
    throw_if_interrupted();
    const std::string now = stamp();
    if (now == std::exchange(before, now) && !now.empty() && now != stamp_) {
      stamp_ = now;
      return;
    }
    if (now.empty()) stamp_.clear();  // whatever comes back is new
  }
}

std::string FileWatch::stamp() const {
  std::string stamp;
  for (const Path& path : files_) {
    struct stat file {};
    if (stat(path.c_str(), &file) != 0) return {};
    stamp += fmt::format("{} {} {}.{};", file.st_ino, file.st_size, file.st_mtim.tv_sec,
                         file.st_mtim.tv_nsec);
  }
  return stamp;
}

}  // namespace plegma
