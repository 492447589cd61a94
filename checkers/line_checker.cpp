// checker INPUT OUTPUT ANSWER RULE: 0 if the output is the answer under the rule, and else 1.
// The rules are those of DMOJ's checkers with the same names.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Parts = std::vector<std::string>;

std::string text_of(const char* path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

/// With the empty ones.
Parts split(const std::string& text, const char* separators) {
  Parts parts;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text.find_first_of(separators, start);
    parts.push_back(text.substr(start, end - start));
  }
  return parts;
}

Parts without_empty(Parts parts) {
  parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
  return parts;
}

Parts sorted(Parts parts) {
  std::sort(parts.begin(), parts.end());
  return parts;
}

/// Two texts match if this gives the same for both.
Parts essence_of(const std::string& text, const std::string& rule) {
  constexpr const char* kSpaces = " \t\r\n\v\f";
  if (rule == "identical") return {text};
  if (rule == "unordered") return sorted(without_empty(split(text, kSpaces)));
  if (rule == "easy") {
    std::string letters;
    for (const unsigned char byte : text) {
      if (std::isspace(byte) == 0) letters += static_cast<char>(std::tolower(byte));
    }
    std::sort(letters.begin(), letters.end());
    return {letters};
  }
  Parts lines = split(text, "\r\n");
  if (rule != "rstripped") lines = without_empty(lines);
  for (std::string& line : lines) {
    line.erase(line.find_last_not_of(kSpaces) + 1);
    if (rule != "sorted") continue;
    const Parts words = without_empty(split(line, kSpaces));
    line.clear();
    for (const std::string& word : words) line += word + " ";
  }
  return rule == "sorted" ? sorted(lines) : lines;
}

}  // namespace

int main(int count, char** words) {
  if (count != 5) return 3;
  const std::string output = text_of(words[2]);
  std::string answer = text_of(words[3]);
  if (output == answer) return 0;
  if (!answer.empty() && answer.back() != '\n') answer += '\n';  // as DMOJ does
  if (essence_of(output, words[4]) == essence_of(answer, words[4])) return 0;
  std::printf("the output differs from the answer, by the rule `%s`\n", words[4]);
  return 1;
}
