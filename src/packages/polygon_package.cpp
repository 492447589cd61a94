// A package from Polygon, standard or full. Its problem.xml says everything.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/interaction.hpp"
#include "formats/jury_files.hpp"
#include "formats/texts.hpp"
#include "packages/package_parts.hpp"
#include "packages/recognition.hpp"
#include "packages/scored_groups.hpp"
#include "packages/xml.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// What a solution with this tag may get, and must get.
struct SolutionTag {
  std::string_view name;
  std::string_view permitted;
  std::string_view required;
};

constexpr auto kSolutionTags = std::to_array<SolutionTag>({
    {"main", "AC", ""},
    {"accepted", "AC", ""},
    {"rejected", "", "WA TLE RTE"},
    {"wrong-answer", "AC WA", "WA"},
    {"presentation-error", "AC WA", "WA"},
    {"time-limit-exceeded", "AC TLE", "TLE"},
    {"memory-limit-exceeded", "AC MLE", "MLE"},
    {"runtime-error", "AC RTE", "RTE"},
    {"time-limit-exceeded-or-accepted", "AC TLE", ""},
    {"time-limit-exceeded-or-memory-limit-exceeded", "AC TLE MLE", "TLE MLE"},
});

/// A part of a statement, after its legend: its file, its key in problem-properties.json, and its
/// heading.
struct StatementPart {
  const char* name;
  Phrase heading;
};

constexpr auto kStatementParts = std::to_array<StatementPart>({
    {"input", {"Input", "Είσοδος"}},
    {"interaction", {"Interaction", "Αλληλεπίδραση"}},
    {"output", {"Output", "Έξοδος"}},
    {"scoring", {"Scoring", "Βαθμολογία"}},
    {"notes", {"Notes", "Σημειώσεις"}},
});

class PolygonReader {
 public:
  PolygonReader(const Contents& contents, Layout& layout)
      : contents_(contents),
        layout_(layout),
        problem_(Xml::parse(contents.shown("problem.xml"), contents.prose("problem.xml"))) {}

  void read() {
    const Xml& judging = problem_.required("judging");
    if (judging.number("run-count", 1, 100).value_or(1) > 1)
      judging.place.fail(unsupported(in_symbols("run-count=\"{0}\"", judging["run-count"])));
    const Xml& tests = main_testset(judging);
    take_time_limit(tests.required("time-limit").number("", 1, 3.6e6).value_or(0) / 1000, layout_);
    take_memory_limit(tests.required("memory-limit").number("", 1, 1e12).value_or(0) / (1 << 20),
                      layout_);
    read_jury_programs();
    const auto file = [&](const char* key, std::string_view stream) {
      return judging[key] == stream ? "" : judging[key];
    };
    take_files(file("input-file", "stdin"), file("output-file", "stdout"), judging.place, layout_);
    read_graders();
    read_solutions();
    read_tests(tests);
    read_texts();
    port_from_windows();
  }

 private:
  /// Pretests are only a part of the tests, tried first.
  static const Xml& main_testset(const Xml& judging) {
    std::vector<const Xml*> sets = judging.all("testset");
    std::erase_if(sets, [](const Xml* set) {
      return (*set)["name"] == "pretests" || set->first("tests/test") == nullptr;
    });
    if (sets.size() > 1)
      sets[1]->place.fail(unsupported(say({"a second testset", "δεύτερο testset"})));
    return sets.empty() ? judging.required("testset") : *sets.front();
  }

  JuryProgram program_of(const Xml& asset) const {
    const Xml& source = asset.required("source");
    const Xml* const copy = asset.first("copy");
    const bool has_only_copy = copy != nullptr && !file_in(contents_, source["path"]);
    return required_program(contents_, has_only_copy ? (*copy)["path"] : source["path"],
                            source.place);
  }

  void read_jury_programs() {
    layout_.protocol = CheckerProtocol::testlib;
    layout_.comparison = TokenRules{.minds_case = true};
    if (const Xml* const checker = problem_.first("assets/checker")) {
      if (const std::string type = (*checker)["type"]; !type.empty() && type != "testlib")
        checker->place.fail(unsupported(in_symbols("type={0}", quote(type))));
      layout_.checker = program_of(*checker);
      layout_.comparison.reset();
    }
    if (const Xml* const interactor = problem_.first("assets/interactor")) {
      layout_.interactor = program_of(*interactor);
      layout_.description.is_interactive = true;
    }
    if (const Xml* const scorer = problem_.first("assets/scorer"))
      scorer->place.fail(unsupported(to_text("<scorer>")));
    for (const char* path : {"assets/validators/validator/source", "assets/validator/source"}) {
      for (const Xml* source : problem_.all(path)) {
        const std::optional<std::string> file = file_in(contents_, (*source)["path"]);
        if (auto validator = file ? program_in_file(contents_, *file) : std::nullopt) {
          layout_.validators.push_back(std::move(*validator));
        } else {
          layout_.unknown_validators.push_back((*source)["path"]);
        }
      }
    }
  }

