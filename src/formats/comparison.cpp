#include "formats/comparison.hpp"

#include <fmt/format.h>

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr TokenRules kExact{.minds_case = true};
constexpr TokenRules kForgiving{.knows_greek_case = true, .forgives_digits = true};

/// From the arguments of Kattis's default output validator. Throws Error for an unknown one.
TokenRules rules_of_flags(const Arguments& arguments) {
  TokenRules rules;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string& flag = arguments[at];
    const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      rules.minds_case = true;
    } else if (flag == "space_change_sensitive") {
      rules.minds_spaces = true;
    } else if (is_absolute || is_relative) {
      const double tolerance =
          ++at < arguments.size() ? parse_decimal(arguments[at]).value_or(-1) : -1;
      if (tolerance < 0) {
        throw Error(say({"the validator's flag {0} needs a number after it, such as 1e-6",
                         "η σημαία {0} του validator χρειάζεται έναν αριθμό μετά, όπως 1e-6"},
                        flag));
      }
      if (is_absolute) rules.absolute_tolerance = tolerance;
      if (is_relative) rules.relative_tolerance = tolerance;
    } else {
      throw Error(unsupported(say(
          {"the flag {0} of the default validator", "η σημαία {0} του προεπιλεγμένου validator"},
          quote(flag))));
    }
  }
  return rules;
}

/// "1e-6" or "0.000001", or as statements write it, "10^-6".
std::optional<double> tolerance_in(const std::string& word) {
  const std::string power = replaced(replaced(word, "{", ""), "}", "");
  const auto tolerance = parse_decimal(power.starts_with("10^") ? "1e" + power.substr(3) : word);
  return tolerance && *tolerance >= 0 && *tolerance < 1 ? tolerance : std::nullopt;
}

[[noreturn]] void refuse_rule(std::string_view word) {
  throw Error(say({"expected a tolerance below 1, such as 1e-6, or one of tokens, any-case, "
                   "first-line and none, found {0}",
                   "αναμενόταν ανοχή κάτω από 1, όπως 1e-6, ή ένα από τα tokens, any-case, "
                   "first-line και none, αλλά βρέθηκε {0}"},
                  quote(word)));
}

/// The rule under which this output would pass, as advice.
Text remedy_for(std::string_view output, std::string_view answer) {
  constexpr double kLoosestTolerance = 0.05;
  TokenRules loose = kForgiving;
  loose.absolute_tolerance = loose.relative_tolerance = kLoosestTolerance;
  if (contains_any(answer, {"."}) && !compare_tokens(output, answer, loose)) {
    return say({"give the tolerance that the statement allows, as `compare: 1e-4`",
                "δώσε την ανοχή που επιτρέπει η εκφώνηση, όπως `compare: 1e-4`"});
  }
  TokenRules first_line = kForgiving;
  first_line.reads_first_line_only = true;
  if (!compare_tokens(output, answer, first_line))
    return say({"put `compare: first-line`", "βάλε `compare: first-line`"});
  return say({"put `compare: none`", "βάλε `compare: none`"});
}

}  // namespace

void state_comparison(Layout& layout, const std::vector<std::string>& rule) {
  TokenRules rules = kExact;
  const bool is_none = rule == std::vector<std::string>{"none"};
  if (rule.empty()) refuse_rule("");
  for (const std::string& word : rule) {
    if (word == "any-case") {
      rules.minds_case = false;
      rules.knows_greek_case = true;
    } else if (word == "first-line") {
      rules.reads_first_line_only = true;
    } else if (const std::optional<double> tolerance = tolerance_in(word)) {
      rules.absolute_tolerance = rules.relative_tolerance = *tolerance;
    } else if (word != "tokens" && !is_none) {
      refuse_rule(word);
    }
  }
  layout.checker.reset();
  layout.comparison = rules;
  layout.states_comparison = true;
  layout.description.compares_outputs = !is_none;
  layout.description.assumed.comparison = false;
}

