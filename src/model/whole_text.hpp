// Reads a text as any editor may have saved it.
#pragma once

#include <string>

#include "model/text_window.hpp"

namespace plegma {

/// Its first `most` bytes, without UTF-16 or a byte-order mark.
inline std::string read_decoded(Source& source, std::size_t most = SIZE_MAX) {
  std::string text;
  TextWindow window(source, Formatting::forgiving);
  do {
    text += window.unread().substr(0, most - text.size());
    window.consume(window.unread().size());
  } while (text.size() < most && (window.refill() || !window.unread().empty()));
  return text;
}

/// Every line ends with one LF, the last too, and no DOS end-of-file mark follows.
inline std::string with_plain_line_ends(std::string text) {
  if (text.ends_with('\x1A')) text.pop_back();
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    const bool is_return = text[at] == '\r';
    if (!is_return || text[at + 1] != '\n') text[kept++] = is_return ? '\n' : text[at];
  }
  text.resize(kept);
  if (!text.empty() && text.back() != '\n') text += '\n';
  return text;
}

}  // namespace plegma
