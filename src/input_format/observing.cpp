#include "input_format/observing.hpp"

#include "input_format/reader.hpp"

namespace plegma::input_format {

std::vector<Observed> observe(const Format& format, const std::vector<std::string>& samples) {
  std::vector<Observed> all(format.variables.size());
  const Listener listener{[&](VariableId id, const Cell& cell) {
    const Bounds known = all[id].bounds.value_or(Bounds{cell.units, cell.units});
    all[id].bounds = {std::min(known.low, cell.units), std::max(known.high, cell.units)};
    if (format.variables[id].kind != Variable::Kind::word) return;
    for (std::size_t at = 0; at < cell.text.size(); at += character_at(cell.text, at).bytes)
      all[id].letters.emplace(cell.text.substr(at, character_at(cell.text, at).bytes));
  }};
  for (const std::string& sample : samples) {
    if (!first_violation(format, sample))
      first_violation(format, sample, Formatting::forgiving, listener);
  }
  return all;
}

std::int64_t rounded_up(std::int64_t value) {
  std::int64_t unit = 1;
  while (value / unit >= 10) unit *= 10;
  return value > Bounds::kNoLimit - unit ? value : (value + unit - 1) / unit * unit;
}

bool fits_all(const Format& format, const std::vector<std::string>& samples) {
  return !any_in(samples,
                 [&](const auto& each) { return first_violation(format, each).has_value(); });
}

bool add_if_samples_agree(Format& format, const std::string& constraint, Standing standing,
                          const std::vector<std::string>& samples) {
  Format changed = format;
  try {
    add_constraints(changed, {{constraint}}, standing);
  } catch (const InputError&) {
    return false;
  }
  if (!fits_all(changed, samples)) return false;
  format = std::move(changed);
  return true;
}

}  // namespace plegma::input_format
