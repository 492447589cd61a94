// A problem for DMOJ's judge: init.yml, and the tests that are beside it or in its archive.
#include <fmt/format.h>

#include <cmath>

#include "formats/names.hpp"
#include "formats/unpacked_archive.hpp"
#include "packages/dmoj_judging.hpp"
#include "packages/package_parts.hpp"
#include "packages/python_pattern.hpp"
#include "packages/recognition.hpp"
#include "packages/scored_groups.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// A case takes these from its batch, and a batch from the top of the file.
constexpr std::string_view kInheritedKeys =
    "in out points checker generator generator_args generator_in dependencies output_limit_length "
    "output_prefix_length wall_time_factor binary_data symlinks short_circuit unbuffered";
constexpr std::string_view kTopKeys =
    " archive test_cases pretest_test_cases interactive signature_grader custom_judge hints tests "
    "talks passes file_io time_limit memory_limit";

// DMOJ's defaults: the last number in a name is the case, and the one before it the batch.
constexpr std::string_view kCaseAndBatch =
    R"(.*?(?:(?:^|\W)(?P<batch>\d+)[^\d\s]+)?(?P<case>\d+)[^\d\s]*$)";

/// The settings of a case or a batch, and those above it, nearest first.
struct Scope {
  std::vector<Yaml> levels;

  Yaml operator[](std::string_view key) const {
    for (const Yaml& level : levels) {
      if (Yaml own = level[key]) return own;
    }
    return {};
  }

  Scope with(const Yaml& inner) const {
    Scope scope = *this;
    scope.levels.insert(scope.levels.begin(), inner);
    return scope;
  }
};

struct DmojCase {
  Scope scope;
  std::string input;
  std::string answer;
};

/// A case outside any batch is one of its own, but that no batch can depend on it.
struct DmojBatch {
  SettingPlace place;
  bool is_batch;
  double points;
  std::vector<DmojCase> cases{};
  Yaml dependencies{};
};

/// The same for settings that say the same.
std::string spelled_out(const Yaml& value, int depth = 3) {
  if (depth == 0 || (!value.is_map() && !value.is_list())) return value.text();
  std::string text;
  for (const std::string& key : value.is_map() ? value.keys() : Arguments())
    text += key + ":" + spelled_out(value[key], depth - 1) + ",";
  for (const Yaml& item : value.is_list() ? value.items() : std::vector<Yaml>())
    text += item.text() + ",";
  return text;
}

double points_in(const Scope& scope) {
  return scope["points"].number(0, 1e6).value_or(1);
}

class DmojReader {
 public:
  DmojReader(const Contents& contents, Layout& layout)
      : contents_(contents),
        layout_(layout),
        init_(contents.yaml(contents.has("init.yml") ? "init.yml" : "init.yaml")) {}

  void read() {
    if (!init_) throw Error(missing_settings(contents_, "init.yml"));
    check_keys(init_, std::string(kInheritedKeys).append(kTopKeys));
    open_archive();
    for (const Yaml& item : init_["pretest_test_cases"].items()) {
      add_listed(item);
      if (!batches_.back().is_batch) batches_.back().points = 0;
    }
    const Yaml cases = init_["test_cases"];
    for (const Yaml& item : cases.is_list() ? cases.items() : std::vector<Yaml>()) add_listed(item);
    if (!cases.is_list()) add_matched(cases);
    const Yaml files = init_["file_io"];
    take_files(files["input"].text(), files["output"].text(), files.where(), layout_);
    read_dmoj_judging(contents_, init_, common_checker(), layout_);
    score();
    for (const std::string& path : files_named(contents_, "solution"))
      add_submission(contents_, path, "AC", "", layout_);
    note_limits();
  }

 private:
  static void check_keys(const Yaml& settings, std::string_view known) {
    for (const auto& [key, value] : settings.entries()) {
      if (key.ends_with('+'))
        value.fail(unsupported(say({"the dynamic key {0}", "το δυναμικό κλειδί {0}"}, quote(key))));
      if (key == "binary_data" && is_true(value)) value.fail(unsupported(to_text("binary_data")));
    }
    settings.allow_only(known);
  }

  void open_archive() {
    const Yaml name = init_["archive"];
    if (!name) return;
    const std::string path = required_file(contents_, name.text(), name.where());
    const UnpackedArchive archive =
        UnpackedArchive::kept(contents_.folder().place_of(path), contents_.shown(path));
    for (const std::string& file : Folder(archive.top()).paths()) {
      archived_.push_back(file);
      if (!contents_.has(file)) layout_.files_elsewhere[file] = archive.top() / file;
    }
    layout_.other_folders.push_back(archive.folder());
  }

