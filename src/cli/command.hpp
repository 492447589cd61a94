// A command described as data, from which parsing and help both work.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/console.hpp"
#include "kit/range.hpp"
#include "model/problem.hpp"

namespace plegma::cli {

enum class Exit {
  done = 0,
  no = 1,        // wrong answer, illegal input, less than full score, counterexample, jam
  unusable = 2,  // the call or its input cannot be used, or the result cannot be written
  gave_up = 3,   // a budget ran out, the jury's answer is wrong, or an internal failure
};

struct Option {
  const char* name;
  std::string_view value;  // as the help shows it; empty for a flag
  Phrase help;
};

class Call;

struct Command {
  std::string_view name;
  std::string_view operands;  // such as "PROBLEM [INPUT]"; brackets mark the optional ones
  Phrase summary;
  Phrase details;
  std::span<const Option> options;
  std::string_view example;
  Exit (*run)(const Call& call, Console& console);
};

std::span<const Command* const> all_commands();

/// A parsed command line. The accessors throw Error for a value that cannot be used.
class Call {
 public:
  /// `arguments` is `argv`, with the program's name first.
  explicit Call(std::span<char*> arguments);

  /// Null if only --help or --version was given.
  const Command* command() const { return command_; }

  const Problem& problem() const;
  /// The operand after PROBLEM is number 1.
  std::optional<std::string> operand(std::size_t number) const;

  bool has(const Option& option) const { return text(option).has_value(); }
  std::optional<std::string> text(const Option& option) const;
  std::string required(const Option& option) const;
  std::optional<std::uint64_t> whole_number(const Option& option, Range range) const;
  std::optional<double> seconds(const Option& option) const;
  /// The problem's default if none was named; empty if it has no styles.
  std::string_view style() const;

 private:
  void read_options(std::span<char*> arguments);
  void check_against_command() const;

  const Command* command_ = nullptr;
  std::vector<std::string> operands_;
  std::vector<std::pair<std::string_view, std::string>> options_;
};

/// From --lang, or else the locale. Never fails, so that errors have a language to come in.
Language choose_language(std::span<char*> arguments);

/// The place of `given` in `choices`. Otherwise throws an Error that lists them.
std::size_t choose(const Text& what, std::string_view given,
                   std::span<const std::string_view> choices);

/// The item whose `name` is `given`.
template <class Items, class Name>
const auto& choose_from(const Items& items, Name name, const Phrase& what, std::string_view given) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(std::invoke(name, item));
  return items[choose(say(what), given, names)];
}

constexpr Option kLanguage{"lang",
                           "en|el",
                           {"the language of messages (default: from the locale)",
                            "η γλώσσα των μηνυμάτων (προεπιλογή: από τις τοπικές ρυθμίσεις)"}};
constexpr Option kHelp{"help", "", {"show this help", "εμφανίζει αυτή τη βοήθεια"}};
constexpr Option kVersion{"version", "", {"show the version", "εμφανίζει την έκδοση"}};
inline constexpr std::array kOptionsEverywhere{kLanguage, kHelp, kVersion};

constexpr Option kStyle{
    "style",
    "S",
    {"how to write inputs and answers; `plegma list` shows the styles",
     "η μορφή εισόδων και απαντήσεων· οι μορφές φαίνονται με το `plegma list`"}};
constexpr Option kTimeBudget{
    "time-budget",
    "SECONDS",
    {"when to give up on an input past the contest's limits (default 10)",
     "πότε εγκαταλείπεται μια είσοδος πέρα από τα όρια του διαγωνισμού (προεπιλογή 10)"}};

constexpr Option kForce{
    "force",
    "",
    {"replace what is already at the path", "αντικαθιστά ό,τι υπάρχει ήδη στη διαδρομή"}};
constexpr Option kSeed{
    "seed",
    "N",
    {"where the random choices start (default 1)", "ο σπόρος των τυχαίων επιλογών (προεπιλογή 1)"}};

inline std::uint64_t seed_of(const Call& call) {
  return call.whole_number(kSeed, {0, 9'999'999'999'999'999'999U}).value_or(1);
}

inline Budget budget_of(const Call& call, Console& console) {
  return console.budget(call.seconds(kTimeBudget).value_or(Budget::kDefaultSeconds));
}

}  // namespace plegma::cli
