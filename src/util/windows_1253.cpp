// The C library's iconv cannot do this in a static program, as it loads its tables at run time.
#include "util/windows_1253.hpp"

#include <array>

#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

char32_t code_of(unsigned char byte) {
  // Bytes 80 to BF. FFFD stands for an unused one.
  constexpr std::array<char16_t, 64> kSigns{
      0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0xFFFD, 0x2030, 0xFFFD,
      0x2039, 0xFFFD, 0xFFFD, 0xFFFD, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0xFFFD, 0x2122, 0xFFFD, 0x203A, 0xFFFD, 0xFFFD, 0xFFFD, 0xFFFD, 0x00A0,
      0x0385, 0x0386, 0x00A3, 0x00A4, 0x00A5, 0x00A6, 0x00A7, 0x00A8, 0x00A9, 0xFFFD, 0x00AB,
      0x00AC, 0x00AD, 0x00AE, 0x2015, 0x00B0, 0x00B1, 0x00B2, 0x00B3, 0x0384, 0x00B5, 0x00B6,
      0x00B7, 0x0388, 0x0389, 0x038A, 0x00BB, 0x038C, 0x00BD, 0x038E, 0x038F};
  if (byte < 0x80) return byte;
  if (byte < 0xC0) return kSigns[byte - 0x80];
  return byte == 0xD2 || byte == 0xFF ? 0xFFFD : byte - 0xC0 + U'ΐ';
}

}  // namespace

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).bytes) {
    if (character_at(text, at).code == kBadByte) return false;
  }
  return true;
}

std::string as_utf8(std::string_view text) {
  std::string converted;
  for (const std::string_view line : split(text, '\n')) {
    if (is_utf8(line)) {
      converted += line;
    } else {
      for (const char byte : line) append_utf8(converted, code_of(byte));
    }
    converted += '\n';
  }
  if (!text.empty() && !text.ends_with('\n')) converted.pop_back();
  return converted;
}

}  // namespace plegma