  void add_listed(const Yaml& item) {
    check_keys(item, std::string(kInheritedKeys) + " batched");
    const Scope scope{{item, init_}};
    const bool is_batch = static_cast<bool>(item["batched"]);
    DmojBatch batch{item.where(), is_batch, points_in(scope), {}, scope["dependencies"]};
    for (const Yaml& each : is_batch ? item["batched"].items() : std::vector{item}) {
      if (is_batch) check_keys(each, kInheritedKeys);
      const Scope own = scope.with(each);
      if (points_in(own) != batch.points) {
        each.fail(unsupported(say({"a case with other points than its batch",
                                   "έλεγχος με άλλους βαθμούς από την ομάδα του"})));
      }
      batch.cases.push_back({own, own["in"].text(), own["out"].text()});
    }
    batches_.push_back(std::move(batch));
  }

  /// DMOJ orders words before numbers.
  using Key = std::pair<std::optional<std::int64_t>, std::string>;

  static Key key_of(const std::string& text) {
    const bool is_number = !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
    return is_number ? Key{leading_number(text), ""} : Key{std::nullopt, text};
  }

  /// Cases that are not listed, but found among the archive's names.
  void add_matched(const Yaml& rules) {
    rules.allow_only("input_format output_format case_points");
    const SettingPlace place = (rules ? rules : init_).where();
    std::map<Key, std::map<Key, DmojCase>> found;
    std::set<Key> batched;
    for (const auto& [role, file] :
         {std::pair{"in", &DmojCase::input}, {"out", &DmojCase::answer}}) {
      const Yaml own = rules[std::string(role) + "put_format"];
      const PythonPattern pattern(
          own ? own.text() : fmt::format(R"(^(?=.*?\.{0}|{0}){1})", role, kCaseAndBatch),
          PythonPattern::Case::ignored, place);
      for (const std::string& name : archived_) {
        std::optional<PythonPattern::Groups> parts = pattern.match(name);
        if (!parts || !parts->contains("case")) continue;
        const Key batch = key_of(parts->at(parts->contains("batch") ? "batch" : "case"));
        if (parts->contains("batch")) batched.insert(batch);
        found[batch][key_of(parts->at("case"))].*file = name;
      }
    }
    const Scope scope{{init_}};
    const std::vector<Yaml> points = rules["case_points"].items();
    if (!points.empty() && points.size() < found.size()) {
      place.fail(
          say({"`case_points` needs {0} numbers", "το `case_points` χρειάζεται {0} αριθμούς"},
              found.size()));
    }
    std::size_t index = 0;
    for (const auto& [key, cases] : found) {
      batches_.push_back(
          {place, batched.contains(key),
           points.empty() ? points_in(scope) : points[index++].number(0, 1e6).value_or(0)});
      for (const auto& [number, each] : cases)
        batches_.back().cases.push_back({scope, each.input, each.answer});
    }
  }

  Yaml common_checker() const {
    std::optional<Yaml> first;
    const auto spelling = [](const Yaml& checker) {
      return checker ? spelled_out(checker) : "standard";
    };
    for (const DmojBatch& batch : batches_) {
      for (const DmojCase& each : batch.cases) {
        const Yaml own = each.scope["checker"];
        if (!first) first = own;
        if (spelling(own) == spelling(*first)) continue;
        each.scope.levels.front().fail(unsupported(
            say({"cases with different checkers", "έλεγχοι με διαφορετικούς ελεγκτές"})));
      }
    }
    return first.value_or(Yaml());
  }

  std::string data_file(const std::string& name, const Scope& scope) const {
    if (layout_.files_elsewhere.contains(name)) return name;
    return required_file(contents_, name, scope.levels.front().where());
  }

  /// A generator prints the input, and the answer on standard error. With none, both are empty.
  TestRecipe recipe_of(const Scope& scope) {
    TestRecipe recipe{};
    const Yaml generator = scope["generator"];
    if (!generator) return recipe;
    const bool has_options = generator.is_map();
    if (has_options) refuse_compiler_flags(generator["flags"]);
    recipe.maker =
        add_maker(contents_, source_in_list(has_options ? generator["source"] : generator),
                  generator.where(), layout_);
    recipe.arguments = scope["generator_args"].words();
    if (recipe.arguments.empty() && has_options) recipe.arguments = generator["args"].words();
    if (scope["generator_in"]) recipe.given = data_file(scope["generator_in"].text(), scope);
    return recipe;
  }

