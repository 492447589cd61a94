#include "render/statement.hpp"

#include <map>

#include "problem/in_memory.hpp"
#include "text/quantities.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

using Kind = Paragraph::Kind;

constexpr std::string_view kEnglishFile = "statement.en.md";
constexpr std::string_view kGreekFile = "statement.el.md";

struct Prose {
  Document body;
  std::map<std::string, Document> sample_notes;
};

Prose read_prose(std::string_view source, std::string_view style) {
  Prose prose;
  Document* section = &prose.body;
  // One separator character stands for each blank line.
  const std::string marked = replaced(std::string(source), "\n\n", "\f");
  for (std::string_view block : split(marked, '\f')) {
    if (block.ends_with('\n')) block.remove_suffix(1);
    if (block.starts_with('[')) {
      if (block.substr(1, block.find(']') - 1) != style) continue;
      block.remove_prefix(block.find(']') + 2);
    }
    if (block.starts_with("# ") && is_digit(block[2])) {
      section = &prose.sample_notes[std::string(block.substr(2))];
    } else if (block.starts_with("# ")) {
      section->push_back({Kind::heading, std::string(block.substr(2))});
    } else if (block.starts_with("    ")) {
      section->push_back({Kind::code, replaced(std::string(block.substr(4)), "\n    ", "\n")});
    } else {
      section->push_back({Kind::prose, replaced(std::string(block), "\n", " ")});
    }
  }
  return prose;
}

}  // namespace

bool has_greek_statement(const Problem& problem) {
  return problem.file(kGreekFile).has_value();
}

std::string statement_of(const Problem& problem, std::string_view style, Language language,
                         Markup markup) {
  if (!has_greek_statement(problem)) language = Language::english;
  const Description& about = problem.description();
  Prose prose =
      read_prose(file_of(problem, language == Language::greek ? kGreekFile : kEnglishFile), style);
  Document document;
  const auto add = [&](Kind kind, const Text& text) {
    document.push_back({kind, text.in(language)});
  };
  const auto append = [&](const Document& part) {
    document.insert(document.end(), part.begin(), part.end());
  };

  add(Kind::title, about.title);
  if (markup == Markup::plain) {  // a judge shows its own
    add(Kind::prose, say({"Time limit: {0} s. Memory limit: {1} MB.",
                          "Χρονικό όριο: {0} s. Όριο μνήμης: {1} MB."},
                         decimal(about.resources.seconds), about.resources.memory_mb));
  }
  append(prose.body);
  add(Kind::heading, say({"Limits", "Περιορισμοί"}));
  for (const Text& limit : about.limits) add(Kind::item, limit);
  add(Kind::heading, say({"Subtasks", "Υποπροβλήματα"}));
  for (const Subtask& subtask : about.subtasks) {
    add(Kind::item, say({"{0} points: {1}", "{0} βαθμοί: {1}"}, subtask.points, subtask.condition));
  }

  int number = 0;
  for (const TestCase& test : problem.tests(style)) {
    if (!test.is_sample) break;
    add(Kind::heading, say({"Sample {0}", "Παράδειγμα {0}"}, ++number));
    if (markup != Markup::latex) {
      const std::string input = test.make_input();
      add(Kind::prose, say({"Input:", "Είσοδος:"}));
      add(Kind::code, to_text(input));
      add(Kind::prose, say({"Output:", "Έξοδος:"}));
      add(Kind::code, to_text(answer_to(problem, input, style)));
    }
    append(prose.sample_notes[std::to_string(number)]);
  }
  add(Kind::heading, say({"Source", "Πηγή"}));
  add(Kind::prose,
      say({"The problem and its samples are from {0}. The wording and the tests are Plegma's.",
           "Το πρόβλημα και τα παραδείγματά του προέρχονται από τον διαγωνισμό {0}. Η διατύπωση "
           "και τα αρχεία ελέγχου είναι του Plegma."},
          about.origin));
  return render(document, markup);
}

}  // namespace plegma
