#include "statement/statement.hpp"

#include <climits>
#include <map>

#include "statement/formula.hpp"
#include "statement/markdown.hpp"
#include "statement/pictures.hpp"
#include "statement/samples.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// The tag of a paragraph that a figure makes needless.
constexpr std::string_view kWithoutFigure = "no figure";

bool is_page(Medium medium) {
  return medium == Medium::page || medium == Medium::domjudge;
}

/// Takes "[tag] " off the start of a paragraph, if it is one of these tags.
std::optional<std::string> take_tag(Node& block, const std::vector<std::string>& tags) {
  if (block.kind != Node::Kind::paragraph || block.children.empty()) return std::nullopt;
  Node& start = block.children.front();
  for (const std::string& tag : tags) {
    if (start.kind != Node::Kind::words || !start.text.starts_with("[" + tag + "] ")) continue;
    start.text.erase(0, tag.size() + 3);
    return tag;
  }
  return std::nullopt;
}

/// Under 0 is the body, and under each other number are the notes on that sample.
std::map<std::uint64_t, Nodes> sections_of(Nodes blocks, const Description& about,
                                           std::string_view style, bool has_figure,
                                           std::size_t samples) {
  std::vector<std::string> tags = about.styles;
  tags.emplace_back(kWithoutFigure);
  std::map<std::uint64_t, Nodes> sections;
  std::uint64_t section = 0;
  bool is_wanted = true;
  for (Node& block : blocks) {
    // A listing belongs to the paragraph before it.
    if (block.kind != Node::Kind::listing) {
      const std::optional<std::string> tag = take_tag(block, tags);
      is_wanted = !tag || (*tag == kWithoutFigure ? !has_figure : *tag == style);
    }
    if (block.kind == Node::Kind::heading && block.number == 1) {
      section = block.children.size() == 1 ? parse_digits(block.children[0].text).value_or(0) : 0;
      if (section > samples) section = 0;
      if (section > 0) continue;
    }
    if (is_wanted) sections[section].push_back(std::move(block));
  }
  return sections;
}

/// Whether it is all symbols, as "1 ≤ N ≤ 30" is: it has a comparison, and no two letters in a row.
bool is_formula(const std::string& text) {
  bool was_letter = false;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, length] = character_at(text, at);
    const bool is_letter = is_latin_letter(code) || is_greek_letter(code);
    if (was_letter && is_letter) return false;
    was_letter = is_letter;
    at += length;
  }
  return contains_any(text, {"≤", "<", "="});
}

/// A condition with a formula in it is a line of Markdown. Any other is only words, so that a `*`
/// in it needs no escape.
Nodes parts_of_condition(const std::string& condition) {
  // The word before it keeps a start such as "1." or "-" from making a list.
  Nodes parts =
      contains_any(condition, {"$"}) ? parse_markdown("x " + condition).front().children : Nodes();
  const auto is_tex = [](const Node& part) {
    return part.kind == Node::Kind::formula || part.kind == Node::Kind::shown_formula;
  };
  if (!any_in(parts, is_tex)) return {{Node::Kind::words, condition}};
  parts.front().text.erase(0, 2);
  for (Node& part : parts) part.kind = is_tex(part) ? Node::Kind::formula : part.kind;
  return parts;
}

std::string words_in(const Nodes& parts) {
  return joined(parts, [](const Node& part) {
    if (part.kind == Node::Kind::formula) return formula_as_text(parse_formula(part.text));
    return part.children.empty() ? part.text : words_in(part.children);
  });
}

Node item_of(const std::string& lead, const std::string& condition, Medium medium) {
  Nodes parts = parts_of_condition(condition);
  if (parts.size() == 1 && is_page(medium) && is_formula(condition))
    parts.front().kind = Node::Kind::formula;
  Node line = with_words(Node::Kind::paragraph, lead);
  append(line.children, parts);
  return {Node::Kind::item, {}, {line}};
}