void read_comparison(const Contents& contents, Layout& layout) {
  const Yaml rule = contents.settings()["compare"];
  const bool has_other_rule = layout.checker || contents.settings()["validator_flags"] ||
                              layout.format == Layout::Format::kattis;
  layout.states_comparison =
      has_other_rule || layout.comparison || layout.interactor || layout.description.is_interactive;
  if (rule && has_other_rule) {
    rule.fail(
        say({"`compare` cannot go with a checker, with `validator_flags` or in a Kattis "
             "package, as each of those says how outputs are compared; keep one",
             "το `compare` δεν συνδυάζεται με ελεγκτή, με `validator_flags` ή με πακέτο "
             "Kattis, γιατί και αυτά ορίζουν πώς συγκρίνονται οι έξοδοι· κράτησε το ένα"}));
  }
  const std::vector<std::string> words = rule.words();
  try {
    if (rule) state_comparison(layout, words);
  } catch (const Error& error) {
    rule.fail(error.message());
  }
  if (layout.description.has_only_samples) assume_comparison_unless_stated(layout);
  if (layout.checker || layout.interactor) return;
  for (const FolderTest& test : layout.tests) stated_rules(layout, test.checker_arguments);
}

void assume_comparison_unless_stated(Layout& layout) {
  layout.description.assumed.comparison = !layout.states_comparison;
}

TokenRules stated_rules(const Layout& layout, const Arguments& arguments) {
  return layout.comparison ? *layout.comparison : rules_of_flags(arguments);
}

TokenRules rules_in_force(const Layout& layout, const Arguments& arguments) {
  return layout.description.assumed.comparison ? kForgiving : stated_rules(layout, arguments);
}

std::string as_initialiser(const TokenRules& rules) {
  constexpr std::array kLines{"", ", plegma::TokenRules::Lines::but_blank_ones",
                              ", plegma::TokenRules::Lines::exact"};
  return fmt::format("{}, {}, {}, {}, {}, {}, {}{}", rules.minds_case, rules.minds_spaces,
                     rules.absolute_tolerance, rules.relative_tolerance,
                     rules.reads_first_line_only, rules.knows_greek_case, rules.forgives_digits,
                     kLines.at(static_cast<std::size_t>(rules.lines)));
}

std::optional<Text> note_on_assumed_comparison(std::string_view output, std::string_view answer) {
  const std::optional<TokenMistake> difference = compare_tokens(output, answer, kExact);
  if (!difference) return std::nullopt;
  if (compare_tokens(output, answer, kForgiving)) {
    return say(
        {"The problem does not say how outputs are compared, so several answers may be "
         "right. If the statement allows this output, {0} in problem.yaml, or add a checker.",
         "Το πρόβλημα δεν λέει πώς συγκρίνονται οι έξοδοι, οπότε ίσως είναι σωστές πολλές "
         "απαντήσεις. Αν η εκφώνηση επιτρέπει αυτή την έξοδο, {0} στο problem.yaml ή "
         "πρόσθεσε ελεγκτή."},
        remedy_for(output, answer));
  }
  const bool is_in_case = !compare_tokens(output, answer, {.knows_greek_case = true});
  return say(
      {"An output passed that differs in {0} ({1}), as the problem states no rule. A judge "
       "may be stricter. To state one, put {2} or `compare: tokens` in problem.yaml.",
       "Πέρασε έξοδος που διαφέρει {0} ({1}), γιατί το πρόβλημα δεν ορίζει κανόνα. Ένας "
       "κριτής ίσως είναι πιο αυστηρός. Για να τον ορίσεις, βάλε στο problem.yaml {2} ή "
       "`compare: tokens`."},
      is_in_case ? say({"letter case", "σε πεζά και κεφαλαία"}) : say({"its digits", "στα ψηφία"}),
      difference->reason,
      is_in_case ? to_text("`compare: any-case`")
                 : say({"a tolerance such as `compare: 1e-6`", "μια ανοχή όπως `compare: 1e-6`"}));
}

}  // namespace plegma
