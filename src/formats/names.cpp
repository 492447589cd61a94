#include "formats/names.hpp"

#include <utf8proc.h>

#include <cstdint>
#include <cstdlib>
#include <memory>

#include "platform/files.hpp"
#include "util/lookup.hpp"
#include "util/path.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::string mapped(std::string_view name, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                   &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string(name) : std::string(reinterpret_cast<const char*>(result), size);
}

enum class CharacterKind { separator, digit, capital, letter, accent };

CharacterKind kind_of_character(char32_t code) {
  if (code >= '0' && code <= '9') return CharacterKind::digit;
  if (code == kBadByte) return CharacterKind::separator;
  const std::string_view category = utf8proc_category_string(static_cast<utf8proc_int32_t>(code));
  if (category == "Lu") return CharacterKind::capital;
  if (category.starts_with('L')) return CharacterKind::letter;
  return category.starts_with('M') ? CharacterKind::accent : CharacterKind::separator;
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

std::string composed(std::string_view name) {
  return mapped(name, UTF8PROC_COMPOSE);
}

std::string folded(std::string_view name) {
  // In two steps, as folding the case can itself bring out an accent.
  return mapped(mapped(name, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD),
                UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

bool NameWord::is_number() const {
  return !text.empty() && is_digit(text.front());
}

std::vector<NameWord> words_in_name(std::string_view name) {
  using enum CharacterKind;
  std::vector<NameWord> words;
  CharacterKind last = separator;
  for (std::size_t at = 0; at < name.size();) {
    const auto [code, bytes] = character_at(name, at);
    CharacterKind kind = kind_of_character(code);
    if (kind == accent) kind = last;
    if (kind != separator) {
      if (kind != last && (last != capital || kind != letter)) words.push_back({at, at, {}});
      words.back().end = at + bytes;
    }
    last = kind;
    at += bytes;
  }
  for (NameWord& word : words) word.text = folded(name.substr(word.begin, word.end - word.begin));
  return words;
}

bool has_word(std::string_view name, std::string_view list) {
  return any_in(words_in_name(name),
                [&](const NameWord& word) { return is_listed(word.text, list); });
}

std::optional<NameWord> find_phrase(std::string_view name, std::string_view phrase) {
  std::string wanted;
  for (const NameWord& word : words_in_name(phrase)) wanted += word.text;
  const std::vector<NameWord> words = words_in_name(name);
  for (std::size_t first = words.size(); first-- > 0;) {
    std::string spelled;
    for (std::size_t last = first; last < words.size() && spelled.size() < wanted.size(); ++last) {
      spelled += words[last].text;
      if (spelled == wanted) return NameWord{words[first].begin, words[last].end, spelled};
    }
  }
  return std::nullopt;
}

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

std::string without_added_extension(const std::string& file_name) {
  const Path shorter = Path(file_name).stem();
  const std::string last = lower_case(Path(file_name).extension());
  const bool is_added =
      shorter.has_extension() && (last == ".txt" || last == lower_case(shorter.extension()));
  return is_added ? shorter.text() : file_name;
}

bool is_clutter(std::string_view name) {
  const std::string lower = lower_case(std::string(name));
  return lower.starts_with('.') || lower.ends_with('~') || lower.starts_with("~$") ||
         lower.starts_with("cmake-build-") || lower.starts_with("tempcoderunnerfile.") ||
         lower.ends_with(":zone.identifier") || lower.ends_with(".dsym") ||
         is_listed(lower,
                   "__macosx thumbs.db desktop.ini __pycache__ cmakefiles node_modules venv");
}

bool is_project_file(std::string_view name) {
  const Path lower = lower_case(std::string(name));
  return is_listed(lower.text(), "a.out makefile cmakelists.txt") ||
         is_listed(lower.extension().text(),
                   ".exe .o .obj .class .pyc .ppu .gch .cbp .layout .depend .dev .sln "
                   ".vcxproj .filters .user .pdb .iml .lpi .lps");
}

bool is_plain_file_name(std::string_view name) {
  constexpr std::size_t kLongest = 100;
  return !name.empty() && name.size() <= kLongest && printable(name) == name &&
         name.find_first_of(R"(/\:*?"<>|')") == std::string_view::npos && !name.starts_with('.') &&
         !name.ends_with('.') && trimmed(name) == name && storable_name(std::string(name)) == name;
}

std::string list_of_names(const std::vector<std::string>& names, std::size_t most) {
  std::string list;
  for (std::size_t index = 0; index < std::min(names.size(), most); ++index)
    list += (index == 0 ? "" : ", ") + abridged(names[index], 100);
  return names.size() > most ? list + " (+" + std::to_string(names.size() - most) + ")" : list;
}

}  // namespace plegma
