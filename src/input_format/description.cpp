#include "input_format/description.hpp"

#include "input_format/generating.hpp"
#include "input_format/reader.hpp"

namespace plegma::input_format {

const Format* Description::reading_of(std::string_view input) const {
  if (!first_violation(format, input)) return &format;
  for (const WiderReading& reading : wider) {
    if (!first_violation(reading.format, input)) return &reading.format;
  }
  return nullptr;
}

Generator Description::generator() const {
  Generator generator = generator_for(format, samples);
  if (!has_limits) generator.largest.clear();
  for (const WiderReading& reading : wider) {
    Family family = generator_for(reading.format, samples).families.front();
    family.name = "wider";
    generator.wider_families.push_back(std::move(family));
  }
  if (wider.empty()) return generator;
  generator.departure_of = [copy = *this](std::string_view input) -> std::optional<Text> {
    const Format* const reading = copy.reading_of(input);
    for (const WiderReading& each : copy.wider) {
      if (reading == &each.format) return each.departure;
    }
    return std::nullopt;
  };
  return generator;
}

}  // namespace plegma::input_format
