// What the site asks of Plegma. In a browser this runs as WebAssembly, in a worker.
#pragma once

#include <string>
#include <string_view>

namespace plegma::engine {

struct Reply {
  std::string json;
  std::string file;  // an input that was made, or a whole answer
};

/// `request` is JSON: a "call" of engine.cpp, a "problem", a "language", and the call's own
/// arguments. If the user's text is at fault, the reply has an "error".
Reply respond(std::string_view request, std::string_view input, std::string_view output);

}  // namespace plegma::engine
