#include "formats/kattis_groups.hpp"

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Tests = std::vector<std::size_t>;

constexpr double kMostPoints = 1e9;

/// A subtask in the making.
struct Prize {
  const TestGroup* group;
  double points;
  Tests needed{};
  Tests sharing{};
  Tests gates{};  // each must be accepted, with any score
};
using Prizes = std::vector<Prize>;

template <class Items>
void extend(Items& items, const Items& more) {
  items.insert(items.end(), more.begin(), more.end());
}

class Scorer {
 public:
  Scorer(const Contents& contents, Layout& layout) : contents_(contents), layout_(layout) {}

  /// By grader_flags, on_reject and accept_score, as problemtools applies them.
  Prizes by_legacy_rules(const TestGroup& group) const {
    const Grader grader = grader_of(group);
    if (!group.tests.empty() && !group.groups.empty())
      refuse(group, say({"tests beside groups", "αρχεία ελέγχου δίπλα σε ομάδες"}));
    if (!group.tests.empty()) return {prize_for_tests(group, grader)};
    Prizes prizes;
    Tests earlier;  // with on_reject: break, to fail one of these is to go no further
    for (const TestGroup& inner : group.groups) {
      const bool is_ignored = grader.ignores_sample && inner.path == "data/sample/";
      for (Prize& prize : is_ignored ? Prizes() : by_legacy_rules(inner)) {
        extend(has_own_scores_ ? prize.gates : prize.needed, earlier);
        prizes.push_back(std::move(prize));
      }
      if (grader.stops && &inner != &group.groups.back()) extend(earlier, deciding_tests(inner));
    }
    if (grader.mode == "sum" || group.groups.size() == 1) return prizes;
    if (grader.mode == "min") return {least_of(group, prizes)};
    if (grader.mode == "max") refuse(group, to_text("grader_flags: max"));
    for (Prize& prize : prizes) prize.points /= static_cast<double>(group.groups.size());
    return prizes;
  }

  /// By max_score, score_aggregation and require_pass.
  Prizes by_new_rules(const TestGroup& data) const {
    const TestGroup& secret = data.groups.back();
    const std::string mode = aggregation_of(secret, "sum");
    Prizes prizes;
    for (const TestGroup& group : secret.groups)
      prizes.push_back(new_prize(data, group, aggregation_of(group, "pass-fail"), std::nullopt));
    if (prizes.empty() || mode == "pass-fail") return {new_prize(data, secret, mode, 100)};
    if (mode == "min") prizes = {least_of(secret, prizes)};
    for (Prize& prize : prizes) extend(prize.needed, required_by(data, secret));
    return prizes;
  }

 private:
  struct Grader {
    std::string mode = "sum";
    bool stops = true;
    bool accepts_always = false;
    bool accepts_any = false;
    bool ignores_sample = false;
  };

  [[noreturn]] void refuse(const TestGroup& group, const Text& feature) const {
    contents_.refuse(group.path, feature);
  }

  Grader grader_of(const TestGroup& group) const {
    if (group.inherited("grading").text() == "custom")
      refuse(group, say({"a custom grader", "δικός του grader (grading: custom)"}));
    if (group.inherited("reject_score").number(0, kMostPoints).value_or(0) != 0)
      refuse(group, to_text("reject_score"));
    Grader grader{.stops = group.inherited("on_reject").text() != "continue"};
    for (const std::string& flag : group.inherited("grader_flags").words()) {
      if (is_listed(flag, "sum avg min max")) {
        grader.mode = flag;
      } else if (is_listed(flag, "worst_error no_errors first_error always_accept")) {
        grader.accepts_always = flag == "always_accept";
      } else if (flag == "accept_if_any_accepted") {
        grader.accepts_any = true;
      } else if (flag == "ignore_sample") {
        grader.ignores_sample = true;
      } else {
        refuse(group, in_symbols("grader_flags: {0}", quote(flag)));
      }
    }
    return grader;
  }

  Prize prize_for_tests(const TestGroup& group, const Grader& grader) const {
    const double count = grader.mode == "sum" ? static_cast<double>(group.tests.size()) : 1;
    double each = group.inherited("accept_score").number(0, kMostPoints).value_or(1);
    // A validator's score replaces `accept_score`, and only the group's range bounds it.
    const std::vector<std::string> range = group.settings.front()["range"].words();
    if (const double most = range.size() == 2 ? parse_decimal(range[1]).value_or(-1) : -1;
        has_own_scores_ && most >= 0 && most <= kMostPoints)
      each = most / count;
    if (has_own_scores_) set_full_scores(group.tests, each);
    const double points = each * count;
    if (grader.mode == "min" || group.tests.size() == 1 || points == 0)
      return {&group, points, group.tests};
    if (grader.mode == "max") refuse(group, to_text("grader_flags: max"));
    if (!grader.stops) return {&group, points, {}, group.tests};
    if (grader.accepts_always || grader.accepts_any) {
      refuse(group,
             say({"points for the tests before the first failure (on_reject: break)",
                  "βαθμοί για τα αρχεία ελέγχου πριν από την πρώτη αποτυχία (on_reject: break)"}));
    }
    if (has_own_scores_) return {&group, points, {}, group.tests, group.tests};
    return {&group, points, group.tests};
  }

  /// Those of which each, alone, makes the group's verdict a failure.
  Tests deciding_tests(const TestGroup& group) const {
    const Grader grader = grader_of(group);
    if (grader.accepts_always) return {};
    if (grader.accepts_any && group.all_tests().size() > 1)
      refuse(group, in_symbols("accept_if_any_accepted + on_reject: break"));
    Tests tests = group.tests;
    for (const TestGroup& inner : group.groups) extend(tests, deciding_tests(inner));
    return tests;
  }

