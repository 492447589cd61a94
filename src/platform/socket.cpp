#include "platform/socket.hpp"

#ifdef _WIN32
#include "platform/windows/socket_calls.hpp"
#else
#include "platform/linux/socket_calls.hpp"
#endif

namespace plegma {

Socket Socket::listen_on(Loopback address, int port, bool& is_taken) {
  constexpr int kMostWaiting = 64;
  start_sockets();
  sockaddr_in four{};
  four.sin_family = AF_INET;
  four.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  sockaddr_in6 six{};
  six.sin6_family = AF_INET6;
  six.sin6_addr = in6addr_loopback;
  four.sin_port = six.sin6_port = htons(static_cast<std::uint16_t>(port));
  const bool is_four = address == Loopback::ipv4;
  const auto* const place =
      is_four ? reinterpret_cast<const sockaddr*>(&four) : reinterpret_cast<const sockaddr*>(&six);

  const NativeSocket native = socket(place->sa_family, SOCK_STREAM, 0);
  Socket listener(static_cast<Descriptor>(native));
  if (!listener.is_open()) return listener;
  const int yes = 1;
  setsockopt(native, SOL_SOCKET, kPortOption, reinterpret_cast<const char*>(&yes), sizeof yes);
  stop_blocking(native);
  if (bind(native, place, is_four ? sizeof four : sizeof six) == 0 &&
      listen(native, kMostWaiting) == 0)
    return listener;
  is_taken = is_taken || was_port_taken();
  return {};
}

Socket::~Socket() {
  if (is_open()) close_socket(static_cast<NativeSocket>(descriptor_));
}

Socket Socket::accept() const {
  const NativeSocket native = ::accept(static_cast<NativeSocket>(descriptor_), nullptr, nullptr);
  Socket connection(static_cast<Descriptor>(native));
  if (connection.is_open()) stop_blocking(native);
  return connection;
}

std::optional<std::string> Socket::receive() const {
  constexpr int kBlock = 1 << 16;
  std::string bytes(kBlock, '\0');
  const auto count = recv(static_cast<NativeSocket>(descriptor_), bytes.data(), kBlock, 0);
  if (count == 0 || (count < 0 && !would_have_blocked())) return std::nullopt;
  bytes.resize(count < 0 ? 0 : count);
  return bytes;
}

void Socket::send_last(std::string_view bytes) const {
  const auto native = static_cast<NativeSocket>(descriptor_);
  send(native, bytes.data(), static_cast<int>(bytes.size()), kSendFlags);
  shutdown(native, kEndOfSending);
}

void Socket::wait_for_input(std::span<const Socket* const> sockets, int milliseconds) {
  std::vector<pollfd> watched;
  for (const Socket* socket : sockets)
    watched.push_back({static_cast<NativeSocket>(socket->descriptor_), POLLIN, 0});
  poll_sockets(watched, milliseconds);
}

}  // namespace plegma
