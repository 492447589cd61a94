// Compares an output with an answer token by token, as Kattis's default output validator does.
#pragma once

#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "util/message.hpp"
#include "util/unicode.hpp"

namespace plegma {

struct TokenRules {
  bool minds_case = false;
  bool minds_spaces = false;
  // With either, a number in the answer matches any that is within that of it. Negative is none.
  double absolute_tolerance = -1;
  double relative_tolerance = -1;
};

/// Decimal, with or without an exponent. "nan", "inf" and "0x1" are words.
inline std::optional<double> parse_decimal(std::string_view token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

inline bool tokens_match(std::string_view given, std::string_view right, const TokenRules& rules) {
  if (given == right) return true;
  const bool has_tolerance = rules.absolute_tolerance >= 0 || rules.relative_tolerance >= 0;
  if (const auto number = has_tolerance ? parse_decimal(right) : std::nullopt) {
    const std::optional<double> other = parse_decimal(given);
    if (!other) return false;
    const double error = std::abs(*other - *number);
    return error <= rules.absolute_tolerance ||
           (rules.relative_tolerance >= 0 && error <= rules.relative_tolerance * std::abs(*number));
  }
  if (rules.minds_case || given.size() != right.size()) return false;
  const auto lowered = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte; };
  for (std::size_t at = 0; at < given.size(); ++at) {
    if (lowered(given[at]) != lowered(right[at])) return false;
  }
  return true;
}

struct TokenMistake {
  std::size_t place;  // in the output
  Text reason;
};

inline std::optional<TokenMistake> compare_tokens(std::string_view output, std::string_view answer,
                                                  const TokenRules& rules) {
  const auto take = [](std::string_view& text, bool white_space) {
    std::size_t length = 0;
    while (length < text.size() &&
           (text[length] == ' ' || (text[length] >= '\t' && text[length] <= '\r')) == white_space)
      ++length;
    text.remove_prefix(length);
    return std::string_view(text.data() - length, length);
  };
  const auto mistake = [whole = output](std::string_view part, const Text& what) {
    const auto place = static_cast<std::size_t>(part.data() - whole.data());
    std::size_t line = 1;
    for (const char byte : whole.substr(0, place)) line += byte == '\n' ? 1 : 0;
    return TokenMistake{place, say({"line {0}: {1}", "σειρά {0} της εξόδου: {1}"}, line, what)};
  };
  const auto name_of = [](std::string_view token, std::size_t skipped) {
    if (token.empty()) return say({"the end of the output", "το τέλος της εξόδου"});
    return to_text(quote((skipped > 0 ? "..." : "") + std::string(token.substr(skipped, 200))));
  };
  while (!output.empty() || !answer.empty()) {
    const std::string_view gap = take(output, true);
    if (take(answer, true) != gap && rules.minds_spaces) {
      return mistake(gap, say({"the white space is not the same as in the answer",
                               "τα κενά δεν είναι ίδια με εκείνα της απάντησης"}));
    }
    const std::string_view given = take(output, false);
    const std::string_view right = take(answer, false);
    if (tokens_match(given, right, rules)) continue;
    // Long words are shown from a little before their first difference.
    std::size_t same = 0;
    while (same < given.size() && same < right.size() && given[same] == right[same]) ++same;
    const std::size_t skipped = same > 30 ? character_start(right, same - 12) : 0;
    return mistake(given, say({"expected {0}, found {1}", "αναμενόταν {0}, αλλά βρέθηκε {1}"},
                              name_of(right, skipped), name_of(given, skipped)));
  }
  return std::nullopt;
}

}  // namespace plegma
