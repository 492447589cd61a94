#include "export/package.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "problem/in_memory.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

/// Only what every judge takes in a file's name, and what needs no quotes in YAML.
std::string portable_name(std::string_view name) {
  constexpr std::size_t kLongest = 60;
  std::string portable;
  for (const char byte : name.substr(name.size() - std::min(name.size(), kLongest))) {
    if (is_latin_letter(byte) || is_digit(byte)) {
      portable += byte;
    } else if (!portable.empty() && portable.back() != '-') {
      portable += '-';
    }
  }
  if (portable.ends_with('-')) portable.pop_back();
  return portable.empty() ? "test" : portable;
}

}  // namespace

void Package::add(const std::string& path, std::string_view bytes) {
  tree_.write(path, bytes);
  hashes_[path] = stable_hash(bytes);
}

void Package::link(const std::string& path, const std::string& original) {
  tree_.link(path, original);
  hashes_[path] = hashes_.at(original);
}

void Package::for_each_test(const std::function<void(const ExportedTest&)>& visit) const {
  const std::vector<TestCase> tests = problem.tests(style);
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(tests.size()).size());
  for (std::size_t index = 0; index < tests.size(); ++index) {
    progress_(index, tests.size());
    const TestCase& test = tests[index];
    const std::string input = test.make_input();
    visit({fmt::format("{:0{}}-{}", index + 1, digits, portable_name(test.name)), test.is_sample,
           test.is_sample ? std::vector<int>{} : subtasks_of(problem, input), input,
           answer_to(problem, input, style)});
  }
}

void Package::finish() {
  std::set<std::string> paths{std::string(kHashesName)};
  for (const auto& [path, hash] : hashes_) paths.insert(path);
  tree_.write(std::string(kHashesName), format_hashes(hashes_));
  tree_.write(std::string(kRecordName), format_record(paths));
}

}  // namespace plegma
