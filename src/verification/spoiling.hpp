// Ways to spoil a right text, and a trial of whether a checker or a validator notices each of them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "util/message.hpp"

namespace plegma {

struct Spoiling {
  Phrase name;
  std::vector<std::string> (*apply)(std::string_view text);  // which has a word
  bool is_surely_wrong = true;
};

std::size_t start_of_last_word(std::string_view text);

/// Each gives the spoilt texts, or none if it does not apply.
std::vector<std::string> emptied(std::string_view text);
std::vector<std::string> made_nonsense(std::string_view text);
std::vector<std::string> with_first_word_changed(std::string_view text);
std::vector<std::string> with_last_word_changed(std::string_view text);
std::vector<std::string> without_last_word(std::string_view text);
std::vector<std::string> with_more_words(std::string_view text);

/// Any one spoilt text may happen to be right too, so each way need be rejected on only one.
class SpoilingTrial {
 public:
  explicit SpoilingTrial(std::span<const Spoiling> ways) : ways_(ways), states_(ways.size()) {}

  /// Tries the ways that have not been rejected yet, each on up to 20 texts.
  void try_on(std::string_view right, const std::function<bool(const std::string&)>& rejects);

  std::size_t tried() const;
  /// The ways that were tried, and never rejected.
  std::vector<const Spoiling*> accepted() const;

 private:
  struct State {
    int tries = 0;
    bool is_rejected = false;
  };

  std::span<const Spoiling> ways_;
  std::vector<State> states_;
};

}  // namespace plegma
