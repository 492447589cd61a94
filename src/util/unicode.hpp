// The little of UTF-8 that reading pasted text and showing it safely needs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace plegma {

/// Stands for a byte that is not part of well-formed UTF-8.
constexpr char32_t kBadByte = 0xFFFFFFFF;

struct Character {
  char32_t code;
  std::size_t bytes;
};

inline Character non_ascii_at(std::string_view text, std::size_t at) {
  const auto lead = static_cast<unsigned char>(text[at]);
  const std::size_t bytes = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC2 || lead > 0xF4 || at + bytes > text.size()) return {kBadByte, 1};
  char32_t code = lead & (0x7FU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<unsigned char>(text[at + i]);
    if ((next & 0xC0) != 0x80) return {kBadByte, 1};
    code = code << 6 | (next & 0x3FU);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (overlong || surrogate || code > 0x10FFFF) return {kBadByte, 1};
  return {code, bytes};
}

/// The character that starts at `at`, which must lie inside `text`.
inline Character character_at(std::string_view text, std::size_t at) {
  const auto lead = static_cast<unsigned char>(text[at]);
  return lead < 0x80 ? Character{lead, 1} : non_ascii_at(text, at);
}

/// The start of the UTF-8 character that the byte at `at` is part of.
inline std::size_t character_start(std::string_view text, std::size_t at) {
  for (int steps = 0; steps < 3 && at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80; ++steps)
    --at;
  return at;
}

constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

constexpr bool is_latin_letter(char32_t code) {
  return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

constexpr bool is_greek_letter(char32_t code) {
  return code >= 0x386 && code <= 0x3CE && code != 0x387;
}

constexpr bool is_line_end(char32_t code) {
  return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

/// Unicode's white space, less the line ends.
constexpr bool is_space(char32_t code) {
  if (code < 0x80) return code == ' ' || code == '\t' || code == '\v' || code == '\f';
  return code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
         code == 0x205F || code == 0x3000;
}

/// Joiners, direction marks, the soft hyphen and the byte-order mark.
constexpr bool is_zero_width(char32_t code) {
  return code == 0xAD || code == 0x61C || code == 0x180E || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

/// Whether a terminal could take this for a command.
constexpr bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == kBadByte;
}

inline std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += character_at(text, at).bytes) ++count;
  return count;
}

inline bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    if (next.code == kBadByte) return false;
    at += next.bytes;
  }
  return true;
}

inline std::string without_zero_width(std::string_view text) {
  std::string visible;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    if (!is_zero_width(next.code)) visible += text.substr(at, next.bytes);
    at += next.bytes;
  }
  return visible;
}

/// Well-formed UTF-8 that is safe on a terminal: whatever cannot be seen is shown as an escape.
inline std::string printable(std::string_view text) {
  const auto hex = [](char32_t value, int digits) {
    std::string text_in_hex;
    while (digits-- > 0) text_in_hex += "0123456789ABCDEF"[value >> (4 * digits) & 15];
    return text_in_hex;
  };
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = character_at(text, at);
    if (code == '\t' || code == '\r') {
      shown += code == '\t' ? "\\t" : "\\r";
    } else if (bytes == 1 && is_control(code)) {
      shown += "\\x" + hex(static_cast<unsigned char>(text[at]), 2);
    } else if (bytes > 1 &&
               (is_control(code) || is_zero_width(code) || is_space(code) || is_line_end(code))) {
      shown += "\\u" + hex(code, 4);
    } else {
      shown += text.substr(at, bytes);
    }
    at += bytes;
  }
  return shown;
}

inline std::string_view first_characters(std::string_view text, std::size_t most) {
  std::size_t end = 0;
  for (; end < text.size() && most > 0; --most) end += character_at(text, end).bytes;
  return text.substr(0, end);
}

/// The first `most` characters of `text`, printable, with "..." if there were more.
inline std::string abridged(std::string_view text, std::size_t most) {
  const std::string_view start = first_characters(text, most);
  return printable(start) + (start.size() < text.size() ? "..." : "");
}

/// A piece of the user's text, for a message.
inline std::string quote(std::string_view text) {
  return "'" + abridged(text, 40) + "'";
}

}  // namespace plegma
