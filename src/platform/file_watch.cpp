#include "platform/file_watch.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "platform/files.hpp"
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
    const std::string own = stamp_of(path);
    if (own.empty()) return {};
    stamp += own;
  }
  return stamp;
}

}  // namespace plegma
