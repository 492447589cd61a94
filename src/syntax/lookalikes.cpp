#include "syntax/lookalikes.hpp"

#include "util/unicode.hpp"

namespace plegma {

std::optional<Lookalike> hidden_greek_in(std::string_view text) {
  // The last is the Greek question mark.
  constexpr std::u32string_view kGreek = U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορτυχ\u037E";
  constexpr std::string_view kLatin = "ABEZHIKMNOPTYXaikvoptux;";

  std::optional<Lookalike> first;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = character_at(text, at);
    const std::size_t twin = kGreek.find(code);
    if (bytes > 1 && twin == std::u32string_view::npos) return std::nullopt;
    if (bytes > 1 && !first) first = Lookalike{std::string(text.substr(at, bytes)), kLatin[twin]};
    at += bytes;
  }
  return first;
}

}  // namespace plegma
