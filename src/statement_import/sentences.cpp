#include "statement_import/sentences.hpp"

#include "formats/names.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma::statement_import {
namespace {

/// Such as "N", "(1", "≤", "a_i" or "10^5)."
bool looks_like_formula(const std::string& word) {
  const std::vector<NameWord> parts = words_in_name(word);
  const bool is_short = !any_in(parts, [](const NameWord& part) {
    return !part.is_number() && (part.text.size() > 2 || has_greek(part.text));
  });
  return is_short &&
         !is_listed(word,
                    "a A - * an as at be by do if in is it no of on or so to up we In It If On") &&
         !word.ends_with('%');
}

class SentenceCutter {
 public:
  explicit SentenceCutter(std::vector<Sentence>& sentences) : sentences_(sentences) {}

  void cut(const Section& section) {
    kind_ = section.kind;
    start_sentence();
    is_item_ = false;
    for (const std::string_view line : split(section.text, '\n')) {
      const std::string_view text = trimmed(line);
      const bool starts_item = text.starts_with("- ") || text.starts_with("* ") ||
                               (!text.empty() && is_digit(text[0]) && text.substr(1, 2) == ". ");
      if (starts_item || text.empty() || text.starts_with("**")) {
        is_item_ = starts_item;
        start_sentence();
      }
      // Each constraint of a plain list has a line of its own.
      if (kind_ == Section::Kind::limits && !is_item_ && !ends_with_colon_) start_sentence();
      cut_line(starts_item ? text.substr(text.find(' ')) : text);
      if (!text.empty()) ends_with_colon_ = text.ends_with(':');
    }
  }

 private:
  void start_sentence() {
    if (sentences_.empty() || !sentences_.back().pieces.empty()) sentences_.push_back({kind_});
    sentences_.back().section = kind_;
    is_in_bare_formula_ = false;
  }

  void cut_line(std::string_view line) {
    bool is_formula = false;
    for (const std::string_view part : split(line, '$')) {
      if (is_formula) sentences_.back().pieces.push_back({std::string(part), true});
      is_in_bare_formula_ = false;
      for (const std::string& word : words_of(is_formula ? "" : part))
        add_word(word, line.find('$') == std::string_view::npos);
      is_formula = !is_formula;
    }
  }

  void add_word(const std::string& word, bool may_be_formula) {
    std::vector<Piece>& pieces = sentences_.back().pieces;
    const bool is_formula = (may_be_formula || is_digit(word[0])) && looks_like_formula(word);
    if (is_formula && is_in_bare_formula_) {
      pieces.back().text += " " + word;
    } else {
      pieces.push_back({is_formula ? word : folded(word), is_formula});
    }
    is_in_bare_formula_ = is_formula;
    if (word.ends_with('.') && !is_item_) start_sentence();
  }

  std::vector<Sentence>& sentences_;
  Section::Kind kind_ = Section::Kind::story;
  bool is_item_ = false;
  bool is_in_bare_formula_ = false;
  bool ends_with_colon_ = false;  // the line before
};

}  // namespace

std::size_t Sentence::find(std::string_view stems) const {
  const std::vector<std::string_view> all = split(stems, ' ');
  return std::find_if(pieces.begin(), pieces.end(),
                      [&](const Piece& piece) {
                        return !piece.is_formula && any_in(all, [&](std::string_view stem) {
                          return contains_any(piece.text, {stem});
                        });
                      }) -
         pieces.begin();
}

bool Sentence::is_partial() const {
  const auto has_sign = [&](std::string_view sign) {
    return any_in(pieces, [&](const Piece& piece) { return contains_any(piece.text, {sign}); });
  };
  if (has_sign("100%") || has_sign("100\\%")) return false;
  return section == Section::Kind::subtasks || has_sign("%") ||
         (section != Section::Kind::input && has("subtask ποπροβλημ αθμολογ βαθμοι points marks"));
}

std::vector<Sentence> sentences_of(const Page& page) {
  constexpr std::size_t kMostSentences = 1'000;
  std::vector<Sentence> sentences;
  SentenceCutter cutter(sentences);
  for (const Section& section : page.sections) {
    if (section.kind != Section::Kind::examples && section.kind != Section::Kind::output)
      cutter.cut(section);
  }
  sentences.resize(std::min(sentences.size(), kMostSentences));
  return sentences;
}

}  // namespace plegma::statement_import
