// Parses the command line with getopt_long. Larger parsers build their tables before `main` and
// report only in English; start-up is most of a Bingo run, and errors must also come in Greek.
#include <getopt.h>

#include <algorithm>
#include <cstdlib>

#include "cli/command.hpp"
#include "model/lookup.hpp"
#include "problems/registry.hpp"

namespace plegma::cli {
namespace {

std::string flag_of(const Option& option) {
  return std::string("--") + option.name;
}

[[noreturn]] void fail_value(const Option& option, const Text& expected, std::string_view found) {
  throw Error(flag_of(option) + ": " + expected_found(expected, to_text(quote(found))));
}

std::vector<option> every_option() {
  std::vector<option> table;
  const auto add = [&](std::span<const Option> options) {
    for (const Option& known : options) {
      table.push_back(
          {known.name, known.value.empty() ? no_argument : required_argument, nullptr, 0});
    }
  };
  add(kOptionsEverywhere);
  for (const Command* command : all_commands()) add(command->options);
  table.push_back({});
  return table;
}

}  // namespace

std::size_t choose(const Text& what, std::string_view given,
                   std::span<const std::string_view> choices) {
  const auto found = std::find(choices.begin(), choices.end(), given);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  std::string listed;
  for (const std::string_view choice : choices)
    listed.append(listed.empty() ? "" : ", ").append(choice);
  throw Error(expected_found(what + " (" + listed + ")", to_text(quote(given))));
}

Language choose_language(std::span<char*> arguments) {
  std::string_view name;
  for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value != 0) name = value;
  }
  for (std::size_t at = 1; at < arguments.size(); ++at) {
    const std::string_view argument = arguments[at];
    if (argument == "--") break;
    if (argument == "--lang" && at + 1 < arguments.size()) name = arguments[at + 1];
    if (argument.starts_with("--lang=")) name = argument.substr(argument.find('=') + 1);
  }
  return name.substr(0, name.find_first_of("_.@-")) == "el" ? Language::greek : Language::english;
}

Call::Call(std::span<char*> arguments) {
  read_options(arguments);
  if (const auto language = text(kLanguage)) {
    constexpr std::array<std::string_view, 2> kLanguages{"en", "el"};
    choose(say({"a language", "γλώσσα"}), *language, kLanguages);
  }
  if (operands_.empty()) return;
  command_ =
      choose_from(all_commands(), &Command::name, {"a command", "εντολή"}, operands_.front());
  operands_.erase(operands_.begin());
  if (!has(kHelp) && !has(kVersion)) check_against_command();
}

void Call::read_options(std::span<char*> arguments) {
  const std::vector<option> table = every_option();
  const int count = static_cast<int>(arguments.size());
  for (;;) {
    const std::string_view word = optind < count ? arguments[optind] : "";
    int index = 0;
    // '-' keeps operands in order; ':' silences getopt, and tells a missing value from a bad name.
    const int kind = getopt_long(count, arguments.data(), "-:h", table.data(), &index);
    if (kind == -1) break;
    if (kind == 1) {
      operands_.emplace_back(optarg);
    } else if (kind == 'h') {
      options_.emplace_back(kHelp.name, "");
    } else if (kind == ':') {
      throw Error(say({"{0} needs a value", "η επιλογή {0} χρειάζεται τιμή"}, printable(word)));
    } else if (kind == 0 && word.substr(2, word.find('=') - 2) == table[index].name) {
      options_.emplace_back(table[index].name, optarg != nullptr ? optarg : "");
    } else {
      // Abbreviations too: a new option would change their meaning.
      throw Error(say({"unknown option {0}; see --help", "άγνωστη επιλογή {0}· δείτε το --help"},
                      quote(word)));
    }
  }
  operands_.insert(operands_.end(), arguments.begin() + optind, arguments.end());
}

void Call::check_against_command() const {
  for (const auto& given : options_) {
    const auto is_given = [&](const Option& option) { return option.name == given.first; };
    if (!any_in(command_->options, is_given) && given.first != kLanguage.name) {
      throw Error(
          say({"`plegma {0}` has no option --{1}", "η εντολή `plegma {0}` δεν έχει επιλογή --{1}"},
              command_->name, given.first));
    }
  }
  const std::string_view usage = command_->operands;
  const std::ptrdiff_t most = usage.empty() ? 0 : count_in(usage, ' ') + 1;
  const std::ptrdiff_t least = most - count_in(usage, '[');
  const std::ptrdiff_t given = std::ssize(operands_);
  if (given >= least && given <= most) return;
  const Text fault = given < least ? say({"too few arguments", "λείπουν ορίσματα"})
                                   : say({"unexpected argument {0}", "περιττό όρισμα {0}"},
                                         quote(operands_[most]));
  throw Error(say({"{0}; usage: plegma {1} {2}", "{0}· χρήση: plegma {1} {2}"}, fault,
                  command_->name, usage));
}

const Problem& Call::problem() const {
  return *choose_from(all_problems(), &Problem::id, {"a problem", "πρόβλημα"}, operands_.at(0));
}

std::optional<std::string> Call::operand(std::size_t number) const {
  return number < operands_.size() ? std::optional(operands_[number]) : std::nullopt;
}

std::optional<std::string> Call::text(const Option& option) const {
  std::optional<std::string> last;
  for (const auto& [name, value] : options_) {
    if (name == option.name) last = value;
  }
  return last;
}

std::string Call::required(const Option& option) const {
  if (const auto value = text(option); value && !value->empty()) return *value;
  throw Error(
      say({"{0} {1} is required", "απαιτείται η επιλογή {0} {1}"}, flag_of(option), option.value));
}

std::optional<std::uint64_t> Call::whole_number(const Option& option, Range range) const {
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  const std::optional<std::uint64_t> value = parse_digits(*given);
  if (value && range.contains(*value)) return value;
  fail_value(
      option,
      say({"a whole number from {0} to {1}", "ακέραιος από {0} έως {1}"}, range.min, range.max),
      *given);
}

std::optional<double> Call::seconds(const Option& option) const {
  constexpr int kMostSeconds = 1'000'000;
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(given->c_str(), &end);
  if (*end == 0 && value > 0 && value <= kMostSeconds) return value;
  fail_value(option,
             say({"a number of seconds above 0 and up to {0}, such as 1.5",
                  "θετικός αριθμός δευτερολέπτων έως {0}, όπως 1.5"},
                 kMostSeconds),
             *given);
}

std::string_view Call::style() const {
  const std::span<const std::string_view> styles = problem().styles;
  const std::optional<std::string> given = text(kStyle);
  if (!given) return problem().default_style();
  if (styles.empty()) {
    throw Error(say({"{0} has only one style, so --style does not apply",
                     "το {0} έχει μόνο μία μορφή, οπότε η επιλογή --style δεν ισχύει"},
                    problem().id));
  }
  return styles[choose(say({"a style", "μορφή"}), *given, styles)];
}

}  // namespace plegma::cli
