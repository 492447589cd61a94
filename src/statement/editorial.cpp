#include "statement/editorial.hpp"

#include <algorithm>

#include "statement/markdown.hpp"
#include "statement/pictures.hpp"
#include "statement/samples.hpp"
#include "util/pattern.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kSolutionsFolder = "solutions/";

using Lines = std::vector<std::string_view>;

bool is_comment_line(std::string_view line) {
  return trimmed(line).starts_with("//");
}

/// Without the comments at the top, which are for the tests, and those in the other language.
Lines lines_to_show(std::string_view source, Language language) {
  Lines lines = split(source, '\n');
  lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end(), is_comment_line));
  std::erase_if(lines, [&](std::string_view line) {
    return is_comment_line(line) && has_greek(line) != (language == Language::greek);
  });
  return lines;
}

/// From the comment over it to its closing brace.
Lines function_in(const Lines& lines, const std::string& name) {
  auto first = std::find_if(lines.begin(), lines.end(), [&](std::string_view line) {
    return !line.starts_with(' ') && !is_comment_line(line) &&
           contains_any(line, {" " + name + "("});
  });
  const auto last = std::find(first, lines.end(), "}");
  if (last == lines.end()) {
    throw Error(say({"the editorial shows a function {0}, which its solution does not have",
                     "η ανάλυση δείχνει μια συνάρτηση {0}, που δεν υπάρχει στη λύση της"},
                    quote(name)));
  }
  while (first != lines.begin() && is_comment_line(first[-1])) --first;
  return {first, last + 1};
}

/// `address` is solutions/FILE, or solutions/FILE#FUNCTION.
Node solution_listing(const Problem& problem, const std::string& address, Language language) {
  const std::size_t mark = address.find('#');
  const std::string path = address.substr(0, mark);
  const std::string name = path.substr(kSolutionsFolder.size());
  const std::string source = file_of(problem, path);
  Lines lines = lines_to_show(source, language);
  Text title = to_text(name + ":");
  if (mark != std::string::npos) {
    lines = function_in(lines, address.substr(mark + 1));
    title = say({"From {0}:", "Από το {0}:"}, name);
  } else if (const std::optional<Captures> score = match(source, "// score: {}")) {
    title = say({"{0}, which scores {1} of {2}:", "{0}, που παίρνει {1} στα {2}:"}, name,
                score->front(), points_text(problem.description().max_score()));
  }
  std::string code;
  for (const std::string_view line : lines) code.append(line).append("\n");
  return titled_listing(title.in(language), code);
}

bool is_link_to_solution(const Node& block) {
  return block.kind == Node::Kind::paragraph && block.children.size() == 1 &&
         block.children[0].kind == Node::Kind::link &&
         block.children[0].text.starts_with(kSolutionsFolder);
}

}  // namespace

Text editorial_title(const Problem& problem) {
  return say({"{0}: the editorial", "{0}: ανάλυση της λύσης"}, problem.description().title);
}

Nodes editorial_of(const Problem& problem, Language language, bool is_for_page) {
  require_part(problem, Part::editorial);
  Nodes source = read_text(problem, "editorial", language);
  load_pictures(source, problem, "editorial");
  Nodes editorial{
      group_of("top", {with_words(Node::Kind::heading, editorial_title(problem).in(language))})};
  const std::string_view style = problem.description().default_style();
  if (const auto inputs = is_for_page ? sample_inputs(problem, style) : std::vector<std::string>();
      !inputs.empty()) {
    Nodes reminder{sample_texts(problem, 1, style, language)};
    append(reminder, first_sample_figure(problem, inputs.front(), language));
    editorial.push_back(group_of("reminder", reminder));
  }
  for (const Node& block : source) {
    editorial.push_back(is_link_to_solution(block)
                            ? solution_listing(problem, block.children[0].text, language)
                            : block);
  }
  return editorial;
}

}  // namespace plegma
