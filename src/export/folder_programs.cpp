// A coach's programs may be in any language and either convention, so they travel unchanged, among
// the scripts of adapters/.
#include <fmt/format.h>

#include "export/bundle.hpp"
#include "export/package.hpp"
#include "export/shared_sources.hpp"
#include "formats/comparison.hpp"
#include "formats/submissions.hpp"
#include "input_format/description.hpp"
#include "jury/folder_problem.hpp"
#include "languages/grader.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

SourceFile adapter(std::string name, std::string_view source) {
  return {std::move(name), std::string(embedded_text(adapter_files(), source))};
}

/// Its own text first, as its compiler needs it. It is named as these graders need it.
SourceFiles files_of(const JuryProgram& program, const std::vector<GraderFiles>& graders = {}) {
  const ProgramFile file = with_grader(program.file, graders);
  SourceFiles files = file.companions;
  if (!program.file.source) return files;
  SourceFile own{program.file.path.filename(), *program.file.source};
  const SourceLanguage& language = *languages_of(program.file).front();
  own.text = as_compiled(own, language);
  own.name = names_with_grader(language.names_for(own.name, own.text), file, language).file;
  files.insert(files.begin(), std::move(own));
  return files;
}

/// The bodies of two scripts, which find the sources in "$source".
struct Commands {
  std::string build;
  std::string start;
};

Commands commands_for(const JuryProgram& program, const SourceFile& first) {
  if (program.has_scripts) {
    return {"if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run",
            R"("$source"/run)"};
  }
  const SourceLanguage& language = *languages_of(program.file).front();
  const Toolchain& tools = language.toolchain;
  const auto filled = [&](std::string_view pattern, const Arguments& sources) {
    const std::string names = shell_words(sources).substr(1);
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("source", names), fmt::arg("entry", names),
        fmt::arg("home", "."), fmt::arg("suffix", ""), fmt::arg("build", R"("$source")"),
        fmt::arg("standard", R"("$standard")"), fmt::arg("python", "python3"),
        fmt::arg("memory", 1024), fmt::arg("stack", 256),
        fmt::arg("class", shell_words({language.names_for(first.name, first.text).main_class})));
  };
  const std::string start =
      filled(language.is_native() ? "{build}/program" : tools.run, {first.name});
  if (language.is_interpreted()) return {"", start};
  Arguments units = other_units_of(program.file, language);
  units.push_back("./" + first.name);
  const std::string build = filled(tools.compile, units);
  if (tools.standards.empty()) return {build, start};
  // The script's arguments are more options, such as -static.
  return {fmt::format("for standard in {} {}; do\n  {} \"$@\" && exit 0\ndone\nexit 1",
                      tools.standards, tools.newest_standard, build),
          start};
}

/// Its sources under source/, with `build` and `start` beside that.
SourceFiles wrapped_program(const JuryProgram& program) {
  SourceFiles files = files_of(program);
  const auto [build, start] = commands_for(program, files.front());
  for (SourceFile& file : files) file.name.insert(0, "source/");
  const std::string head = "#!/bin/sh\nsource=$(dirname \"$0\")/source\n";
  files.push_back({"build", head + "cd \"$source\" || exit 1\n" + build + "\n"});
  files.push_back({"start", head + "exec " + start + " \"$@\"\n"});
  return files;
}

class FolderPrograms final : public PackagePrograms {
 public:
  explicit FolderPrograms(const FolderProblem& problem)
      : problem_(problem), layout_(problem.layout()) {}

  std::optional<SourceFile> solution() const override {
    for (const Submission& submission : layout_.submissions) {
      const JuryProgram& program = submission.program;
      if (submission.folder != "accepted") continue;
      const SourceFiles files = files_of(program, layout_.description.graders);
      if (files.size() > 1) continue;
      return SourceFile{"solution" + program.file.path.extension().text(), files.front().text};
    }
    return std::nullopt;
  }

  SourceFiles checker(Convention convention) const override {
    const Arguments& arguments = common_arguments();
    if (!layout_.checker)
      return {{"checker.cpp", bundle_token_checker(stated_rules(layout_, arguments), convention)}};
    const auto needs_virtual_machine = [](const SourceLanguage* language) {
      return language->runtime_mb("") > 0;
    };
    if (convention == Convention::cms &&
        any_in(languages_of(layout_.checker->file), needs_virtual_machine))
      throw Error(unsupported(say({"a checker in Java, for CMS", "ελεγκτής σε Java, για το CMS"})));
    const CheckerProtocol protocol = problem_.proven_checker()->protocol();
    SourceFiles files =
        adapted(*layout_.checker, {"check", "check.sh"}, protocol, full_points(protocol));
    if (convention == Convention::kattis) files.push_back(adapter("run", "kattis_checker.sh"));
    return files;
  }

  SourceFiles interactor() const override {
    const CheckerProtocol protocol = referee().proven_protocol();
    SourceFiles files = adapted(*layout_.interactor, {"run", "kattis_interactor.sh"}, protocol,
                                full_points(protocol));
    const bool has_answers = referee().needs_solution() || layout_.comparison;
    if (protocol != CheckerProtocol::testlib || !has_answers) return files;
    for (const auto& [name, text] : checker_of_log()) files.push_back({"checker/" + name, text});
    for (auto& [name, text] : files) {
      if (name == "build") {
        text.insert(text.find('\n') + 1,
                    "sh \"$(dirname \"$0\")/checker/build\" \"$@\" || exit 1\n");
      }
    }
    return files;
  }

  bool has_native_manager() const override {
    return referee().proven_protocol() == CheckerProtocol::cms &&
           any_in(languages_of(layout_.interactor->file), std::mem_fn(&SourceLanguage::is_native));
  }