Node limits_and_subtasks(const Description& about, Language language, Medium medium) {
  Node limits{Node::Kind::bullets};
  for (const Text& limit : about.limits)
    limits.children.push_back(item_of("", limit.in(language), medium));
  Node subtasks{Node::Kind::bullets};
  for (const auto& [points, condition] : about.subtasks) {
    subtasks.children.push_back(
        item_of(say({"{0} points: ", "{0} βαθμοί: "}, points_text(points)).in(language),
                condition.in(language), medium));
  }
  const auto titled = [&](const Phrase& title, const Node& list) {
    return group_of("part", {with_words(Node::Kind::heading, say(title).in(language), 1), list});
  };
  Node facts = group_of("facts", {});
  if (!about.limits.empty()) facts.children.push_back(titled({"Limits", "Περιορισμοί"}, limits));
  if (medium != Medium::domjudge && about.has_subtasks())
    facts.children.push_back(titled({"Subtasks", "Υποπροβλήματα"}, subtasks));
  return facts;
}

Node credit(const Description& about, Language language) {
  return group_of("source",
                  {with_words(Node::Kind::heading, say({"Source", "Πηγή"}).in(language), 1),
                   with_words(Node::Kind::paragraph, about.credit.in(language))});
}

/// With its highest headings as sections, whichever depth their writer gave them.
Nodes prose_of(const Problem& problem, Language& language) {
  if (problem.lack_of(Part::statement)) return {};
  Nodes blocks = read_text(problem, "statement", language);
  load_pictures(blocks, problem, "statement");
  int highest = INT_MAX;
  for (const Node& block : blocks) {
    if (block.kind == Node::Kind::heading) highest = std::min(highest, block.number);
  }
  for (Node& block : blocks) {
    if (block.kind == Node::Kind::heading) block.number -= highest - 1;
  }
  return blocks;
}

}  // namespace

Text condition_as_text(const Subtask& subtask) {
  const auto in = [&](Language language) {
    return words_in(parts_of_condition(subtask.condition.in(language)));
  };
  return {in(Language::english), in(Language::greek)};
}

std::vector<Language> statement_languages(const Problem& problem) {
  std::vector<Language> languages;
  if (has_text(problem, "statement", Language::greek)) languages.push_back(Language::greek);
  if (languages.empty() || has_text(problem, "statement", Language::english))
    languages.push_back(Language::english);
  return languages;
}

Nodes statement_of(const Problem& problem, std::string_view style, Language language,
                   Medium medium) {
  Nodes source = prose_of(problem, language);
  const Description& about = problem.description();
  const std::vector<std::string> inputs = sample_inputs(problem, style);
  const Nodes figure = is_page(medium) && !inputs.empty()
                           ? first_sample_figure(problem, inputs.front(), language)
                           : Nodes();
  auto sections = sections_of(std::move(source), about, style, !figure.empty(), inputs.size());

  Node top = group_of("top", {with_words(Node::Kind::heading, about.title.in(language))});
  if (medium == Medium::terminal || is_page(medium)) {
    const Text resources = say(
        {"Time limit: {0} s. Memory limit: {1} MB.", "Χρονικό όριο: {0} s. Όριο μνήμης: {1} MB."},
        decimal(about.resources.seconds), about.resources.memory_mb);
    top.children.push_back(with_words(Node::Kind::paragraph, resources.in(language)));
    if (const auto& [input, output, is_required] = about.files; is_required) {
      const Text files = say({"Input: {0}. Output: {1}.", "Είσοδος: {0}. Έξοδος: {1}."},
                             input.value_or("stdin"), output.value_or("stdout"));
      top.children.push_back(with_words(Node::Kind::paragraph, files.in(language)));
    }
  }
  Nodes statement{top};
  append(statement, sections[0]);
  statement.push_back(limits_and_subtasks(about, language, medium));

  Node samples = group_of("samples", {});
  for (std::size_t number = 1; number <= inputs.size(); ++number) {
    Nodes sample{sample_heading(number, language)};
    if (medium != Medium::problemtools)
      sample.push_back(sample_texts(problem, number, style, language));
    append(sample, sections[number]);
    samples.children.push_back(group_of("sample", sample));
  }
  statement.push_back(samples);
  append(statement, figure);
  if (!about.credit.empty()) statement.push_back(credit(about, language));
  return statement;
}

}  // namespace plegma
