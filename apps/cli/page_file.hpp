// Saves a page that the user asked for. An earlier page of the same kind can be made again at will,
// so it alone is replaced unasked. If it has been edited since, it is first set aside.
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

bool may_replace(const CommandLine& line, const Path& page, IsEarlierPage is_earlier);

void save_page(const CommandLine& line, Console& console, const std::string& path,
               std::string_view html, IsEarlierPage is_earlier);

}  // namespace plegma::cli
