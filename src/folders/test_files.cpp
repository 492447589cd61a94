#include "folders/test_files.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// Whether `text` is `word`, and then perhaps a number.
bool is_numbered(std::string_view text, std::string_view word) {
  return text.starts_with(word) &&
         text.find_first_not_of(kDigits, word.size()) == std::string_view::npos;
}

/// The path with one of `words` blanked out, if it has one after a full stop. An input and its
/// answer have the same key.
std::optional<std::string> key_by_suffix(std::string path,
                                         std::initializer_list<std::string_view> words) {
  const std::size_t name_start = path.rfind('/') + 1;
  const std::string lower = lower_case(path);
  std::size_t end = path.size();
  // The word is in the last part, or before a last one such as "1a" or "txt".
  for (int part = 0; part < 2; ++part) {
    const std::size_t dot = path.rfind('.', end - 1);
    if (dot == std::string::npos || dot <= name_start) break;
    const std::string_view suffix = std::string_view(lower).substr(dot + 1, end - dot - 1);
    for (const std::string_view word : words) {
      if (is_numbered(suffix, word)) return path.replace(dot + 1, word.size(), "*");
    }
    if (suffix != "txt" && suffix.find_first_of(kDigits) != 0) break;
    end = dot;
  }
  return std::nullopt;
}

/// The same for input0.txt, in a folder that may be named `word` too.
std::optional<std::string> key_by_prefix(const std::string& path, const std::string& word) {
  const std::size_t name_start = path.rfind('/') + 1;
  const std::string name = lower_case(path.substr(name_start));
  if (!name.ends_with(".txt") || !is_numbered(name.substr(0, name.size() - 4), word))
    return std::nullopt;
  std::string folder = "/" + path.substr(0, name_start);
  if (folder.ends_with("/" + word + "/"))
    folder.replace(folder.size() - word.size() - 1, word.size(), "*");
  return folder + "*" + name.substr(word.size());
}

std::optional<std::string> input_key(const std::string& path) {
  std::optional<std::string> key = key_by_suffix(path, {"in"});
  return key ? key : key_by_prefix(path, "input");
}

std::optional<std::string> answer_key(const std::string& path) {
  std::optional<std::string> key = key_by_suffix(path, {"out", "ans"});
  return key ? key : key_by_prefix(path, "output");
}

/// Takes a run of digits, or else one byte. A number sorts by its length and then by its digits.
std::pair<std::size_t, std::string_view> take_sort_piece(std::string_view& text) {
  std::string_view piece =
      text.substr(0, std::max<std::size_t>(text.find_first_not_of(kDigits), 1));
  text.remove_prefix(piece.size());
  if (!is_digit(piece.front())) return {piece < "0" ? 0 : SIZE_MAX, piece};
  piece.remove_prefix(std::min(piece.find_first_not_of('0'), piece.size() - 1));
  return {piece.size(), piece};
}

}  // namespace

bool is_naturally_before(std::string_view first, std::string_view second) {
  std::string_view first_rest = first;
  std::string_view second_rest = second;
  while (!first_rest.empty() && !second_rest.empty()) {
    const auto first_piece = take_sort_piece(first_rest);
    const auto second_piece = take_sort_piece(second_rest);
    if (first_piece != second_piece) return first_piece < second_piece;
  }
  return first_rest.empty() && second_rest.empty() ? first < second : first_rest.empty();
}

Text answer_without_input(const std::string& shown_path) {
  return say({"{0} is an answer, but its input is missing",
              "το {0} είναι απάντηση, αλλά λείπει η είσοδός της"},
             shown_path);
}

SortedFiles sort_test_files(std::vector<std::string> paths) {
  std::sort(paths.begin(), paths.end(), is_naturally_before);
  SortedFiles sorted;
  std::map<std::string, std::size_t> places;
  for (const std::string& path : paths) {
    const std::optional<std::string> key = input_key(path);
    if (!key) continue;
    places[*key] = sorted.tests.size();
    sorted.tests.push_back(
        {path.substr(0, path.size() - (path.ends_with(".in") ? 3 : 0)), path, {}});
  }
  for (const std::string& path : paths) {
    if (input_key(path)) continue;
    const std::optional<std::string> key = answer_key(path);
    if (!key) {
      sorted.others.push_back(path);
    } else if (places.contains(*key)) {
      sorted.tests[places[*key]].answers.push_back(path);
    } else {
      sorted.answers_without_input.push_back(path);
    }
  }
  return sorted;
}

}  // namespace plegma
