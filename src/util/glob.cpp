#include "util/glob.hpp"

#include <vector>

#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// For each start of the path, by its length: whether the pattern so far can match it.
using Reach = std::vector<bool>;

/// `set` is what stands between the brackets.
bool is_in_set(char byte, std::string_view set) {
  const bool is_negated = set.starts_with('!') || set.starts_with('^');
  for (std::size_t at = is_negated ? 1 : 0; at < set.size(); ++at) {
    const char low = set[at];
    if (at + 2 < set.size() && set[at + 1] == '-') at += 2;
    if (low <= byte && byte <= set[at]) return !is_negated;
  }
  return is_negated;
}

std::string_view first_element(std::string_view pattern) {
  if (pattern.starts_with("**")) return pattern.substr(0, pattern.starts_with("**/") ? 3 : 2);
  const std::size_t kind = std::string_view("[{").find(pattern.front());
  const std::size_t end = kind == std::string_view::npos ? 0 : pattern.find("]}"[kind]);
  return pattern.substr(0, end == std::string_view::npos ? 1 : end + 1);
}

Reach after_stars(std::string_view stars, std::string_view path, Reach reach) {
  bool is_open = false;
  for (std::size_t at = 0; at <= path.size(); ++at) {
    const bool is_after_slash = at > 0 && path[at - 1] == '/';
    is_open = reach[at] || (is_open && (stars != "*" || !is_after_slash));
    reach[at] = reach[at] || (is_open && (stars != "**/" || is_after_slash));
  }
  return reach;
}

Reach after_character(std::string_view element, std::string_view path, const Reach& reach) {
  Reach next(reach.size());
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (!reach[at]) continue;
    if (element.size() == 1 && element != "?") {
      next[at + 1] = path[at] == element.front();
    } else if (path[at] != '/' &&
               (element == "?" || is_in_set(path[at], element.substr(1, element.size() - 2)))) {
      next[at + character_at(path, at).bytes] = true;
    }
  }
  return next;
}

Reach after(std::string_view pattern, std::string_view path, Reach reach) {
  while (!pattern.empty()) {
    const std::string_view element = first_element(pattern);
    pattern.remove_prefix(element.size());
    if (element.front() == '*') {
      reach = after_stars(element, path, reach);
    } else if (element.front() != '{' || element.size() == 1) {
      reach = after_character(element, path, reach);
    } else {
      Reach any(reach.size());
      const std::string choices = std::string(element.substr(1, element.size() - 2)) + ",";
      for (const std::string_view choice : split(choices, ',')) {
        const Reach one = after(choice, path, reach);
        for (std::size_t at = 0; at < any.size(); ++at) any[at] = any[at] || one[at];
      }
      reach = any;
    }
  }
  return reach;
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view path) {
  const std::string_view plain = pattern.substr(0, pattern.find_first_of("*?[{"));
  if (!path.starts_with(plain)) return false;
  Reach reach(path.size() + 1);
  reach[plain.size()] = true;
  reach = after(pattern.substr(plain.size()), path, reach);
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (reach[at] && path[at] == '/') return true;
  }
  return reach.back();
}

}  // namespace plegma