  /// A grader is a resource that is built with each solution of some types, such as "cpp.*".
  void read_graders() {
    std::vector<GraderFiles>& graders = layout_.description.graders;
    for (const Xml* file : problem_.all("files/resources/file")) {
      if (!any_in(file->all("assets/asset"),
                  [](const Xml* asset) { return (*asset)["name"] == "solution"; }))
        continue;
      const std::string path = required_file(contents_, (*file)["path"], file->place);
      const std::string types = ";" + replaced((*file)["for-types"], ",", ";");
      for (const auto& [type, extension] : {std::pair{";cpp", ".cpp"},
                                            {";c.", ".c"},
                                            {";java", ".java"},
                                            {";python", ".py"},
                                            {";pas", ".pas"}}) {
        if (!contains_any(types, {type, ";*"})) continue;
        auto own = std::find_if(graders.begin(), graders.end(), [ending = extension](auto& each) {
          return each.extension == ending;
        });
        if (own == graders.end()) own = graders.insert(own, {extension, {}});
        own->files.push_back({Path(path).filename(), contents_.text(path)});
      }
    }
  }

  void read_solutions() {
    std::vector<const Xml*> solutions = problem_.all("assets/solutions/solution");
    std::stable_partition(solutions.begin(), solutions.end(),
                          [](const Xml* each) { return (*each)["tag"] == "main"; });
    for (const Xml* solution : solutions) {
      const std::string path = solution->required("source")["path"];
      const SolutionTag* const tag = find_by(kSolutionTags, &SolutionTag::name, (*solution)["tag"]);
      // Those give it other verdicts on some groups.
      const bool is_known = tag != nullptr && solution->first("extra-tags/extra-tag") == nullptr;
      add_submission(contents_, path, is_known ? tag->permitted : "", is_known ? tag->required : "",
                     layout_);
      if ((*solution)["tag"] == "main") main_solution_ = path;
    }
  }

  /// From a pattern such as "tests/%02d.a".
  static std::string numbered(const Xml& pattern, std::size_t number) {
    const std::optional<Captures> parts = match(trimmed(pattern.text), "{}%{}d{}");
    if (!parts || parts->at(1).size() > 2)
      pattern.place.fail(unsupported(to_text(quote(pattern.text))));
    return fmt::format("{}{:0{}}{}", parts->at(0), number,
                       std::max<std::int64_t>(1, leading_number(parts->at(1)).value_or(1)),
                       parts->at(2));
  }

  /// Its command starts with the name of one of the package's programs.
  TestRecipe recipe_of(const Xml& test, const std::string& input) {
    Arguments words = shell_split(test["cmd"]);
    const std::string name = words.empty() ? "" : words.front();
    for (const Xml* source : problem_.all("files/executables/executable/source")) {
      const Path path = (*source)["path"];
      if (path.stem() != name && path.stem() != Path(name).stem()) continue;
      words.erase(words.begin());
      return {.input = input,
              .maker = add_maker(contents_, path, source->place, layout_),
              .arguments = std::move(words),
              .written_file = test["from-file"]};
    }
    test.place.fail(
        say({"the package has no generator {0}", "το πακέτο δεν έχει γεννήτρια {0}"}, quote(name)));
  }

  std::size_t add(const Xml& set, const Xml& test) {
    const std::size_t number = layout_.tests.size() + 1;
    const std::string wanted = numbered(set.required("input-path-pattern"), number);
    const std::string name = Path(wanted).filename();
    std::size_t index = 0;
    if (test["method"] == "generated" && !file_in(contents_, wanted)) {
      // An answer that is there may be to another input, if the generator depends on its compiler.
      index = add_test(name, "input of test " + name, std::nullopt, layout_);
      layout_.recipes.push_back(recipe_of(test, layout_.tests[index].input));
    } else {
      index = add_test(name, required_file(contents_, wanted, test.place),
                       file_in(contents_, numbered(set.required("answer-path-pattern"), number)),
                       layout_);
    }
    layout_.tests[index].is_sample = test["sample"] == "true";
    return index;
  }