  /// A case that is in several batches is run once. One that has points of its own is not shared.
  std::size_t add(const DmojCase& each, bool is_in_batch) {
    const std::pair files{each.input, each.answer};
    const bool may_share = is_in_batch && !each.input.empty() && !each.answer.empty();
    if (may_share && shared_.contains(files)) return shared_[files];
    const std::string number = std::to_string(layout_.tests.size() + 1);
    std::string name = each.input.empty() ? number : replaced(each.input + "\n", ".in\n", "\n");
    name = trimmed(name);
    if (!names_.insert(name).second) name += "-" + number;
    const bool lacks_answer = each.answer.empty() && !layout_.interactor;
    TestRecipe recipe = each.input.empty() || lacks_answer ? recipe_of(each.scope) : TestRecipe();
    if (each.input.empty()) recipe.input = "input of test " + number;
    if (lacks_answer) recipe.answer = "answer of test " + number;
    std::optional<std::string> answer;
    if (!each.answer.empty() || lacks_answer)
      answer = lacks_answer ? recipe.answer : data_file(each.answer, each.scope);
    const std::size_t index =
        add_test(name, each.input.empty() ? recipe.input : data_file(each.input, each.scope),
                 answer, layout_);
    if (each.input.empty() || lacks_answer) layout_.recipes.push_back(std::move(recipe));
    if (may_share) shared_[files] = index;
    constexpr double kUsualLimit = 24 << 20;
    most_output_ = std::max(most_output_,
                            each.scope["output_limit_length"].number(1, 2e9).value_or(kUsualLimit));
    return index;
  }

  /// Once a case that is worth nothing has failed, DMOJ judges no more.
  void score() {
    std::vector<ScoredGroup> groups;
    std::vector<std::size_t> numbered;  // the groups that are batches
    std::set<std::size_t> worthless;
    for (const DmojBatch& batch : batches_) {
      const bool is_whole = batch.is_batch || batch.points == 0;
      if (is_whole || groups.empty() || groups.back().points)
        groups.push_back({.place = batch.place, .dependencies = worthless});
      ScoredGroup& group = groups.back();
      if (is_whole) group.points = batch.points;
      for (const DmojCase& each : batch.cases) {
        group.tests.push_back(add(each, batch.is_batch));
        group.test_points.push_back(batch.points);
      }
      if (batch.points == 0) worthless = {groups.size() - 1};
      if (!batch.is_batch) continue;
      for (const Yaml& other : batch.dependencies.items()) {
        const double number = other.number(1, static_cast<double>(numbered.size())).value_or(1);
        group.dependencies.insert(numbered[static_cast<std::size_t>(number) - 1]);
      }
      numbered.push_back(groups.size() - 1);
    }
    take_samples_from(groups, layout_);
    score_by_groups(groups, PartlyRight::passes, layout_);
    if (!contents_.settings()["limits"]["output"]) {
      layout_.description.resources.output_mb =
          static_cast<int>(std::ceil(most_output_ / (1 << 20)));
    }
  }

  void note_limits() {
    const Description& about = layout_.description;
    if (!about.assumed.time_limit || !about.assumed.memory_limit) return;
    layout_.notes.push_back(say(
        {"A DMOJ problem has its limits on the site, so {0} s and {1} MB are assumed. To state "
         "them, put `time_limit` and `memory` under `limits` in a problem.yaml beside init.yml.",
         "Ένα πρόβλημα του DMOJ έχει τα όριά του στον ιστότοπο, οπότε θεωρούνται {0} s και {1} MB. "
         "Για να τα ορίσεις, βάλε `time_limit` και `memory` κάτω από το `limits` σε ένα "
         "problem.yaml δίπλα στο init.yml."},
        decimal(about.resources.seconds), about.resources.memory_mb));
  }

  const Contents& contents_;
  Layout& layout_;
  const Yaml init_;
  std::vector<std::string> archived_;
  std::vector<DmojBatch> batches_;
  std::map<std::pair<std::string, std::string>, std::size_t> shared_;  // by input and answer
  std::set<std::string> names_;
  double most_output_ = 1;  // bytes
};

}  // namespace

void read_dmoj_problem(const Contents& contents, Layout& layout) {
  DmojReader(contents, layout).read();
}

}  // namespace plegma
