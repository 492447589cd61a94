#include "formats/test_files.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "formats/names.hpp"
#include "util/lookup.hpp"
#include "util/path.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kInputWords = "in inp input inputs εισοδοσ εισοδοι eisodos";
// In the order in which they are trusted to be the jury's.
constexpr std::string_view kAnswerWords =
    "ans answer answers απαντηση απαντησεισ expected out outp output outputs εξοδοσ εξοδοι exodos";
// These have other meanings too, so they count only where a path has none of the above.
constexpr std::string_view kWeakAnswerWords = "ok sol solution solutions exp res result results";
// And these only as an extension.
constexpr std::string_view kInputExtensions = "i dat";
constexpr std::string_view kAnswerExtensions = "a o";

/// "sampleinput" is two words.
std::vector<NameWord> words_in_test_path(std::string_view path) {
  std::vector<NameWord> words;
  for (NameWord& word : words_in_name(path)) {
    for (const std::string_view role : {"input", "output"}) {
      if (word.text == role || !word.text.ends_with(role)) continue;
      const std::size_t cut = word.end - role.size();
      words.push_back({word.begin, cut, word.text.substr(0, word.text.size() - role.size())});
      word = {cut, word.end, std::string(role)};
    }
    words.push_back(std::move(word));
  }
  return words;
}

/// What a path says of its file's part in a test.
class TestPath {
 public:
  enum class Role { not_data, unmarked, input, answer };

  explicit TestPath(const std::string& path)
      : path_(path), name_start_(path.rfind('/') + 1), words_(words_in_test_path(path)) {
    if (!has_extension_of_data()) return;
    role_ = Role::unmarked;
    const auto is_plain = [](const NameWord& word) {
      return is_listed(word.text, kInputWords) || is_listed(word.text, kAnswerWords);
    };
    // The file's name decides before its folders do, and a later word before an earlier one.
    const bool has_plain =
        mark_by([&](const NameWord& word) { return word.begin >= name_start_ && is_plain(word); });
    if (!has_plain && !mark_by([&](const NameWord& word) { return is_marking_extension(word); }) &&
        !mark_by(is_plain))
      mark_by([](const NameWord& word) { return is_listed(word.text, kWeakAnswerWords); });
    is_certain_ =
        role_ == Role::unmarked
            ? path.find_first_not_of("0123456789", name_start_) == std::string::npos
            : has_plain && (is_after_full_stop(mark_) || has_number() || is_whole_stem(mark_));
  }

  const std::string& path() const { return path_; }
  Role role() const { return role_; }

  /// Whether it is half of a test, even with no partner.
  bool is_certain() const { return is_certain_; }

  bool has_number() const {
    return any_in(words_, [&](const NameWord& word) {
      return word.begin >= name_start_ && word.is_number();
    });
  }

  /// The same for paths that differ only in the word that decided their role.
  std::string exact_key() const {
    return role_ == Role::unmarked ? path_
                                   : path_.substr(0, mark_.begin) + '\0' + path_.substr(mark_.end);
  }

  /// The same for paths that differ only in such words, in case, in punctuation or in ".txt".
  std::string loose_key() const {
    std::string key;
    for (const NameWord& word : words_) {
      const bool is_role = is_listed(word.text, kInputWords) ||
                           is_listed(word.text, kAnswerWords) ||
                           is_listed(word.text, kWeakAnswerWords) || is_marking_extension(word);
      if (!is_role && word.text != "txt") key += word.text + " ";
    }
    return key;
  }

  /// Lower for an answer that is likelier to be the jury's.
  std::size_t rank() const { return kAnswerWords.find(mark_.text); }

 private:
  bool is_after_full_stop(const NameWord& word) const {
    return word.begin > name_start_ && path_[word.begin - 1] == '.';
  }

  bool is_whole_stem(const NameWord& word) const {
    return word.begin == name_start_ && is_listed(word.text, "input output") &&
           path_[word.end] == '.';
  }

  bool is_marking_extension(const NameWord& word) const {
    return word.end == path_.size() && is_after_full_stop(word) &&
           (is_listed(word.text, kInputExtensions) || is_listed(word.text, kAnswerExtensions) ||
            is_listed(word.text, kWeakAnswerWords));
  }

  /// input.tex and output.tex are parts of a statement, and 1.in.bak is a copy.
  bool has_extension_of_data() const {
    const std::vector<NameWord> words = words_in_name(Path(path_).extension().text());
    if (words.empty() || words.front().is_number()) return true;
    return any_in(std::initializer_list<std::string_view>{"txt text data csv", kInputWords,
                                                          kAnswerWords, kWeakAnswerWords,
                                                          kInputExtensions, kAnswerExtensions},
                  [&](std::string_view list) { return is_listed(words.front().text, list); });
  }

