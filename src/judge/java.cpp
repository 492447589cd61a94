#include "judge/java.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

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

}  // namespace

JavaNames find_java_names(std::string_view source) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  JavaNames names{"Main", "Main"};
  std::string package;
  std::string current_class;
  int depth = 0;
  bool is_public = false;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    const std::string_view next = tokens[at + 1];
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (token == "void" && next == "main") names.main_class = package + current_class;
    if (depth != 0) continue;
    if (token == "package") package = std::string(next) + ".";
    if (token == "public") is_public = true;
    if (token == "class" || token == "interface" || token == "enum" || token == "record") {
      current_class = next;
      if (is_public) names.file_stem = next;
      is_public = false;
    }
  }
  return names;
}

}  // namespace plegma
