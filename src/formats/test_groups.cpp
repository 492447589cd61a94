#include "formats/test_groups.hpp"

#include "formats/names.hpp"
#include "formats/test_files.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// From 0 for the small tests to 2 for the large. Nothing if it is no name for a subtask.
std::optional<int> rank_of_folder(const std::string& name, std::size_t tests) {
  if (has_word(name, "small easy tiny μικρα ευκολα")) return 0;
  if (has_word(name, "large big hard full huge μεγαλα δυσκολα")) return 2;
  const std::vector<NameWord> words = words_in_name(name);
  // With one test in each, numbered folders are only the tests themselves.
  const bool is_numbered = !words.empty() && words.back().is_number() && tests > 1;
  if (is_numbered || has_word(name, "medium μεσαια subtask sub st group batch υποπροβλημα ομαδα"))
    return 1;
  return std::nullopt;
}

}  // namespace

std::vector<Arguments> groups_by_folder(const Layout& layout) {
  std::vector<std::string> folders;  // in the order of their tests
  std::map<std::string, std::size_t> sizes;
  for (const FolderTest& test : layout.tests) {
    const std::string folder = Path(test.input).parent_path();
    if (!test.is_sample && ++sizes[folder] == 1) folders.push_back(folder);
  }
  const auto rank = [&](const std::string& folder) {
    const std::vector<std::string> parts = Path(folder).parts();
    const bool is_of_inputs =
        parts.size() > 1 && is_listed(folded(parts.back()), "in input inputs");
    return rank_of_folder(is_of_inputs ? parts[parts.size() - 2] : Path(folder).filename().text(),
                          sizes[folder]);
  };
  if (!std::all_of(folders.begin(), folders.end(), rank)) return {};
  std::stable_sort(folders.begin(), folders.end(),
                   [&](const auto& left, const auto& right) { return rank(left) < rank(right); });
  std::vector<Arguments> groups;
  groups.reserve(folders.size());
  for (const std::string& folder : folders) groups.push_back({folder + "/*"});
  return groups;
}

// The subtask is the first word in which the names differ, if another word numbers the tests within
// it.
std::vector<Arguments> groups_by_name(const Layout& layout) {
  std::vector<std::pair<std::string, std::vector<NameWord>>> tests;
  std::size_t shared = SIZE_MAX;  // words at the start of every name
  for (const FolderTest& test : layout.tests) {
    if (test.is_sample || test.is_own) continue;
    const std::vector<NameWord>& words =
        tests.emplace_back(test.input, words_in_name(test.input)).second;
    const std::vector<NameWord>& first = tests.front().second;
    std::size_t same = 0;
    while (same < std::min(words.size(), first.size()) && words[same].text == first[same].text)
      ++same;
    shared = std::min(shared, same);
  }
  std::map<std::string, std::size_t> group_of;  // by the path up to the end of that word
  std::vector<std::pair<int, Arguments>> ranked;
  for (const auto& [path, words] : tests) {
    if (shared >= words.size()) return {};
    const NameWord& word = words[shared];
    const std::optional<int> rank = rank_of_folder(word.text, 2);
    if (!rank || path.find('/', word.end) != std::string::npos) return {};
    const std::string start = path.substr(0, word.end);
    const auto [group, is_new] = group_of.try_emplace(start, ranked.size());
    if (is_new) ranked.emplace_back(*rank, Arguments());
    // "1*" would take the tests of subtask 10 too.
    const char* const rest = word.is_number() ? "[!0-9]*" : "*";
    const std::string pattern = start == path ? path : start + rest;
    Arguments& patterns = ranked[group->second].second;
    if (count_in(patterns, pattern) == 0) patterns.push_back(pattern);
  }
  if (ranked.size() == tests.size()) return {};
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });
  std::vector<Arguments> groups;
  groups.reserve(ranked.size());
  for (const auto& [rank, patterns] : ranked) groups.push_back(patterns);
  return groups;
}

std::vector<std::string> tasks_of_round(const std::vector<std::string>& paths) {
  std::vector<std::string> tasks;
  for (const std::string& path : paths) {
    const Path folder = Path(path).parent_path();
    const std::string task = folded(folder.filename().text());
    const std::string name = folded(Path(path).filename().text());
    const bool is_test = name.starts_with(task + ".in") && name != task + ".in";
    if (is_test && !task.empty() && !rank_of_folder(task, 2) && !is_named_like_sample(task) &&
        (tasks.empty() || tasks.back() != folder.text()))
      tasks.push_back(folder);
  }
  return tasks.size() > 1 ? tasks : std::vector<std::string>();
}

}  // namespace plegma