  template <class Test>
  bool mark_by(Test passes) {
    const auto word = std::find_if(words_.rbegin(), words_.rend(), passes);
    if (word == words_.rend()) return false;
    mark_ = *word;
    const bool is_input =
        is_listed(mark_.text, kInputWords) || is_listed(mark_.text, kInputExtensions);
    role_ = is_input ? Role::input : Role::answer;
    return true;
  }

  std::string path_;
  std::size_t name_start_;
  std::vector<NameWord> words_;
  Role role_ = Role::not_data;
  NameWord mark_{};
  bool is_certain_ = false;
};

/// By key, the place of the one file that has it; nothing if several do.
class InputIndex {
 public:
  void add(const std::string& key, std::size_t place) {
    if (const auto [entry, is_new] = places_.try_emplace(key, place); !is_new)
      entry->second.reset();
  }

  std::optional<std::size_t> find(const std::string& key) const {
    const auto entry = places_.find(key);
    return entry == places_.end() ? std::nullopt : entry->second;
  }

 private:
  std::map<std::string, std::optional<std::size_t>> places_;
};

/// For each file, the answers that belong to it. An answer that has found its input is `is_taken`.
struct Pairing {
  std::vector<std::vector<const TestPath*>> answers;
  std::vector<bool> is_taken;
};

Pairing pair_up(const std::vector<TestPath>& files) {
  using Role = TestPath::Role;
  InputIndex exact;
  InputIndex loose;
  InputIndex unmarked;
  for (std::size_t place = 0; place < files.size(); ++place) {
    const TestPath& file = files[place];
    if (file.role() == Role::unmarked && file.has_number()) unmarked.add(file.loose_key(), place);
    if (file.role() != Role::input) continue;
    exact.add(file.exact_key(), place);
    loose.add(file.loose_key(), place);
  }
  Pairing pairing{std::vector<std::vector<const TestPath*>>(files.size()),
                  std::vector<bool>(files.size())};
  for (std::size_t place = 0; place < files.size(); ++place) {
    const TestPath& file = files[place];
    if (file.role() != Role::answer) continue;
    std::optional<std::size_t> input = exact.find(file.exact_key());
    if (!input) input = loose.find(file.loose_key());
    if (!input) input = unmarked.find(file.loose_key());
    if (input) pairing.answers[*input].push_back(&file);
    pairing.is_taken[place] = input.has_value();
  }
  return pairing;
}

TestFiles test_of(const TestPath& input, std::vector<const TestPath*> answers) {
  const auto order = [&](const TestPath* answer) {
    return std::pair(answer->exact_key() != input.exact_key(), answer->rank());
  };
  std::stable_sort(
      answers.begin(), answers.end(),
      [&](const TestPath* left, const TestPath* right) { return order(left) < order(right); });
  const std::string& path = input.path();
  TestFiles test{path.substr(0, path.size() - (path.ends_with(".in") ? 3 : 0)), path, {}};
  for (const TestPath* answer : answers) test.answers.push_back(answer->path());
  return test;
}

}  // namespace

SortedFiles sort_test_files(std::vector<std::string> paths) {
  std::sort(paths.begin(), paths.end(), is_naturally_before);
  const std::vector<TestPath> files(paths.begin(), paths.end());
  const Pairing pairing = pair_up(files);
  SortedFiles sorted;
  for (std::size_t place = 0; place < files.size(); ++place) {
    const TestPath& file = files[place];
    if (pairing.is_taken[place]) continue;
    if (pairing.answers[place].empty() && !file.is_certain()) {
      sorted.others.push_back(file.path());
    } else if (file.role() == TestPath::Role::answer) {
      sorted.answers_without_input.push_back(file.path());
    } else {
      sorted.tests.push_back(test_of(file, pairing.answers[place]));
    }
  }
  return sorted;
}

bool is_named_like_sample(std::string_view path) {
  std::string last;
  for (const NameWord& word : words_in_test_path(path)) {
    if (is_listed(word.text, "sample samples example examples dummy") &&
        !is_listed(last, "counter anti non not no"))
      return true;
    last = word.text;
  }
  return false;
}

bool is_named_like_printed(std::string_view path) {
  return any_in(words_in_test_path(Path(path).filename().text()), [](const NameWord& word) {
    return is_listed(word.text, "out outp output εξοδοσ exodos res result results");
  });
}

bool names_only_its_role(std::string_view path) {
  return TestPath(std::string(path)).loose_key().empty();
}

Text answer_without_input(const std::string& shown_path) {
  return say({"{0} is an answer, but its input is missing",
              "το {0} είναι απάντηση, αλλά λείπει η είσοδός της"},
             shown_path);
}

}  // namespace plegma
