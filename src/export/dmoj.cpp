// A problem folder for DMOJ's judge, with what has to be typed into the site beside it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/graders.hpp"
#include "export/package.hpp"
#include "export/shared_sources.hpp"
#include "statement/markup.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Returns what init.yml must say of it.
std::string add_checker(Package& package) {
  const Description& about = package.problem.description();
  if (package.problem.referee() != nullptr) {
    package.add_all("interactor/", package.programs.interactor());
    return fmt::format("talks: {}\npasses: {}\n", about.is_interactive, about.most_passes);
  }
  const SourceFiles checker = package.programs.checker(Convention::dmoj);
  if (is_adapted(checker)) {
    package.add_all("checker/", checker);
    package.add("checker.py", embedded_text(adapter_files(), "dmoj_checker.py"));
    return "checker: checker.py\n";
  }
  package.add_all("", checker);
  return R"(checker:
  name: bridged
  args:
    files: checker.cpp
    lang: CPP17
    type: default
    compiler_time_limit: 60
)";
}

/// The same. DMOJ builds a program from several files only in C and C++.
std::string add_grader(Package& package) {
  const std::vector<GraderUse> uses = uses_of(package.problem.description().graders);
  bool has_any = false;
  for (const GraderUse& use : uses) {
    const bool is_flat = !any_in(
        use.grader.files, [](const SourceFile& each) { return Path(each.name).has_parent_path(); });
    if (!use.language.traits.uses_c_library || !use.program.empty() || use.takes_pipe_names ||
        !is_flat) {
      package.note_lost_grader(use.grader, "DMOJ");
      continue;
    }
    const std::string_view extension = split(use.language.toolchain.extensions, ' ').front();
    package.add_all(fmt::format("grader/{}/", extension.substr(1)), use.grader.files);
    has_any = true;
  }
  if (!uses.empty() && !has_any) {
    throw Error(
        say({"DMOJ needs a grader in C or C++, which is linked with a student's file",
             "το DMOJ χρειάζεται grader σε C ή C++, που συνδέεται με το αρχείο του μαθητή"}));
  }
  if (!has_any && package.problem.referee() == nullptr) return "";
  package.add("grader.py", embedded_text(adapter_files(), "dmoj_grader.py"));
  return "custom_judge: grader.py\n";
}

/// The same.
std::string add_batches(Package& package) {
  std::vector<std::string> names;
  std::vector<TestScoring> scorings;
  package.for_each_test([&](const ExportedTest& test) {
    // Failing a case that is worth nothing ends all grading in DMOJ, so such samples stay out.
    if (test.scoring.needed_by.empty() && test.scoring.shares_in == 0) return;
    package.add(test.name + ".in", test.input);
    package.add(test.name + ".out", test.answer);
    names.push_back(test.name);
    scorings.push_back(test.scoring);
  });
  std::string cases = "test_cases:\n";
  for (const auto& [points, tests] : batches_of(package.problem.description(), scorings)) {
    cases += fmt::format("- points: {}\n  batched:\n", points);
    for (const std::size_t test : tests)
      cases += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", names[test]);
  }
  return cases;
}

/// Returns what the README must say of them.
std::string add_statements(Package& package) {
  package.expect(Part::statement);
  const std::vector<Language> languages = statement_languages(package.problem);
  std::string name;
  std::set<std::string> pictures;
  for (const Language language : languages) {
    name = language == Language::greek ? "statement.el.md" : "statement.en.md";
    Nodes statement = statement_of(package.problem, package.style, language, Medium::dmoj);
    pictures.merge(package.add_pictures("", statement));
    package.add(name, as_dmoj_markdown(statement));
  }
  std::string advice = "`" + name + "`";
  if (languages.size() > 1) advice += ", and `statement.el.md` as its Greek translation";
  if (pictures.empty()) return advice;
  return fmt::format(
      "{}. Upload its pictures in the editor, and put their addresses in place of `{}`.", advice,
      fmt::join(pictures, "`, `"));
}

/// The site's form refuses larger ones, unless its administrator has raised these bounds.
Resources limits_for_the_site(Package& package) {
  constexpr double kMostSeconds = 60;
  constexpr int kMostMemoryMb = 1024;
  const Resources& own = package.problem.description().resources;
  if (own.seconds > kMostSeconds || own.memory_mb > kMostMemoryMb) {
    package.notes.push_back(
        say({"DMOJ's site takes at most {0} s and {1} MB, so the problem's {2} s and {3} MB are "
             "cut down to fit.",
             "Ο ιστότοπος του DMOJ δέχεται έως {0} s και {1} MB, οπότε τα {2} s και {3} MB του "
             "προβλήματος μειώνονται ώστε να χωρούν."},
            decimal(kMostSeconds), kMostMemoryMb, decimal(own.seconds), own.memory_mb));
  }
  return {std::min(own.seconds, kMostSeconds), std::min(own.memory_mb, kMostMemoryMb),
          own.output_mb};
}

}  // namespace

std::string dmoj_code(std::string_view name) {
  constexpr std::size_t kLongest = 20;
  std::string code = lower_case(std::string(name));
  std::erase_if(code, [](char byte) { return !is_digit(byte) && (byte < 'a' || byte > 'z'); });
  return code.empty() ? "problem" : code.substr(0, kLongest);
}

void fill_for_dmoj(Package& package) {
  const Description& about = package.problem.description();
  const std::string checker = add_checker(package);
  const std::string grader = add_grader(package);
  const Resources limits = limits_for_the_site(package);
  package.add("init.yml",
              fmt::format("output_limit_length: {}\n{}{}{}", about.resources.output_mb << 20,
                          grader, checker, add_batches(package)));
  package.add("problem.yaml", settings_for_plegma(about));
  const std::string statements = add_statements(package);
  const std::optional<SourceFile> solution = package.programs.solution();
  if (solution) package.add(solution->name, solution->text);
  std::string_view needs = "its `CPP17` executor";
  if (checker.ends_with(".py\n")) needs = "the tools that `checker/build` names";
  if (package.problem.referee() != nullptr) needs = "the tools that `interactor/build` names";
  package.add(
      "README.md",
      fmt::format(
          R"(# {0} for DMOJ

Put this folder in the judge's problem storage. The judge needs {9} for the checker.
The site reads nothing from here, so create the problem there with these values:

| Field | Value |
|---|---|
| Problem code | `{6}`, or another of up to 20 lower-case letters and digits. This folder must have the same name. |
| Name | {0} |
| Greek name | {1} |
| Time limit | {2} s |
| Memory limit | {3} KB ({4} MB) |
| Points | {5}, with partial points allowed |
| Description | {7} |
{8})",
          markdown_words(about.title), markdown_words(about.title, Language::greek), limits.seconds,
          limits.memory_mb << 10, limits.memory_mb, about.max_score(), dmoj_code(about.id),
          statements,
          solution ? "\nThen submit `" + solution->name + "`, which must get full marks.\n" : "",
          needs));
}

}  // namespace plegma