  bool gives_partial_points() const override {
    if (const CustomChecker* const checker = problem_.proven_checker())
      return checker->gives_partial_points(problem_.tests_for_proof());
    if (problem_.referee() == nullptr) return false;
    const CheckerProtocol protocol = referee().proven_protocol();
    return protocol == CheckerProtocol::cms ||
           mentions_partial_points(*layout_.interactor, layout_, protocol) ||
           (layout_.checker && mentions_partial_points(*layout_.checker, layout_, protocol));
  }

  SourceFiles validators() const override {
    SourceFiles all;
    if (layout_.inputs && !layout_.inputs->is_guess) {
      all.push_back({"validator.cpp",
                     bundle_validator(*layout_.inputs, layout_.description.subtasks.size())});
    }
    for (std::size_t index = 0; index < layout_.validators.size(); ++index) {
      SourceFiles files = wrapped_program(layout_.validators[index]);
      std::string calls;
      for (const Validation& validation : layout_.validations)
        calls += "try" + shell_words(validation.arguments[index]) + "\n";
      SourceFile run = adapter("run", "kattis_validator.sh");
      run.text = replaced(replaced(run.text, "ALSO_LEGAL", is_kattis() ? "42" : "0"),
                          "try ARGUMENTS\n", calls);
      files.push_back(std::move(run));
      for (const auto& [name, text] : files)
        all.push_back({fmt::format("validator{}/{}", index + 1, name), text});
    }
    return all;
  }

  SourceFiles submissions(Scoring scoring) const override {
    SourceFiles all;
    for (const Submission& submission : layout_.submissions) {
      const std::string result = legacy_folder_of(submission, scoring == Scoring::partial);
      if (result.empty()) continue;
      const SourceFiles files = files_of(submission.program, layout_.description.graders);
      const std::string own = Path(submission.program.name).stem();
      const auto is_taken = [&](const std::string& home) {
        return find_by(all, &SourceFile::name, home + files.front().name) != nullptr;
      };
      std::string home = result + "/" + (files.size() > 1 ? own + "/" : "");
      for (int number = 2; is_taken(home); ++number)
        home = fmt::format("{}/{}{}/", result, own, number);
      for (const auto& [name, text] : files) all.push_back({home + name, text});
    }
    return all;
  }

 private:
  bool is_kattis() const { return layout_.format == Layout::Format::kattis; }

  const FolderReferee& referee() const {
    if (const FolderReferee* const own = problem_.proven_referee()) return *own;
    throw Error(say({"{0} has no interactor yet: complete interactor.py",
                     "το {0} δεν έχει ακόμη interactor: ολοκλήρωσε το interactor.py"},
                    layout_.description.id));
  }

  /// `script` has the name that it gets, and that of its source in adapters/.
  SourceFiles adapted(const JuryProgram& program, const SourceFile& script,
                      CheckerProtocol protocol, const std::string& full) const {
    SourceFiles files = wrapped_program(program);
    std::string text = adapter("", script.text).text;
    text = replaced(text, "=PROTOCOL",
                    fmt::format("={}", kProtocolNames.at(static_cast<std::size_t>(protocol))));
    text = replaced(text, "=FULL_POINTS", "=" + full);
    files.push_back({script.name, replaced(text, " ARGUMENTS", shell_words(common_arguments()))});
    files.push_back(adapter("reply", "reply.sh"));
    return files;
  }

  /// What reads the file that a testlib interactor writes.
  SourceFiles checker_of_log() const {
    const JuryProgram comparer{
        "",
        {"checker.cpp",
         bundle_token_checker(layout_.comparison.value_or(TokenRules()), Convention::oj)}};
    return adapted(layout_.checker.value_or(comparer), {"check", "check.sh"},
                   CheckerProtocol::testlib, "");
  }

  /// What the checker or the interactor gives for full marks, where a script cannot find that out.
  /// Empty if it gives no points.
  std::string full_points(CheckerProtocol protocol) const {
    const JuryProgram& program = layout_.interactor ? *layout_.interactor : *layout_.checker;
    const bool is_kattis = protocol == CheckerProtocol::kattis;
    if (!mentions_partial_points(program, layout_, protocol) || (!is_kattis && !layout_.interactor))
      return "";
    std::set<double> all;
    for (const FolderTest& test : layout_.tests)
      all.insert(is_kattis ? test.full_score.value_or(0) : referee().full_points(test));
    all.erase(0);
    const std::string source = program.file.source.value_or("");
    if (all.size() == 1 || (is_kattis && contains_any(source, {"score_multiplier"})))
      return fmt::to_string(*all.begin());
    throw Error(
        unsupported(say({"an export of tests whose full marks are different numbers of points",
                         "εξαγωγή αρχείων ελέγχου με διαφορετικό αριθμό βαθμών για το άριστα"})));
  }

  const Arguments& common_arguments() const {
    require_part(problem_, Part::tests);
    const Arguments& arguments = layout_.tests.front().checker_arguments;
    if (!any_in(layout_.tests,
                [&](const FolderTest& test) { return test.checker_arguments != arguments; }))
      return arguments;
    throw Error(
        unsupported(say({"an export of tests whose output validator has different flags",
                         "εξαγωγή αρχείων ελέγχου με διαφορετικές σημαίες του validator εξόδου"})));
  }

  const FolderProblem& problem_;
  const Layout& layout_;
};

}  // namespace

std::unique_ptr<PackagePrograms> programs_of(const Problem& problem, std::string_view style) {
  const FolderProblem* const folder = folder_of(problem);
  return folder != nullptr ? std::make_unique<FolderPrograms>(*folder)
                           : built_in_programs(problem, style);
}

}  // namespace plegma
