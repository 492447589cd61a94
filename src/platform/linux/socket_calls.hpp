// The few calls in which the systems' sockets differ.
#pragma once

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cerrno>
#include <vector>

namespace plegma {

using NativeSocket = int;
constexpr int kSendFlags = MSG_NOSIGNAL;
constexpr int kEndOfSending = SHUT_WR;
/// So that the port is free again as soon as Plegma has ended.
constexpr int kPortOption = SO_REUSEADDR;

inline void start_sockets() {}
inline void close_socket(NativeSocket socket) {
  close(socket);
}
inline void stop_blocking(NativeSocket socket) {
  fcntl(socket, F_SETFL, O_NONBLOCK);
}
inline bool would_have_blocked() {
  return errno == EAGAIN || errno == EINTR;
}
inline bool was_port_taken() {
  return errno == EADDRINUSE;
}
inline void poll_sockets(std::vector<pollfd>& sockets, int milliseconds) {
  poll(sockets.data(), sockets.size(), milliseconds);
}

}  // namespace plegma
