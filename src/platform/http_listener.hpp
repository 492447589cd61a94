// Takes HTTP requests from programs on this machine. http-parser reads them.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <vector>
#include "platform/socket.hpp"

namespace plegma {

enum class HttpStatus {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_allowed = 405,
  too_large = 413,
  failed = 500
};

struct HttpRequest {
  std::string method;
  std::multimap<std::string, std::string> headers;  // by their names in lower case
  std::string body;
};

struct HttpHandler {
  std::size_t most_bytes;  // of a body
  /// Before the body is read. Anything but `ok` is the answer.
  std::function<HttpStatus(const HttpRequest&)> on_head;
  std::function<void()> on_too_large;
  std::function<HttpStatus(const HttpRequest&)> on_request;
};

class HttpListener {
 public:
  /// On the first of the ports that is free. Throws Error if none is.
  explicit HttpListener(std::span<const int> ports);
  HttpListener(const HttpListener&) = delete;
  HttpListener& operator=(const HttpListener&) = delete;
  ~HttpListener();

  int port() const { return port_; }

  /// Waits for at most a fifth of a second, and deals with what has come. A slow sender holds up no
  /// other.
  void serve(const HttpHandler& handler);

 private:
  class Connection;

  int port_ = 0;
  std::vector<Socket> listeners_;
  std::list<Connection> connections_;
};

}  // namespace plegma
