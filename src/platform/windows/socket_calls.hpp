// The few calls in which the systems' sockets differ.
#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>
#include <vector>

namespace plegma {

using NativeSocket = SOCKET;
constexpr int kSendFlags = 0;
constexpr int kEndOfSending = SD_SEND;
/// Here SO_REUSEADDR would let two programs have the port.
constexpr int kPortOption = SO_EXCLUSIVEADDRUSE;

inline void start_sockets() {
  WSADATA unused;
  WSAStartup(MAKEWORD(2, 2), &unused);
}
inline void close_socket(NativeSocket socket) {
  closesocket(socket);
}
inline void stop_blocking(NativeSocket socket) {
  u_long yes = 1;
  ioctlsocket(socket, FIONBIO, &yes);
}
inline bool would_have_blocked() {
  return WSAGetLastError() == WSAEWOULDBLOCK;
}
inline bool was_port_taken() {
  return WSAGetLastError() == WSAEADDRINUSE || WSAGetLastError() == WSAEACCES;
}
inline void poll_sockets(std::vector<pollfd>& sockets, int milliseconds) {
  WSAPoll(sockets.data(), static_cast<ULONG>(sockets.size()), milliseconds);
}

}  // namespace plegma
