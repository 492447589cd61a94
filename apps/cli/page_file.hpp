// Saves a page that the user asked for. An earlier page of the same kind can be made again at will,
// so it alone is replaced unasked.
#pragma once

#include "cli/common_options.hpp"
#include "platform/saving.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {

constexpr Option kHandout{
    "html",
    "FILE",
    {"write a page that works offline and prints on A4, instead of text",
     "γράφει μια σελίδα που λειτουργεί χωρίς σύνδεση και τυπώνεται σε A4, αντί για κείμενο"}};

/// Tells a kind of page by the first bytes of a file.
using IsEarlierPage = bool (*)(std::string_view start);

inline bool may_replace(const CommandLine& line, const Path& page, IsEarlierPage is_earlier) {
  std::error_code unused;
  return line.has(kForce) ||
         (std::filesystem::is_regular_file(page, unused) && is_earlier(read_file(page, 100)));
}

inline void save_page(const CommandLine& line, Console& console, const std::string& path,
                      std::string_view html, IsEarlierPage is_earlier) {
  save_file(path, html, may_replace(line, path, is_earlier));
  console.note(
      say({"Open {0} in a browser.", "Άνοιξε το {0} σε έναν περιηγητή."}, printable(path)));
}

}  // namespace plegma::cli
