// Any text at all must read as LaTeX, as YAML and as a browser's message, and every step must leave
// it simpler.
#include <cstdint>
#include <cstdlib>

#include "formats/companion.hpp"
#include "formats/texts.hpp"
#include "shape/simpler_text.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  plegma::latex_as_markdown(text);
  const std::string_view start = text.substr(0, 48);  // the steps take quadratic time
  for (const plegma::Candidate& step : plegma::simpler_texts(start)) {
    const std::string simpler = step();
    if (simpler.size() == start.size() ? simpler > start : simpler.size() > start.size())
      std::abort();
  }
  try {
    const plegma::Yaml yaml("", text);
    for (const std::string& key : yaml.keys()) yaml[key].words();
    plegma::read_companion_message(text, plegma::Language::english);  // JSON is YAML too
  } catch (const plegma::Error&) {
    return 0;
  }
  return 0;
}
