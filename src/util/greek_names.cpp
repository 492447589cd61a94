#include "util/greek_names.hpp"

#include "util/unicode.hpp"
#include "util/windows_1253.hpp"

namespace plegma {
namespace {

char32_t code_in_737(unsigned char byte) {
  constexpr std::u16string_view kFrom80 = u"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρσςτυφχψ";
  constexpr std::u16string_view kFromE0 = u"ωάέήϊίόύϋώΆΈΉΊΌΎΏ±≥≤ΪΫ";
  if (byte < 0x80) return byte;
  if (byte < 0x80 + kFrom80.size()) return kFrom80[byte - 0x80];
  return byte >= 0xE0 && byte < 0xE0 + kFromE0.size() ? kFromE0[byte - 0xE0] : 0xFFFD;
}

int greek_letters_in(std::string_view text) {
  int letters = 0;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).bytes)
    letters += is_greek_letter(character_at(text, at).code) ? 1 : 0;
  return letters;
}

}  // namespace

std::string name_as_utf8(std::string_view name) {
  std::string from_1253 = as_utf8(name);
  if (from_1253 == name) return from_1253;
  std::string from_737;
  for (const char byte : name) append_utf8(from_737, code_in_737(byte));
  return greek_letters_in(from_1253) > greek_letters_in(from_737) ? from_1253 : from_737;
}

}  // namespace plegma
