// Writes a long output from a second thread. Storing an answer of many megabytes takes the kernel
// longer than it takes to format, and this way the two overlap.
#pragma once

#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <string>

#include "platform/helper_thread.hpp"
#include "util/stream.hpp"

namespace plegma {

class BackgroundSink final : public Sink {
 public:
  /// Nothing else may use `sink` until `finish`.
  explicit BackgroundSink(Sink& sink) : sink_(sink) {}
  BackgroundSink(const BackgroundSink&) = delete;
  BackgroundSink& operator=(const BackgroundSink&) = delete;
  ~BackgroundSink() override { stop(); }

  /// May throw what an earlier write met.
  void write(std::string_view bytes) override;

  /// Returns once all is written, or throws what a write met.
  void finish();

 private:
  static constexpr std::size_t kBlocks = 16;

  bool is_worth_a_thread() const;
  void stop();
  void write_blocks();

  Sink& sink_;
  std::uint64_t direct_bytes_ = 0;  // until there is a thread, writes are passed straight on
  double direct_seconds_ = 0;
  std::optional<HelperThread> thread_;
  std::array<std::string, kBlocks> ring_;  // the thread owns those from `written_` to `queued_`

  std::mutex mutex_;  // guards the rest
  std::condition_variable has_changed_;
  std::size_t queued_ = 0;
  std::size_t written_ = 0;
  bool is_ending_ = false;
  std::exception_ptr failure_;
};

}  // namespace plegma
