#include "platform/http_listener.hpp"

#include <fmt/format.h>
#include <http_parser.h>
#include "util/core/stopwatch.hpp"
#include "util/error.hpp"
#include "util/strings.hpp"

namespace plegma {

/// One request and its answer. The parser points at it, so it never moves.
class HttpListener::Connection {
 public:
  explicit Connection(Socket socket) : socket_(std::move(socket)) {
    http_parser_init(&parser_, HTTP_REQUEST);
    parser_.data = this;
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  const Socket& socket() const { return socket_; }

  /// False once it is done with.
  bool go_on(const HttpHandler& handler) {
    constexpr double kMostSeconds = 30;
    const std::optional<std::string> bytes = socket_.receive();
    if (!bytes || age_.seconds() > kMostSeconds) return false;
    // To close with bytes unread would reset the connection, and the answer would be lost.
    if (is_answered_ || bytes->empty()) return true;
    static const http_parser_settings kSettings = settings();
    const bool had_head = has_head_;
    http_parser_execute(&parser_, &kSettings, bytes->data(), bytes->size());
    if (const HttpStatus status =
            has_head_ && !had_head ? handler.on_head(request_) : HttpStatus::ok;
        status != HttpStatus::ok) {
      answer(status);
    } else if (std::max<std::uint64_t>(stated_bytes_, request_.body.size()) > handler.most_bytes) {
      handler.on_too_large();
      answer(HttpStatus::too_large);
    } else if (is_whole_) {
      answer(handler.on_request(request_));
    } else if (HTTP_PARSER_ERRNO(&parser_) != HPE_OK) {
      answer(HttpStatus::bad_request);
    }
    return true;
  }

 private:
  static Connection& of(http_parser* parser) { return *static_cast<Connection*>(parser->data); }

  /// A name, a value or the body may each come in several pieces.
  static http_parser_settings settings() {
    http_parser_settings calls{};
    calls.on_header_field = [](http_parser* parser, const char* start, std::size_t size) {
      of(parser).end_header();
      of(parser).name_.append(start, size);
      return 0;
    };
    calls.on_header_value = [](http_parser* parser, const char* start, std::size_t size) {
      std::optional<std::string>& value = of(parser).value_;
      value = value.value_or("").append(start, size);
      return 0;
    };
    calls.on_headers_complete = [](http_parser* parser) {
      Connection& own = of(parser);
      own.end_header();
      own.request_.method = http_method_str(static_cast<http_method>(parser->method));
      own.stated_bytes_ = (parser->flags & F_CONTENTLENGTH) != 0 ? parser->content_length : 0;
      own.has_head_ = true;
      return 0;
    };
    calls.on_body = [](http_parser* parser, const char* start, std::size_t size) {
      of(parser).request_.body.append(start, size);
      return 0;
    };
    calls.on_message_complete = [](http_parser* parser) {
      of(parser).is_whole_ = true;
      return 1;  // so that no second request is read
    };
    return calls;
  }

  void end_header() {
    if (value_) {
      request_.headers.emplace(lower_case(std::exchange(name_, "")),
                               *std::exchange(value_, std::nullopt));
    }
  }

  void answer(HttpStatus status) {
    const int code = static_cast<int>(status);
    socket_.send_last(
        fmt::format("HTTP/1.1 {} {}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", code,
                    http_status_str(static_cast<http_status>(code))));
    request_ = {};
    is_answered_ = true;
  }

  Socket socket_;
  const Stopwatch age_{};
  http_parser parser_{};
  HttpRequest request_;
  std::string name_;  // of the header that is being read
  std::optional<std::string> value_;
  std::uint64_t stated_bytes_ = 0;
  bool has_head_ = false;
  bool is_whole_ = false;
  bool is_answered_ = false;
};

HttpListener::HttpListener(std::span<const int> ports) {
  for (const int port : ports) {
    // A browser may take "localhost" for either address, so neither may be another program's.
    bool is_taken = false;
    listeners_.clear();
    for (const auto address : {Socket::Loopback::ipv4, Socket::Loopback::ipv6}) {
      if (Socket listener = Socket::listen_on(address, port, is_taken); listener.is_open())
        listeners_.push_back(std::move(listener));
    }
    port_ = port;
    if (!is_taken && !listeners_.empty()) return;
  }
  throw Error(
      say({"port {0} is taken or not allowed; close the program that has it, or choose another",
           "η θύρα {0} είναι πιασμένη ή δεν επιτρέπεται· κλείσε το πρόγραμμα που την έχει ή "
           "διάλεξε άλλη"},
          ports.front()));
}

HttpListener::~HttpListener() = default;

void HttpListener::serve(const HttpHandler& handler) {
  constexpr std::size_t kMostConnections = 16;
  std::vector<const Socket*> sockets;
  for (const Socket& listener : listeners_) sockets.push_back(&listener);
  for (const Connection& connection : connections_) sockets.push_back(&connection.socket());
  Socket::wait_for_input(sockets, 200);
  for (const Socket& listener : listeners_) {
    if (Socket socket = listener.accept(); socket.is_open())
      connections_.emplace_back(std::move(socket));
    if (connections_.size() > kMostConnections) connections_.pop_front();
  }
  connections_.remove_if([&](Connection& connection) { return !connection.go_on(handler); });
}

}  // namespace plegma
