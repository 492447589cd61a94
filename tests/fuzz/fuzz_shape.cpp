// The text is samples with `|` between them, or else a description with `@` before its constraints.
// Either way, each input that is made from it must be legal.
#include <cstdint>
#include <cstdlib>

#include "input_format/printing.hpp"
#include "input_format/validator.hpp"
#include "shape/notation.hpp"
#include "util/strings.hpp"

namespace plegma::input_format {
namespace {

std::optional<Description> description_in(std::string_view text) {
  if (const std::size_t mark = text.find('@'); mark != std::string_view::npos) {
    return Description{with_constraints(parse_input({std::string(text.substr(0, mark))}),
                                        {{std::string(text.substr(mark + 1))}})};
  }
  const std::vector<std::string_view> samples = split(text.substr(0, 120), '|');
  return guess_description({samples.begin(), samples.end()});
}

void use(const Description& description, std::uint64_t seed) {
  as_yaml(description.format);
  const Generator generator = description.generator();
  for (const std::uint64_t wish : {1, 3, 20}) {
    const auto size = static_cast<std::int64_t>(
        std::clamp(wish, generator.sizes.min, std::max(generator.sizes.min, generator.sizes.max)));
    if (size > 20) return;
    const std::string input = generate_input(generator.family_in_turn(seed + wish), size, seed, "");
    if (first_violation(description.format, input, Formatting::exact)) std::abort();
  }
}

}  // namespace
}  // namespace plegma::input_format

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const auto description =
        plegma::input_format::description_in({reinterpret_cast<const char*>(data), size});
    if (description) plegma::input_format::use(*description, size);
  } catch (const plegma::Error&) {
    return 0;  // a refusal is a right answer
  }
  return 0;
}
