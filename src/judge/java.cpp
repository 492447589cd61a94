#include "judge/java.hpp"

#include <algorithm>
#include <cctype>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "base/lookup.hpp"

namespace plegma {
namespace {

/// Dotted names and single symbols, without the comments and the literals.
std::vector<std::string_view> tokens_of(std::string_view source) {
  const auto in_name = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte == '.' || byte >= 0x80;
  };
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    std::size_t length = 1;
    if (source.starts_with("//")) {
      length = source.find('\n');
    } else if (source.starts_with("/*")) {
      length = std::min(source.find("*/", 2), source.size()) + 2;
    } else if (source.starts_with(R"(""")")) {
      length = std::min(source.find(R"(""")", 3), source.size()) + 3;
    } else if (source[0] == '"' || source[0] == '\'') {
      while (length < source.size() && source[length] != source[0])
        length += source[length] == '\\' ? 2 : 1;
      ++length;
    } else if (static_cast<unsigned char>(source[0]) > ' ') {
      while (in_name(source[0]) && length < source.size() && in_name(source[length])) ++length;
      tokens.push_back(source.substr(0, length));
    }
    source.remove_prefix(std::min(length, source.size()));
  }
  return tokens;
}

using Tokens = std::span<const std::string_view>;

/// `declaration` is what stands before a body, from its first modifier on.
bool is_entry_point(Tokens declaration) {
  const auto name = std::find(declaration.begin(), declaration.end(), "main");
  const Tokens before(declaration.begin(), name);
  const Tokens parameters(name, std::find(name, declaration.end(), ")"));
  const auto has = [&](std::string_view part) {
    return any_in(parameters, [&](std::string_view token) {
      return token.find(part) != std::string_view::npos;
    });
  };
  return count_in(before, "static") > 0 && count_in(before, "void") > 0 && has("String") &&
         (has("[") || has("...")) && !has(",");
}

/// The name of the type that is declared, or nothing.
std::string_view type_declared(Tokens declaration) {
  for (std::size_t at = 0; at + 1 < declaration.size(); ++at) {
    const std::string_view word = declaration[at];
    const bool is_record =
        word == "record" && at + 2 < declaration.size() && declaration[at + 2] == "(";
    if (word == "class" || word == "interface" || word == "enum" || is_record)
      return declaration[at + 1];
  }
  return {};
}

}  // namespace

JavaNames find_java_names(std::string_view source, std::string_view own_stem) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  std::string package;
  std::string public_class;
  std::vector<std::string> startable;
  std::vector<std::string> open_blocks;  // a type's name, as Outer$Inner; empty for any other block
  auto start = tokens.begin();           // of the current declaration or statement
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (*token != "{" && *token != "}" && *token != ";") continue;
    const Tokens declaration(std::exchange(start, token + 1), token);
    if (declaration.size() == 2 && declaration[0] == "package")
      package = std::string(declaration[1]) + ".";
    if (*token == "}" && !open_blocks.empty()) open_blocks.pop_back();
    if (*token != "{") continue;
    constexpr std::size_t kLongestName = 255;  // as it is a file's name too
    const std::string outer =
        open_blocks.empty() || open_blocks.back().size() > kLongestName ? "" : open_blocks.back();
    if (!outer.empty() && is_entry_point(declaration)) startable.push_back(outer);
    const std::string type(type_declared(declaration));
    if (open_blocks.empty() && count_in(declaration, "public") > 0) public_class = type;
    open_blocks.push_back(outer.empty() || type.empty() ? type : (outer + '$').append(type));
  }

  const auto rank = [&](const std::string& name) {
    return std::tuple(name != public_class, name != own_stem, name != "Main",
                      name.find('$') != std::string::npos);
  };
  const auto best = std::min_element(
      startable.begin(), startable.end(),
      [&](const auto& left, const auto& right) { return rank(left) < rank(right); });
  const std::string stem = public_class.empty() ? "Main" : public_class;
  return {stem, package + (best == startable.end() ? stem : *best)};
}

}  // namespace plegma
