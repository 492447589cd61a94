// The WebAssembly module's four functions. web/site/worker.js fills three slots, has them
// answered, and reads two.
#include <array>
#include <string>
#include <utility>

#include "site_api/engine.hpp"

namespace {

/// The request, the input and the output; afterwards the reply and its file.
std::string& slot(int number) {
  static std::array<std::string, 3> slots;
  return slots.at(number);
}

}  // namespace

extern "C" {

void plegma_resize(int number, std::size_t size) {
  slot(number) = std::string(size, '\0');
}

char* plegma_data(int number) {
  return slot(number).data();
}

std::size_t plegma_size(int number) {
  return slot(number).size();
}

void plegma_respond() {
  plegma::engine::Reply reply = plegma::engine::respond(slot(0), slot(1), slot(2));
  slot(0) = std::move(reply.json);
  slot(1) = std::move(reply.file);
}
}
