#include "verification/spoiling.hpp"

#include "model/token_checker.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";

/// A number stays one, so that a checker can read it, and is moved past any tolerance.
std::vector<std::string> with_word_changed(std::string_view text, std::size_t start) {
  const std::size_t end = std::min(text.find_first_of(kWhiteSpace, start), text.size());
  const std::string word(text.substr(start, end - start));
  std::vector<std::string> words{word + "x", std::string(word.size(), word[0] == 'x' ? 'y' : 'x')};
  if (parse_decimal(word)) {
    const std::string digits = word.substr(word[0] == '-' || word[0] == '+' ? 1 : 0);
    words = {"7654" + digits, "-7654" + digits};
  }
  for (std::string& each : words)
    each = std::string(text.substr(0, start)).append(each).append(text.substr(end));
  return words;
}

}  // namespace

std::size_t start_of_last_word(std::string_view text) {
  return text.find_last_of(kWhiteSpace, text.find_last_not_of(kWhiteSpace)) + 1;
}

std::vector<std::string> emptied(std::string_view /*text*/) {
  return {""};
}

std::vector<std::string> made_nonsense(std::string_view /*text*/) {
  return {"q$z\x01 (?\n"};
}

std::vector<std::string> with_first_word_changed(std::string_view text) {
  return with_word_changed(text, text.find_first_not_of(kWhiteSpace));
}

std::vector<std::string> with_last_word_changed(std::string_view text) {
  return with_word_changed(text, start_of_last_word(text));
}

std::vector<std::string> without_last_word(std::string_view text) {
  const std::string_view start = text.substr(0, start_of_last_word(text));
  const std::size_t end = start.find_last_not_of(kWhiteSpace);
  if (end == std::string_view::npos) return {};
  return {std::string(start.substr(0, end + 1)) + "\n"};
}

std::vector<std::string> with_more_words(std::string_view text) {
  return {std::string(text) + (text.ends_with('\n') ? "7654\n" : "\n7654\n")};
}

void SpoilingTrial::try_on(std::string_view right,
                           const std::function<bool(const std::string&)>& rejects) {
  constexpr int kMostTries = 20;
  if (right.find_first_not_of(kWhiteSpace) == std::string_view::npos) return;
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    State& state = states_[way];
    if (state.is_rejected || state.tries >= kMostTries) continue;
    const std::vector<std::string> spoilt = ways_[way].apply(right);
    state.tries += spoilt.empty() ? 0 : 1;
    state.is_rejected = any_in(spoilt, std::cref(rejects));
  }
}

std::size_t SpoilingTrial::tried() const {
  return std::count_if(states_.begin(), states_.end(),
                       [](const State& state) { return state.tries > 0; });
}

std::vector<const Spoiling*> SpoilingTrial::accepted() const {
  std::vector<const Spoiling*> accepted;
  for (std::size_t way = 0; way < ways_.size(); ++way) {
    if (states_[way].tries > 0 && !states_[way].is_rejected) accepted.push_back(&ways_[way]);
  }
  return accepted;
}

}  // namespace plegma
