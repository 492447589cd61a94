// A coach's programs may be in any language and either convention, so they travel unchanged, among
// the scripts of adapters/.
#include <fmt/format.h>

#include "base/lookup.hpp"
#include "export/bundle.hpp"
#include "export/package.hpp"
#include "export/shared_sources.hpp"
#include "folders/folder_problem.hpp"
#include "io/memory_streams.hpp"
#include "judge/java.hpp"
#include "text/strings.hpp"
#include "text/windows_1253.hpp"

namespace plegma {
namespace {

using LanguageKind = SourceLanguage::Kind;

SourceFile adapter(std::string name, std::string_view source) {
  return {std::move(name), std::string(embedded_text(adapter_files(), source))};
}

/// Its own text first. Python and Java take only UTF-8, and Java only the name of its class.
SourceFiles files_of(const Helper& helper) {
  SourceFiles files = helper.file.companions;
  if (!helper.file.source) return files;
  SourceFile own{helper.file.path.filename(), *helper.file.source};
  const LanguageKind kind = languages_of(helper.file).front()->kind;
  if (kind == LanguageKind::java || kind == LanguageKind::python) own.text = as_utf8(own.text);
  if (kind == LanguageKind::java)
    own.name = find_java_names(own.text, helper.file.path.stem().native()).file_stem + ".java";
  files.insert(files.begin(), std::move(own));
  return files;
}

/// The bodies of two scripts, which find the sources in "$source".
struct Commands {
  std::string build;
  std::string start;
};

Commands commands_for(const Helper& helper, const SourceFile& first) {
  if (helper.has_scripts) {
    return {"if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run",
            R"("$source"/run)"};
  }
  const SourceLanguage& language = *languages_of(helper.file).front();
  const auto filled = [&](std::string_view pattern, const std::string& sources) {
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("source", sources), fmt::arg("home", "."),
        fmt::arg("standard", R"("$standard")"), fmt::arg("python", "python3"),
        fmt::arg("memory", 1024), fmt::arg("stack", 256),
        fmt::arg("class",
                 shell_words(
                     {find_java_names(first.text, Path(first.name).stem().native()).main_class})));
  };
  const std::string start = filled(replaced(std::string(language.run), "../..", R"("$source")"),
                                   shell_words({first.name}).substr(1));
  if (language.kind == LanguageKind::python) return {"", start};
  Arguments units = other_units_of(helper.file);
  units.push_back("./" + first.name);
  const std::string build = filled(language.compile, shell_words(units).substr(1));
  if (language.standards.empty()) return {build, start};
  // The script's arguments are more options, such as -static.
  return {fmt::format("for standard in {} {}; do\n  {} \"$@\" && exit 0\ndone\nexit 1",
                      language.standards, language.kind == LanguageKind::cpp ? kNewestStandard : "",
                      build),
          start};
}

/// Its sources under source/, with `build` and `start` beside that.
SourceFiles wrapped_helper(const Helper& helper) {
  SourceFiles files = files_of(helper);
  const auto [build, start] = commands_for(helper, files.front());
  for (SourceFile& file : files) file.name.insert(0, "source/");
  const std::string head = "#!/bin/sh\nsource=$(dirname \"$0\")/source\n";
  files.push_back({"build", head + "cd \"$source\" || exit 1\n" + build + "\n"});
  files.push_back({"start", head + "exec " + start + " \"$@\"\n"});
  return files;
}

class FolderKit final : public Kit {
 public:
  explicit FolderKit(const FolderProblem& problem) : problem_(problem), layout_(problem.layout()) {}

  std::optional<SourceFile> solution() const override {
    for (const Helper& helper : layout_.solutions) {
      if (helper.has_scripts || !helper.file.companions.empty()) continue;
      return SourceFile{"solution" + helper.file.path.extension().native(),
                        files_of(helper).front().text};
    }
    return std::nullopt;
  }

  SourceFiles checker(Convention convention) const override {
    const Arguments& arguments = common_arguments();
    if (!layout_.checker)
      return {{"checker.cpp", bundle_token_checker(token_rules(arguments), convention)}};
    if (convention == Convention::cms && layout_.checker->file.path.extension() == ".java")
      throw Error(unsupported(say({"a checker in Java, for CMS", "ελεγκτής σε Java, για το CMS"})));
    const CheckerProtocol protocol = problem_.proven_checker()->protocol();
    SourceFiles files = wrapped_helper(*layout_.checker);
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
    for (std::size_t index = 0; index < layout_.validators.size(); ++index) {
      SourceFiles files = wrapped_helper(layout_.validators[index]);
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
    const auto add = [&](const Helper& helper, const std::string& result) {
      const SourceFiles files = files_of(helper);
      const std::string own = Path(helper.name).filename().replace_extension();
      const std::string home = result + "/" + (files.size() > 1 ? own + "/" : "");
      for (const auto& [name, text] : files) all.push_back({home + name, text});
    };
    for (const Helper& helper : layout_.solutions) add(helper, "accepted");
    for (const Helper& helper : layout_.other_submissions) {
      const std::string result = Path(helper.name).parent_path().filename();
      // How such a one fails is not known.
      if (scoring == Scoring::partial || result != "partially_accepted") add(helper, result);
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

std::unique_ptr<Kit> folder_kit(const FolderProblem& problem) {
  return std::make_unique<FolderKit>(problem);
}

}  // namespace plegma
