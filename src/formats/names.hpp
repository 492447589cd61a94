// File names and people's names, compared as people read them: by whole words, whatever their
// letter case, accents and Unicode form. All names here are in UTF-8; a bad byte reads as a
// separator.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

/// In NFC. macOS writes an accent as a character of its own.
std::string composed(std::string_view name);

/// In lower case and without accents, to sort and match by.
std::string folded(std::string_view name);

/// A run of letters, in any script, or of digits.
struct NameWord {
  std::size_t begin;  // in bytes
  std::size_t end;
  std::string text;  // folded

  bool is_number() const;
};

/// A capital after a small letter starts a word too: "myTest_2" has "my", "test" and "2".
std::vector<NameWord> words_in_name(std::string_view name);

bool has_word(std::string_view name, std::string_view list);

/// The last run of whole words that spells `phrase`, as one word: "Cars on ice" spells "carsOnIce".
std::optional<NameWord> find_phrase(std::string_view name, std::string_view phrase);

/// Runs of digits compare as numbers, so that 2 comes before 10.
bool is_naturally_before(std::string_view first, std::string_view second);

/// Without what an editor or a browser added: "a.py" for "a.py.txt" and for "a.py.py".
std::string without_added_extension(const std::string& file_name);

/// What systems, editors and build tools leave behind: a file or a folder that nobody wrote.
bool is_clutter(std::string_view name);

/// A file that a compiler makes, or in which an editor keeps a project.
bool is_project_file(std::string_view name);

/// Whether it names one ordinary file in the current folder, and is safe to print and to quote.
bool is_plain_file_name(std::string_view name);

/// Safe to print. Past `most`, it only says how many more there are.
std::string list_of_names(const std::vector<std::string>& names, std::size_t most);

}  // namespace plegma
