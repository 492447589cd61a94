// TCP on this machine alone. No call blocks, but for `wait_for_input`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace plegma {

class Socket {
 public:
  using Descriptor = std::intptr_t;
  static constexpr Descriptor kNone = -1;

  enum class Loopback { ipv4, ipv6 };

  /// Not open if that fails, and `is_taken` then says whether another program has the port.
  static Socket listen_on(Loopback address, int port, bool& is_taken);

  Socket() = default;
  explicit Socket(Descriptor descriptor) : descriptor_(descriptor) {}
  Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, kNone)) {}
  Socket& operator=(Socket&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Socket();

  bool is_open() const { return descriptor_ != kNone; }

  /// Not open if nobody is waiting.
  Socket accept() const;

  /// What has come, which may be nothing yet. No value once the other side has closed.
  std::optional<std::string> receive() const;

  /// For a few bytes, which fit in the system's buffer. Nothing can be sent after them.
  void send_last(std::string_view bytes) const;

  static void wait_for_input(std::span<const Socket* const> sockets, int milliseconds);

 private:
  Descriptor descriptor_ = kNone;
};

}  // namespace plegma
