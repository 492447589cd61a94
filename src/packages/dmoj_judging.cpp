#include "packages/dmoj_judging.hpp"

#include <cmath>

#include "formats/exported_program.hpp"
#include "formats/jury_files.hpp"
#include "packages/checker_files.hpp"
#include "packages/package_parts.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr TokenRules kDmojStandard{.minds_case = true, .lines = TokenRules::Lines::but_blank_ones};

/// A program that DMOJ calls as testlib would: its `bridged` checker, or its interactor.
JuryProgram bridged_program(const Contents& contents, const Yaml& settings, Layout& layout) {
  settings.allow_only(
      "files lang type flags feedback cached time_limit memory_limit compiler_time_limit "
      "preprocessing_time unbuffered");
  refuse_compiler_flags(settings["flags"]);
  const Yaml type = settings["type"];
  if (type && !is_listed(type.text(), "default testlib coci"))
    type.fail(unsupported(in_symbols("type {0}", quote(type.text()))));
  layout.protocol = CheckerProtocol::testlib;
  return required_program(contents, source_in_list(settings["files"]), settings.where());
}

void read_floats(const std::string& name, const Yaml& arguments, Layout& layout) {
  arguments.allow_only("precision error_mode");
  const Yaml mode = arguments["error_mode"];
  if (mode && !is_listed(mode.text(), "default absolute relative"))
    mode.fail(unsupported(in_symbols("error_mode {0}", quote(mode.text()))));
  const double tolerance =
      std::pow(10, -std::floor(arguments["precision"].number(0, 18).value_or(6)));
  TokenRules rules = kDmojStandard;
  if (name != "floatsrel" && mode.text() != "relative") rules.absolute_tolerance = tolerance;
  if (name != "floatsabs" && mode.text() != "absolute") rules.relative_tolerance = tolerance;
  layout.comparison = rules;
}

/// Those that do not compare token by token are a program, which an export can carry.
void use_line_checker(const std::string& name, const Yaml& arguments, Layout& layout) {
  arguments.allow_only("pe_allowed filter_new_line split_on");
  const Yaml unit = arguments["split_on"];
  if (unit && !is_listed(unit.text(), "lines whitespace"))
    unit.fail(unsupported(in_symbols("split_on {0}", quote(unit.text()))));
  std::string rule = name == "sorted" && unit.text() == "whitespace" ? "unordered" : name;
  if (name == "rstripped" && is_true(arguments["filter_new_line"])) rule = "rstripped-filtered";
  const std::string file = "line_checker.cpp";
  layout.checker = {file, {file, std::string(embedded_text(checker_files(), file))}};
  layout.jury_arguments = {rule};
  layout.protocol = CheckerProtocol::testlib;
}

void read_checker(const Contents& contents, const Yaml& checker, Layout& layout) {
  const std::string name = (checker.is_map() ? checker["name"] : checker).text();
  const Yaml arguments = checker.is_map() ? checker["args"] : Yaml();
  if (name.empty() || name == "standard") {
    layout.comparison = kDmojStandard;
  } else if (is_listed(name, "floats floatsabs floatsrel")) {
    read_floats(name, arguments, layout);
  } else if (is_listed(name, "identical rstripped sorted unordered easy")) {
    use_line_checker(name, arguments, layout);
  } else if (name == "bridged") {
    layout.checker = bridged_program(contents, arguments ? arguments : checker, layout);
  } else if (name != "checker.py" || !read_exported_judge(contents, "checker/", layout)) {
    checker.fail(unsupported(name.ends_with(".py")
                                 ? say({"a checker that is a module of DMOJ's, in Python: {0}",
                                        "ελεγκτής που είναι άρθρωμα του DMOJ, σε Python: {0}"},
                                       quote(name))
                                 : say({"the checker {0}", "ο ελεγκτής {0}"}, quote(name))));
  }
}

/// DMOJ builds the entry in the program's own language, C or C++.
void read_signature_grader(const Contents& contents, const Yaml& grader, Layout& layout) {
  grader.allow_only("entry header allow_main");
  const std::string entry = required_file(contents, grader["entry"].text(), grader.where());
  const std::string header = required_file(contents, grader["header"].text(), grader.where());
  for (const std::string extension : {".cpp", ".c"}) {
    layout.description.graders.push_back(
        {extension,
         {{"grader" + extension, "#define SIGNATURE_GRADER\n#line 1\n" + contents.text(entry)},
          {header, contents.text(header)}}});
  }
  layout.notes.push_back(
      say({"DMOJ includes {0} in each program. Here a program must do that itself.",
           "Το DMOJ κάνει include το {0} σε κάθε πρόγραμμα. Εδώ πρέπει να το κάνει "
           "το ίδιο το πρόγραμμα."},
          printable(header)));
}

/// Plegma's own export has a grader in Python, which only uses what is in these two folders.
void read_exported_grader(const Contents& contents, const Yaml& init, Layout& layout) {
  Description& about = layout.description;
  const bool is_ours =
      contents.has("plegma-export.txt") && init["custom_judge"].text() == "grader.py";
  if (!is_ours) {
    init["custom_judge"].fail(
        unsupported(say({"a grader that is a module of DMOJ's, in Python: {0}",
                         "grader που είναι άρθρωμα του DMOJ, σε Python: {0}"},
                        quote(init["custom_judge"].text()))));
  }
  if (read_exported_judge(contents, "interactor/", layout)) {
    about.is_interactive = is_true(init["talks"]);
    about.most_passes = static_cast<int>(init["passes"].number(1, 10'000).value_or(1));
  }
  for (const std::string language : {"cpp", "c"}) {
    SourceFiles files;
    for (const std::string& path : contents.below("grader/" + language + "/"))
      files.push_back({Path(path).filename(), contents.text(path)});
    if (!files.empty()) about.graders.push_back({"." + language, std::move(files)});
  }
}

}  // namespace

bool is_true(const Yaml& setting) {
  return is_listed(lower_case(setting.text()), "true yes on");
}

std::string source_in_list(const Yaml& files) {
  std::vector<Yaml> sources = files.items();
  std::erase_if(sources, [](const Yaml& file) { return is_header(file.text()); });
  if (sources.size() > 1) {
    sources[1].fail(
        unsupported(say({"a program in several sources", "πρόγραμμα σε πολλά αρχεία κώδικα"})));
  }
  return sources.empty() ? "" : sources.front().text();
}

void refuse_compiler_flags(const Yaml& flags) {
  for (const std::string& flag : flags.words()) {
    if (!is_listed(flag.substr(0, 2), "-O -W -w -g") && !flag.starts_with("-std=")) {
      flags.fail(unsupported(
          say({"the compiler option {0}", "η επιλογή μεταγλώττισης {0}"}, quote(flag))));
    }
  }
}

void read_dmoj_judging(const Contents& contents, const Yaml& init, const Yaml& checker,
                       Layout& layout) {
  if (init["custom_judge"]) {
    read_exported_grader(contents, init, layout);
  } else if (init["signature_grader"]) {
    read_signature_grader(contents, init["signature_grader"], layout);
  } else if (init["interactive"]) {
    layout.interactor = bridged_program(contents, init["interactive"], layout);
    layout.description.is_interactive = true;
  }
  if (!layout.interactor) read_checker(contents, checker, layout);
}

}  // namespace plegma