  /// The minimum over parts that each score all or nothing.
  Prize least_of(const TestGroup& group, const Prizes& prizes) const {
    if (prizes.size() != group.groups.size() ||
        any_in(prizes, [](const Prize& prize) { return !prize.sharing.empty(); })) {
      refuse(group, say({"the minimum of partial scores", "το ελάχιστο μερικών βαθμολογιών"}));
    }
    Prize least{&group, kMostPoints};
    for (const Prize& prize : prizes) {
      least.points = std::min(least.points, prize.points);
      extend(least.needed, prize.needed);
      extend(least.gates, prize.gates);
    }
    return least;
  }

  /// The drafts of the format kept two of the keys under `scoring`, by other names.
  static Yaml setting_of(const TestGroup& group, std::string_view key, std::string_view in_drafts) {
    const Yaml& own = group.settings.front();
    return own[key] ? own[key] : own["scoring"][in_drafts];
  }

  std::string aggregation_of(const TestGroup& group, const std::string& usual) const {
    const std::string mode = setting_of(group, "score_aggregation", "aggregation").text();
    if (!mode.empty() && !is_listed(mode, "pass-fail sum min"))
      refuse(group, in_symbols("score_aggregation: {0}", quote(mode)));
    return mode.empty() ? usual : mode;
  }

  Prize new_prize(const TestGroup& data, const TestGroup& group, const std::string& mode,
                  std::optional<double> points) const {
    if (const Yaml stated = setting_of(group, "max_score", "score"))
      points = stated.text() == "unbounded" ? std::nullopt : stated.number(0, kMostPoints);
    if (!points) refuse(group, say({"an unbounded max_score", "max_score χωρίς όριο (unbounded)"}));
    Prize prize{&group, *points, required_by(data, group)};
    const Tests tests = group.all_tests();
    extend(mode == "sum" ? prize.sharing : prize.needed, tests);
    if (has_own_scores_ && mode != "pass-fail")
      set_full_scores(tests, *points / (mode == "sum" ? static_cast<double>(tests.size()) : 1));
    return prize;
  }

  static Tests required_by(const TestGroup& data, const TestGroup& group) {
    Tests tests;
    for (const Yaml& name : setting_of(group, "require_pass", "require_pass").items()) {
      const std::string path = "data/" + name.text() + "/";
      const TestGroup* const other = find_by(
          path == "data/sample/" ? data.groups : data.groups.back().groups, &TestGroup::path, path);
      if (other == nullptr && path == "data/sample/") continue;
      if (other == nullptr || other->path >= group.path) {
        name.fail(say({"require_pass: no earlier group is named {0}",
                       "require_pass: καμία προηγούμενη ομάδα δεν λέγεται {0}"},
                      quote(name.text())));
      }
      extend(tests, other->all_tests());
      extend(tests, required_by(data, *other));
      std::sort(tests.begin(), tests.end());
      tests.erase(std::unique(tests.begin(), tests.end()), tests.end());
    }
    return tests;
  }

  /// What a validator's score for one of these tests is measured against.
  void set_full_scores(const Tests& tests, double each) const {
    for (const std::size_t test : tests) layout_.tests[test].full_score = each;
  }

  const Contents& contents_;
  Layout& layout_;
  /// In the old format it must be declared.
  const bool has_own_scores_ =
      layout_.checker && (!is_legacy(contents_.settings()) ||
                          count_in(contents_.settings()["validation"].words(), "score") > 0);
};

/// Some packages name a newer version and keep the old keys.
bool has_legacy_keys(const TestGroup& group) {
  const Yaml& own = group.settings.front();
  return own["accept_score"] || own["grader_flags"] || any_in(group.groups, has_legacy_keys);
}

}  // namespace

Yaml TestGroup::inherited(std::string_view key) const {
  for (const Yaml& each : settings) {
    if (each[key]) return each[key];
  }
  return {};
}

std::vector<std::size_t> TestGroup::all_tests() const {
  Tests all = tests;
  for (const TestGroup& group : groups) extend(all, group.all_tests());
  return all;
}

std::vector<const TestGroup*> score_groups(const Contents& contents, const TestGroup& data,
                                           Layout& layout) {
  const Scorer scorer(contents, layout);
  Prizes prizes{{&data.groups.back(), 100, data.all_tests()}};
  if (layout.has_partial_scores) {
    prizes = is_legacy(contents.settings()) || has_legacy_keys(data) ? scorer.by_legacy_rules(data)
                                                                     : scorer.by_new_rules(data);
  }
  std::erase_if(prizes, [](const Prize& prize) { return prize.points == 0; });
  if (prizes.empty())
    contents.refuse("data", say({"a problem worth 0 points", "πρόβλημα που αξίζει 0 βαθμούς"}));

  std::vector<const TestGroup*> groups;
  for (const auto& [group, points, needed, sharing, gates] : prizes) {
    const std::string name = printable(Path(group->path).parent_path().filename().text());
    layout.description.subtasks.push_back({points, prizes.size() > 1 ? to_text(name) : Text()});
    groups.push_back(group);
    const auto number = static_cast<int>(groups.size());
    for (const std::size_t test : needed) layout.tests[test].scoring.needed_by.push_back(number);
    for (const std::size_t test : sharing) layout.tests[test].scoring.shares_in = number;
    for (const std::size_t test : gates) {
      TestScoring& scoring = layout.tests[test].scoring;
      if (count_in(scoring.needed_by, number) > 0) continue;
      scoring.needed_by.push_back(number);
      scoring.gates.push_back(number);
    }
  }
  return groups;
}

}  // namespace plegma
