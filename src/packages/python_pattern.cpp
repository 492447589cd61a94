#include "packages/python_pattern.hpp"

#include <regex>

#include "formats/contents.hpp"

namespace plegma {

struct PythonPattern::Compiled {
  std::regex expression;
};

// The standard library's syntax is Python's, but that its groups have only numbers.
PythonPattern::PythonPattern(std::string_view pattern, Case letter_case, SettingPlace place)
    : place_(std::move(place)) {
  constexpr std::size_t kLongest = 10'000;  // as the library recurses
  if (pattern.size() > kLongest) refuse();
  std::string plain;
  std::size_t groups = 0;
  bool is_in_set = false;
  while (!pattern.empty()) {
    std::size_t length = pattern.front() == '\\' ? std::min<std::size_t>(2, pattern.size()) : 1;
    plain += pattern.substr(0, length);
    is_in_set = is_in_set ? pattern.front() != ']' : pattern.front() == '[';
    if (!is_in_set && pattern.starts_with("(?P<")) {
      length = std::min(pattern.find('>'), pattern.size() - 1) + 1;
      numbers_[std::string(pattern.substr(4, length - 5))] = ++groups;
    } else if (!is_in_set && pattern.starts_with('(') && !pattern.starts_with("(?")) {
      ++groups;
    }
    pattern.remove_prefix(length);
  }
  try {
    const auto syntax = letter_case == Case::ignored ? std::regex::icase : std::regex::ECMAScript;
    compiled_ = std::make_shared<const Compiled>(Compiled{std::regex(plain, syntax)});
  } catch (const std::regex_error&) {
    refuse();
  }
}

std::optional<PythonPattern::Groups> PythonPattern::match(const std::string& text) const {
  std::smatch found;
  if (!std::regex_search(text, found, compiled_->expression,
                         std::regex_constants::match_continuous))
    return std::nullopt;
  Groups groups;
  for (const auto& [name, number] : numbers_) {
    if (found[number].matched) groups[name] = found[number];
  }
  return groups;
}

void PythonPattern::refuse() const {
  place_.fail(unsupported(say({"this regular expression", "αυτή η κανονική έκφραση"})));
}

}  // namespace plegma
