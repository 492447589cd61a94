// Compares an output with an answer token by token, as Kattis's default output validator does.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "util/message.hpp"
#include "util/unicode.hpp"

namespace plegma {

struct TokenRules {
  /// Which line breaks must be the answer's. Those at the very end never count.
  enum class Lines { any, but_blank_ones, exact };

  bool minds_case = false;
  bool minds_spaces = false;
  // With either, a number in the answer matches any that is within that of it. Negative is none.
  double absolute_tolerance = -1;
  double relative_tolerance = -1;
  // Kattis has none of the rest.
  bool reads_first_line_only = false;
  bool knows_greek_case = false;  // where case does not count
  bool forgives_digits = false;   // as `differs_only_in_digits` does
  Lines lines = Lines::any;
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

/// Whether two numbers are one real number, written with more or fewer digits: "1.67" and "1.6667",
/// or "5" and "5.000". Two whole numbers never are.
inline bool differs_only_in_digits(std::string_view given, std::string_view right) {
  constexpr double kNoise = 1e-6;         // in the last digits of a real answer
  constexpr double kLargestExact = 1e15;  // of the whole numbers that a double tells apart
  const std::optional<double> own = parse_decimal(given);
  const std::optional<double> number = parse_decimal(right);
  if (!own || !number) return false;
  const auto decimals = [](std::string_view token) {
    const std::size_t point = token.find('.');
    const bool is_plain =
        point != std::string_view::npos && token.find_first_of("eE") == std::string_view::npos;
    return is_plain ? static_cast<int>(token.size() - point - 1) : 0;
  };
  const double error = std::abs(*own - *number);
  if (right.find_first_of(".eE") == std::string_view::npos)
    return decimals(given) > 0 && error <= kNoise && std::abs(*number) < kLargestExact;
  // With one decimal, "0.5" is more likely exact than a rounded "0.54".
  const int fewest = std::min(decimals(given), decimals(right));
  const bool is_rounded = fewest >= 2 && decimals(given) != decimals(right) &&
                          error <= 0.500001 * std::pow(10.0, -fewest);
  // A whole part that differs is no matter of digits, however large the number is.
  return is_rounded || error <= std::min(kNoise * std::max(1.0, std::abs(*number)), 0.5);
}

/// A capital has no accent in Greek, and σ has a form for a word's end, so those do not count
/// either.
inline char32_t without_case(char32_t code, bool knows_greek) {
  if (code >= 'A' && code <= 'Z') return code | 0x20;
  if (!knows_greek) return code;
  constexpr std::u32string_view kMarked = U"άέήίόύώϊϋΐΰςΆΈΉΊΌΎΏΪΫ";
  constexpr std::u32string_view kUnmarked = U"αεηιουωιυιυσαεηιουωιυ";
  if (const std::size_t marked = kMarked.find(code); marked != std::u32string_view::npos)
    return kUnmarked[marked];
  return code >= U'Α' && code <= U'Ω' ? code + (U'α' - U'Α') : code;
}

/// With the blank lines above it.
inline std::string_view first_line_of(std::string_view text) {
  return text.substr(0, text.find('\n', text.find_first_not_of(" \t\r\n")));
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
  if (rules.forgives_digits && differs_only_in_digits(given, right)) return true;
  if (rules.minds_case || given.size() != right.size()) return false;
  // The two cases of a letter have as many bytes.
  for (std::size_t at = 0; at < given.size();) {
    const auto [code, bytes] = character_at(given, at);
    const bool is_same = given.substr(at, bytes) == right.substr(at, bytes) ||
                         (code != kBadByte &&
                          without_case(code, rules.knows_greek_case) ==
                              without_case(character_at(right, at).code, rules.knows_greek_case));
    if (!is_same) return false;
    at += bytes;
  }
  return true;
}

/// Whether two stretches of white space, each before a token, break the line alike.
inline bool breaks_match(std::string_view given, std::string_view right, bool is_at_start,
                         TokenRules::Lines lines) {
  if (lines == TokenRules::Lines::exact) {
    return std::count(given.begin(), given.end(), '\n') ==
           std::count(right.begin(), right.end(), '\n');
  }
  const auto has_break = [](std::string_view gap) {
    return gap.find_first_of("\r\n") != std::string_view::npos;
  };
  return lines == TokenRules::Lines::any || is_at_start || has_break(given) == has_break(right);
}

inline std::optional<Text> mistake_in_gap(std::string_view given, std::string_view right,
                                          const TokenRules& rules, bool is_at_start,
                                          bool is_before_tokens) {
  if (rules.minds_spaces && given != right) {
    return say({"the white space is not the same as in the answer",
                "τα κενά δεν είναι ίδια με εκείνα της απάντησης"});
  }
  if (!is_before_tokens || breaks_match(given, right, is_at_start, rules.lines))
    return std::nullopt;
  return say({"the line breaks are not the same as in the answer",
              "οι αλλαγές σειράς δεν είναι ίδιες με εκείνες της απάντησης"});
}

struct TokenMistake {
  std::size_t place;  // in the output
  Text reason;
};

inline std::optional<TokenMistake> compare_tokens(std::string_view output, std::string_view answer,
                                                  const TokenRules& rules) {
  if (rules.reads_first_line_only) {
    output = first_line_of(output);
    answer = first_line_of(answer);
  }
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
  const auto name_of = [&](std::string_view token, std::size_t skipped) {
    if (token.empty() && rules.reads_first_line_only)
      return say({"the end of the line", "το τέλος της σειράς"});
    if (token.empty()) return say({"the end of the output", "το τέλος της εξόδου"});
    return to_text(quote((skipped > 0 ? "..." : "") + std::string(token.substr(skipped, 200))));
  };
  for (bool is_at_start = true; !output.empty() || !answer.empty(); is_at_start = false) {
    const std::string_view gap = take(output, true);
    const std::string_view right_gap = take(answer, true);
    const bool is_before_tokens = !output.empty() && !answer.empty();
    if (std::optional<Text> reason =
            mistake_in_gap(gap, right_gap, rules, is_at_start, is_before_tokens))
      return mistake(gap, *reason);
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
