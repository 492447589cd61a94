// What all pages are made with. Their styles and scripts are in web/.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/replay.hpp"
#include "util/embedded.hpp"

namespace plegma {

std::string joined_files(EmbeddedFiles files, const std::vector<std::string_view>& paths);

// These three are for the writers of trees: Markdown, formulas and figures. A page has a template.

/// Safe between tags, and in an attribute between double quotes.
std::string escaped(std::string text);

/// `attributes` starts with a space. An element ends its line, unless it is inline.
std::string inline_element(std::string_view tag, std::string_view inside,
                           std::string_view attributes = {});
std::string element(std::string_view tag, std::string_view inside,
                    std::string_view attributes = {});

/// JSON for a script to read.
std::string data_element(std::string_view id, std::string json);

/// Its name in web/board.css.
std::string_view class_of(replay::Role role);

struct PageParts {
  std::string_view kind;  // a word by which a later command knows the file
  std::string title;
  std::vector<std::string_view> styles;   // after palette.css
  std::vector<std::string_view> scripts;  // joined into one module
};

/// One file that can load nothing else.
std::string whole_page(const PageParts& parts, std::string_view body, Language language);

/// Whether a file that starts with these bytes was written by `whole_page`, as this kind.
bool is_page_of_kind(std::string_view kind, std::string_view start);

}  // namespace plegma
