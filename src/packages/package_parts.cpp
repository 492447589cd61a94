#include "packages/package_parts.hpp"

#include <cmath>

#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "formats/submissions.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

Text no_source(const Contents& contents, const std::string& path) {
  if (is_listed(Path(path).extension().text(), ".exe .jar .bin .sh .bat") ||
      !Path(path).has_extension()) {
    return say({"{0} is only a binary or a script, and Plegma runs neither from a package. Put its "
                "source beside it, in C++, C, Python 3, Java or Pascal",
                "το {0} είναι μόνο εκτελέσιμο ή σενάριο, που το Plegma δεν τα τρέχει από πακέτο. "
                "Βάλε δίπλα του τον κώδικά του, σε C++, C, Python 3, Java ή Pascal"},
               contents.shown(path));
  }
  if (path.ends_with(".py") || path.ends_with(".py2")) {
    return say({"{0} is needed, and its name or first line says that it is in Python 2. Port it to "
                "Python 3; or, if it makes tests, make them with the package's own tool",
                "το {0} χρειάζεται, αλλά το όνομα ή η πρώτη σειρά του λέει ότι είναι σε Python 2. "
                "Μετάτρεψέ το σε Python 3· ή, αν φτιάχνει αρχεία ελέγχου, φτιάξε τα με το εργαλείο "
                "του πακέτου"},
               contents.shown(path));
  }
  return say({"{0} is needed, and is not in C++, C, Python 3, Java or Pascal",
              "το {0} χρειάζεται, αλλά δεν είναι σε C++, C, Python 3, Java ή Pascal"},
             contents.shown(path));
}

bool writes_to_first_argument(std::string_view source) {
  return any_in(split(source, '\n'), [](std::string_view line) {
    return contains_any(line, {"argv[1]"}) && !contains_any(line, {"argv[2]"}) &&
           contains_any(line, {"\"w", "'w", "ofstream", "O_WRONLY"});
  });
}

/// In any of the languages.
void swap_first_two_arguments(std::string& source) {
  for (const auto& [first, second] : {std::pair{"argv[1]", "argv[2]"},
                                      {"args[0]", "args[1]"},
                                      {"ParamStr(1)", "ParamStr(2)"},
                                      {"paramstr(1)", "paramstr(2)"}}) {
    source = replaced(replaced(replaced(source, first, "\x01"), second, first), "\x01", second);
  }
}

}  // namespace

std::optional<std::string> file_in(const Contents& contents, const std::string& path) {
  const std::string plain = Path(replaced(path, "\\", "/")).lexically_normal();
  return !plain.starts_with('.') && contents.has(plain) ? std::optional(plain) : std::nullopt;
}

std::string required_file(const Contents& contents, const std::string& path,
                          const SettingPlace& place) {
  if (std::optional<std::string> found = file_in(contents, path)) return *found;
  place.fail(say({"the package has no file {0}", "το πακέτο δεν έχει αρχείο {0}"}, quote(path)));
}

JuryProgram required_program(const Contents& contents, const std::string& path,
                             const SettingPlace& place) {
  const std::string file = required_file(contents, path, place);
  if (std::optional<JuryProgram> program = program_in_file(contents, file)) return *program;
  place.fail(no_source(contents, file));
}

std::vector<std::string> files_named(const Contents& contents, std::string_view stems) {
  std::vector<std::string> paths;
  for (const std::string_view stem : split(stems, ' ')) {
    for (const std::string& path : contents.below(stem)) {
      if (Path(path).with_extension("").text() == stem && !is_header(path)) paths.push_back(path);
    }
  }
  return paths;
}

std::optional<JuryProgram> source_named(const Contents& contents, std::string_view stems) {
  const std::vector<std::string> paths = files_named(contents, stems);
  if (paths.empty()) return std::nullopt;
  if (std::optional<JuryProgram> program = program_named(contents, stems)) return program;
  throw Error(no_source(contents, paths.back()));
}

void take_time_limit(std::optional<double> seconds, Layout& layout) {
  Description& about = layout.description;
  if (seconds && std::exchange(about.assumed.time_limit, false)) about.resources.seconds = *seconds;
}

