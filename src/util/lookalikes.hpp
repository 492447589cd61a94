// Greek letters that look like Latin ones, which a forgotten keyboard layout lets in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "util/unicode.hpp"

namespace plegma {

/// The Latin letter that this one looks like, or 0. The Greek question mark gives a semicolon.
inline char latin_twin_of(char32_t code) {
  constexpr std::u32string_view kGreek = U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορτυχ\u037E";
  constexpr std::string_view kLatin = "ABEZHIKMNOPTYXaikvoptux;";
  const std::size_t twin = kGreek.find(code);
  return twin == std::u32string_view::npos ? '\0' : kLatin[twin];
}

struct Lookalike {
  std::string greek;
  char latin;
};

/// The first Greek letter in a text that reads as Latin, such as "ΝO". Nothing if the text has a
/// Greek letter that looks like no Latin one.
inline std::optional<Lookalike> hidden_greek_in(std::string_view text) {
  std::optional<Lookalike> first;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = character_at(text, at);
    if (bytes > 1 && latin_twin_of(code) == '\0') return std::nullopt;
    if (bytes > 1 && !first)
      first = Lookalike{std::string(text.substr(at, bytes)), latin_twin_of(code)};
    at += bytes;
  }
  return first;
}

/// Such a text in Latin letters. Any other stays as it is.
inline std::string as_latin(std::string text) {
  while (const std::optional<Lookalike> twin = hidden_greek_in(text))
    text.replace(text.find(twin->greek), twin->greek.size(), 1, twin->latin);
  return text;
}

}  // namespace plegma
