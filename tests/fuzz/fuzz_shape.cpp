// Whatever the samples, a shape that is inferred from them can be described, written and used.
#include <cstdint>
#include <cstdlib>

#include "shape/script.hpp"
#include "util/strings.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data),
                              std::min<std::size_t>(size, 120));
  const std::vector<std::string_view> samples = plegma::split(text, '|');
  const std::optional<plegma::Shape> shape = plegma::infer_shape({samples.begin(), samples.end()});
  if (!shape) return 0;
  plegma::description_of(*shape);
  plegma::script_of(*shape, plegma::Language::english);
  plegma::Rng rng(size);
  for (const int each : {1, 3, plegma::kLargestShapeSize})
    plegma::fits(*shape, plegma::random_input(*shape, each, rng));
  return 0;
}
