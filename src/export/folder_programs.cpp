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
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

SourceFile adapter(std::string name, std::string_view source) {
  return {std::move(name), std::string(embedded_text(adapter_files(), source))};
}

/// Its own text first, as its compiler needs it.
SourceFiles files_of(const JuryProgram& program) {
  SourceFiles files = program.file.companions;
  if (!program.file.source) return files;
  SourceFile own{program.file.path.filename(), *program.file.source};
  const SourceLanguage& language = *languages_of(program.file).front();
  own.text = as_compiled(own, language);
  own.name = language.names_for(own.name, own.text).file;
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
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("source", shell_words(sources).substr(1)),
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
      if (submission.folder != "accepted" || !program.file.companions.empty()) continue;
      return SourceFile{"solution" + program.file.path.extension().text(),
                        files_of(program).front().text};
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
    SourceFiles files = wrapped_program(*layout_.checker);
    SourceFile check = adapter("check", is_kattis() ? "check_by_kattis.sh" : "check_by_testlib.sh");
    check.text = replaced(check.text, " ARGUMENTS", shell_words(arguments));
    check.text =
        replaced(check.text, "=PROTOCOL", protocol == CheckerProtocol::cms ? "=cms" : "=testlib");
    files.push_back(std::move(check));
    if (convention == Convention::kattis) files.push_back(adapter("run", "kattis_checker.sh"));
    return files;
  }

  bool gives_partial_points() const override {
    const CustomChecker* const checker = problem_.proven_checker();
    return checker != nullptr && checker->gives_partial_points(problem_.tests_for_proof());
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
      const SourceFiles files = files_of(submission.program);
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