  void read_tests(const Xml& set) {
    std::vector<ScoredGroup> groups;
    const auto group_named = [&](const std::string& name, const Xml& user) -> ScoredGroup& {
      const ScoredGroup* const known = find_by(groups, &ScoredGroup::name, name);
      if (known != nullptr) return groups[known - groups.data()];
      Arguments arguments{"--testset", set["name"]};
      if (!name.empty()) arguments.insert(arguments.end(), {"--group", name});
      return groups.emplace_back(
          ScoredGroup{.place = user.place, .name = name, .validator_arguments = arguments});
    };
    for (const Xml* test : set.all("tests/test")) {
      ScoredGroup& group = group_named((*test)["group"], *test);
      group.tests.push_back(add(set, *test));
      group.test_points.push_back(test->number("points", 0, 1e6).value_or(0));
    }
    for (const Xml* rules : set.all("groups/group")) {
      std::set<std::size_t> dependencies;
      for (const Xml* other : rules->all("dependencies/dependency")) {
        const ScoredGroup& needed = group_named((*other)["group"], *other);
        dependencies.insert(&needed - groups.data());
      }
      ScoredGroup& group = group_named((*rules)["name"], *rules);
      group.dependencies = std::move(dependencies);
      const std::string policy = (*rules)["points-policy"];
      if (policy == "complete-group") {
        group.points =
            rules->number("points", 0, 1e6)
                .value_or(std::reduce(group.test_points.begin(), group.test_points.end()));
      } else if (policy != "each-test") {
        rules->place.fail(unsupported(in_symbols("points-policy={0}", quote(policy))));
      }
    }
    if (!layout_.solutions.empty() && layout_.solutions.front().name != main_solution_ &&
        any_in(layout_.tests, [](const FolderTest& test) { return !test.answer; })) {
      layout_.notes.push_back(
          say({"{0} gives the answers, as the main solution does not run here.",
               "Το {0} δίνει τις απαντήσεις, γιατί η κύρια λύση δεν εκτελείται εδώ."},
              contents_.shown(layout_.solutions.front().name)));
    }
    make_missing_answers(contents_, main_solution_, layout_);
    score_by_groups(groups, PartlyRight::passes, layout_);
  }

  /// In LaTeX. Older packages have a file for each part, and newer ones have both forms.
  std::string part_in(const std::string& language, const nlohmann::json& parts,
                      const std::string& name) const {
    const std::string file = fmt::format("statement-sections/{}/{}.tex", language, name);
    if (contents_.has(file)) return contents_.prose(file);
    return parts.contains(name) && parts[name].is_string() ? parts[name].get<std::string>() : "";
  }

  void read_statement(const std::string& language) {
    const std::string home = "statements/" + language;
    const std::string file = home + "/problem-properties.json";
    const auto parts =
        nlohmann::json::parse(contents_.has(file) ? contents_.prose(file) : "{}", nullptr, false);
    const Language own = language == "greek" ? Language::greek : Language::english;
    const auto add_text = [&](const std::string& name, const std::string& latex) {
      if (words_of(latex).empty()) return;
      layout_.texts[name + (own == Language::greek ? ".el.md" : ".en.md")] =
          latex_as_markdown(with_plain_line_ends(latex));
      layout_.text_folders.emplace(name, home);
    };
    std::string latex = part_in(language, parts, "legend") + "\n\n";
    for (const auto& [name, heading] : kStatementParts) {
      const std::string part = part_in(language, parts, name);
      if (words_of(part).empty()) continue;
      latex += fmt::format("\\section{{{}}}\n{}\n\n", say(heading).in(own), part);
    }
    add_text("statement", latex);
    add_text("editorial", part_in(language, parts, "tutorial"));
    // A dialogue's real input is a secret, and the statement has something else in its place.
    std::size_t number = 0;
    for (FolderTest& test : layout_.tests) {
      if (!test.is_sample || !layout_.interactor) continue;
      const std::string shown = fmt::format("{}/example.{:02}", home, ++number);
      test.shown_input = file_in(contents_, shown);
      test.shown_answer = file_in(contents_, shown + ".a");
    }
  }

  /// In English and in Greek. Any other language is better than neither.
  void read_texts() {
    std::vector<const Xml*> names = problem_.all("names/name");
    const auto is_ours = [](const Xml* name) {
      return is_listed((*name)["language"], "english greek");
    };
    if (any_in(names, is_ours)) {
      std::erase_if(names, std::not_fn(is_ours));
    } else if (!names.empty()) {
      names.resize(1);
    }
    for (const Xml* name : names) {
      take_title((*name)["value"], layout_);
      read_statement((*name)["language"]);
    }
  }

  /// Polygon runs on Windows. Elsewhere its "%I64d" compiles, and prints half of a number.
  void port_from_windows() {
    const auto port = [](JuryProgram& program) {
      if (std::optional<std::string>& source = program.file.source)
        source = replaced(*source, "%I64", "%ll");
    };
    for (auto* programs : {&layout_.makers, &layout_.solutions, &layout_.validators})
      std::for_each(programs->begin(), programs->end(), port);
    for (Submission& submission : layout_.submissions) port(submission.program);
    if (layout_.checker) port(*layout_.checker);
    if (layout_.interactor) port(*layout_.interactor);
  }

  const Contents& contents_;
  Layout& layout_;
  const Xml problem_;
  std::string main_solution_;
};

}  // namespace

void read_polygon_package(const Contents& contents, Layout& layout) {
  PolygonReader(contents, layout).read();
}

}  // namespace plegma
