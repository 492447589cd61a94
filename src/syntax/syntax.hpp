// What the lexer and the outline need to know of a language. Each language fills one in.
#pragma once

#include "syntax/edit_rules.hpp"

namespace plegma {

/// The words by which a source uses files and other programs. `reach_of` reads them.
struct FileRules {
  std::string_view path_calls{};        // functions and types that take a file's name
  std::string_view with_path_second{};  // those of them that take it as their second argument
  std::string_view path_sources{};      // words that can give the name of a place elsewhere
  std::string_view outside_calls{};     // functions that start a program, or leave the folder
  std::string_view outside_names{};     // words that do so in any use
  /// The libraries that have no other way out. If empty, any that is not beside the source.
  std::string_view harmless_modules{};
};

struct Syntax {
  enum class Blocks { braces, keywords, indentation };

  Blocks blocks;
  std::string_view line_comment;
  std::string_view block_comments{};  // each opener and its closer, between spaces
  std::string_view long_quotes{};     // between spaces
  bool has_directives = false;
  bool has_escapes = true;
  bool has_digit_separators = false;
  bool ignores_case = false;
  EditRules edit_rules{};
  FileRules file_rules{};
};

}  // namespace plegma
