#include "util/pattern.hpp"

#include <charconv>
#include <memory>

#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<Captures> match_line(std::string_view line, std::string_view pattern) {
  constexpr std::string_view kSlot = "{}";
  Captures captures;
  for (bool follows_slot = false;; follows_slot = true) {
    const std::size_t slot = pattern.find(kSlot);
    const std::string_view literal = pattern.substr(0, slot);
    const std::size_t at = follows_slot && pattern.empty() ? line.size() : line.find(literal);
    if (at == std::string_view::npos) return std::nullopt;
    if (follows_slot) captures.push_back(line.substr(0, at));
    if (slot == std::string_view::npos) return captures;
    line.remove_prefix(at + literal.size());
    pattern.remove_prefix(slot + kSlot.size());
  }
}

}  // namespace

std::optional<Captures> match(std::string_view text, std::string_view pattern) {
  for (const std::string_view line : split(text, '\n')) {
    if (std::optional<Captures> captures = match_line(line, pattern)) return captures;
  }
  return std::nullopt;
}

std::optional<std::int64_t> leading_number(std::string_view text, int base) {
  std::int64_t number = 0;
  const char* const start = std::to_address(text.begin());
  const bool is_number =
      std::from_chars(start, std::to_address(text.end()), number, base).ec == std::errc();
  return is_number ? std::optional(number) : std::nullopt;
}

}  // namespace plegma
