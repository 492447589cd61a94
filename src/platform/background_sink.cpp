#include "platform/background_sink.hpp"

#include "util/core/stopwatch.hpp"

namespace plegma {

void BackgroundSink::write(std::string_view bytes) {
  // A short answer is not even timed, as the first look at the clock takes two page faults.
  if (!thread_ && bytes.size() < 8 << 10) return sink_.write(bytes);
  if (!thread_ || !thread_->has_started()) {
    const Stopwatch stopwatch;
    sink_.write(bytes);
    direct_bytes_ += bytes.size();
    direct_seconds_ += stopwatch.seconds();
    if (!thread_ && is_worth_a_thread()) thread_.emplace([this] { write_blocks(); });
    return;
  }
  std::unique_lock lock(mutex_);
  // Waking a thread is slow, so a full ring is left to get half empty.
  if (queued_ - written_ == kBlocks)
    has_changed_.wait(lock, [this] { return failure_ || queued_ - written_ <= kBlocks / 2; });
  if (failure_) std::rethrow_exception(failure_);
  std::string& block = ring_[queued_ % kBlocks];
  lock.unlock();
  block = bytes;
  lock.lock();
  ++queued_;
  has_changed_.notify_one();
}

// The output must be long, and slower to write than to copy. Writing to /dev/null is not.
bool BackgroundSink::is_worth_a_thread() const {
  constexpr std::uint64_t kLong = 512 << 10;
  constexpr double kBytesCopiedPerSecond = 2e10;
  return direct_bytes_ >= kLong &&
         direct_seconds_ * kBytesCopiedPerSecond > static_cast<double>(direct_bytes_);
}

void BackgroundSink::finish() {
  stop();
  if (failure_) std::rethrow_exception(failure_);
}

void BackgroundSink::stop() {
  {
    const std::lock_guard lock(mutex_);
    is_ending_ = true;
  }
  has_changed_.notify_one();
  thread_.reset();
}

void BackgroundSink::write_blocks() {
  std::unique_lock lock(mutex_);
  for (;;) {
    has_changed_.wait(lock, [this] { return is_ending_ || written_ < queued_; });
    if (written_ == queued_) return;
    const std::string& block = ring_[written_ % kBlocks];
    lock.unlock();
    try {
      sink_.write(block);
    } catch (...) {
      lock.lock();
      failure_ = std::current_exception();
      has_changed_.notify_one();
      return;
    }
    lock.lock();
    if (queued_ - ++written_ == kBlocks / 2) has_changed_.notify_one();
  }
}

}  // namespace plegma
