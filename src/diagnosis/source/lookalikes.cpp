#include "diagnosis/source/lookalikes.hpp"

#include "util/unicode.hpp"
#include "util/windows_1253.hpp"

namespace plegma {

std::optional<Lookalike> hidden_greek_in(std::string_view text) {
  // The last is the Greek question mark.
  constexpr std::u32string_view kGreek = U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορτυχ\u037E";
  constexpr std::string_view kLatin = "ABEZHIKMNOPTYXaikvoptux;";
  const std::string utf8 = as_utf8(text);
  std::optional<Lookalike> first;
  for (std::size_t at = 0; at < utf8.size();) {
    const auto [code, bytes] = character_at(utf8, at);
    const std::size_t twin = kGreek.find(code);
    if (bytes > 1 && twin == std::u32string_view::npos) return std::nullopt;
    if (bytes > 1 && !first) first = Lookalike{utf8.substr(at, bytes), kLatin[twin]};
    at += bytes;
  }
  return first;
}

}  // namespace plegma
