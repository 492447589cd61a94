#include "classroom/file_names.hpp"

#include "formats/names.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {

std::optional<NamedFor> problem_named_in(const std::string& stem,
                                         const std::vector<std::string>& problem_ids) {
  std::optional<NamedFor> named;
  std::size_t longest = 0;
  for (std::size_t problem = 0; problem < problem_ids.size(); ++problem) {
    const std::optional<NameWord> found = find_phrase(stem, problem_ids[problem]);
    if (!found || found->text.size() <= longest) continue;
    longest = found->text.size();
    constexpr std::string_view kJoiners = " _-.";
    const std::string before = stem.substr(0, found->begin);
    const std::string after =
        stem.substr(std::min(stem.find_first_not_of(kJoiners, found->end), stem.size()));
    named = {problem, after.empty() ? before.substr(0, before.find_last_not_of(kJoiners) + 1)
                                    : before + after};
  }
  return named;
}

Version version_in(const std::string& stem) {
  Version version;
  const std::vector<NameWord> words = words_in_name(stem);
  for (std::size_t index = 0; index < words.size(); ++index) {
    const NameWord& word = words[index];
    const bool has_number = index + 1 < words.size() && words[index + 1].is_number();
    if (has_number && is_listed(word.text, "v ver version rev attempt try εκδοση")) {
      version.number = parse_digits(words[++index].text).value_or(0);
    } else if (word.is_number() && word.begin > 0 && stem[word.begin - 1] == '(' &&
               stem.substr(word.end) == ")") {
      version.number = parse_digits(word.text).value_or(0);
    } else if (is_listed(word.text, "final τελικο teliko")) {
      version.number = UINT64_MAX;
    } else if (is_listed(word.text, "old older backup bak παλιο παλια palio")) {
      version.is_old = true;
    } else {
      version.base += word.text + " ";
    }
  }
  return version;
}

bool is_impersonal(const std::string& stem, const std::vector<std::string>& problem_ids) {
  const std::optional<NamedFor> named = problem_named_in(stem, problem_ids);
  const std::vector<NameWord> words = words_in_name(version_in(named ? named->rest : stem).base);
  return std::all_of(words.begin(), words.end(), [&](const NameWord& word) {
    // A long number may be a student's own.
    if (word.is_number()) return word.text.size() <= 2;
    return word.text.size() == 1 ||
           is_listed(word.text,
                     "main src source code solution program prog test tests new copy bin lib "
                     "include first second third try ex exercise task problem homework hw askisi "
                     "ασκηση εργασια λυση");
  });
}

bool is_named_like_class(const std::string& stem) {
  return has_word(stem,
                  "class classes submissions students download downloads τμημα ταξη υποβολεσ "
                  "εργασιεσ μαθητεσ tmima taxi ergasies");
}

}  // namespace plegma