void take_memory_limit(std::optional<double> megabytes, Layout& layout) {
  Description& about = layout.description;
  if (megabytes && std::exchange(about.assumed.memory_limit, false))
    about.resources.memory_mb = static_cast<int>(std::ceil(*megabytes));
}

void take_files(const std::string& input, const std::string& output, const SettingPlace& place,
                Layout& layout) {
  IoFiles& files = layout.description.files;
  if (files.has_any()) return;
  for (const auto& [name, file] : {std::pair{&input, &files.input}, {&output, &files.output}}) {
    if (name->empty()) continue;
    if (!is_plain_file_name(*name))
      place.fail(say({"{0} is not a file's name", "το {0} δεν είναι όνομα αρχείου"}, quote(*name)));
    *file = *name;
  }
  files.is_required = files.has_any();
}

void take_title(const std::string& title, Layout& layout) {
  if (layout.description.title.empty())
    layout.description.title = to_text(printable(composed(trimmed(title))));
}

void take_manager(JuryProgram manager, Layout& layout) {
  // A manager and its stubs only have to agree on which way each pipe leads. Older ones use both
  // in the other direction, so their copies are turned round.
  if (manager.file.source && writes_to_first_argument(*manager.file.source)) {
    swap_first_two_arguments(*manager.file.source);
    for (GraderFiles& grader : layout.description.graders) {
      for (SourceFile& file : grader.files) swap_first_two_arguments(file.text);
    }
  }
  layout.interactor = std::move(manager);
  layout.description.is_interactive = true;
}

std::size_t add_test(const std::string& name, std::string input, std::optional<std::string> answer,
                     Layout& layout) {
  FolderTest& test = layout.tests.emplace_back(
      FolderTest{printable(composed(name)), std::move(input), std::move(answer)});
  test.checker_arguments = layout.jury_arguments;
  if (layout.interactor || layout.full_score) test.full_score = layout.full_score.value_or(1);
  return layout.tests.size() - 1;
}

std::size_t add_maker(const Contents& contents, const std::string& path, const SettingPlace& place,
                      Layout& layout) {
  const std::string name = contents.real_path(required_file(contents, path, place));
  if (const JuryProgram* const known = find_by(layout.makers, &JuryProgram::name, name))
    return known - layout.makers.data();
  layout.makers.push_back(required_program(contents, path, place));
  return layout.makers.size() - 1;
}

void make_missing_answers(const Contents& contents, const std::string& main_solution,
                          Layout& layout) {
  if (layout.interactor) return;
  for (FolderTest& test : layout.tests) {
    if (test.answer) continue;
    if (layout.solutions.empty() && !main_solution.empty())
      throw Error(no_source(contents, main_solution));
    if (layout.solutions.empty()) {
      throw Error(
          say({"the test {0} has no answer, and there is no solution to give it",
               "το αρχείο ελέγχου {0} δεν έχει απάντηση, ούτε υπάρχει λύση που να τη δίνει"},
              test.name));
    }
    test.answer = "answer of test " + std::to_string(layout.answers_to_make.size() + 1);
    layout.answers_to_make.emplace_back(test.input, *test.answer);
  }
}

Text no_such_test(const std::string& name) {
  return say({"there is no test {0}", "δεν υπάρχει αρχείο ελέγχου {0}"}, quote(name));
}

Text missing_settings(const Contents& contents, const std::string& name) {
  return say({"{0} is missing or empty", "το {0} λείπει ή είναι κενό"}, contents.shown(name));
}

void add_submission(const Contents& contents, const std::string& path, std::string_view permitted,
                    std::string_view required, Layout& layout) {
  const std::optional<std::string> file = file_in(contents, path);
  std::optional<JuryProgram> program = file ? program_in_file(contents, *file) : std::nullopt;
  if (!program || (permitted.empty() && required.empty())) {
    layout.unjudged.push_back(path);
  } else if (permitted == "AC") {
    layout.solutions.push_back(std::move(*program));
  } else {
    layout.submissions.push_back(submission_of(std::move(*program)));
    layout.submissions.back().requirements.push_back(
        {verdicts_named(permitted), verdicts_named(required)});
  }
}

}  // namespace plegma
