#include "cli/command_line.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "platform/arguments.hpp"
#include "platform/machine.hpp"
#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"

namespace plegma::cli {
namespace {

std::vector<KnownOption> every_option() {
  std::vector<KnownOption> known;
  const auto add = [&](std::span<const Option> options) {
    for (const Option& option : options) known.push_back({option.name, !option.value.empty()});
  };
  add(kOptionsEverywhere);
  for (const Command* command : all_commands()) add(command->options);
  return known;
}

}  // namespace

std::size_t choose(std::string_view given, std::span<const std::string_view> choices,
                   const Phrase& if_unknown) {
  const auto found = std::find(choices.begin(), choices.end(), given);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  std::string listed;
  for (const std::string_view choice : choices)
    listed.append(listed.empty() ? "" : ", ").append(choice);
  throw Error(say(if_unknown, listed, quote(given)));
}

Language choose_language(std::span<char*> arguments) {
  std::string_view name = system_language();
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

CommandLine::CommandLine(std::span<char*> arguments) {
  read_arguments(arguments);
  if (const auto language = text(kLanguage)) {
    constexpr std::array<std::string_view, 2> kLanguages{"en", "el"};
    choose(*language, kLanguages,
           {"expected a language ({0}), found {1}", "αναμενόταν γλώσσα ({0}), αλλά βρέθηκε {1}"});
  }
  if (operands_.empty()) return;
  command_ = choose_from(
      operands_.front(), all_commands(),
      {"expected a command ({0}), found {1}", "αναμενόταν εντολή ({0}), αλλά βρέθηκε {1}"},
      &Command::name);
  operands_.erase(operands_.begin());
  if (!has(kHelp) && !has(kVersion)) check_against_command();
}

void CommandLine::read_arguments(std::span<char*> arguments) {
  for (const auto& [kind, word, value] : sort_arguments(arguments, every_option())) {
    switch (kind) {
      case Argument::Kind::operand:
        operands_.push_back(word);
        break;
      case Argument::Kind::option:
        options_.emplace_back(word, value);
        break;
      case Argument::Kind::lacks_value:
        throw Error(say({"{0} needs a value", "η επιλογή {0} χρειάζεται τιμή"}, printable(word)));
      case Argument::Kind::unknown:
        throw Error(say({"unknown option {0}; see --help", "άγνωστη επιλογή {0}· δες το --help"},
                        quote(word)));
    }
  }
}

void CommandLine::check_against_command() const {
  for (const auto& [name, value] : options_) {
    if (find_by(command_->options, &Option::name, name) == nullptr && name != kLanguage.name) {
      throw Error(
          say({"`plegma {0}` has no option --{1}", "η εντολή `plegma {0}` δεν έχει επιλογή --{1}"},
              command_->name, name));
    }
  }
  const std::span<const Operand> declared = command_->operands;
  if (operands_.size() > declared.size() &&
      find_by(declared, &Operand::count, Operand::Count::any) == nullptr) {
    throw Error(say({"unexpected argument {0}; usage: {1}", "περιττό όρισμα {0}· χρήση: {1}"},
                    quote(operands_[declared.size()]), usage_of(*command_)));
  }
  if (operands_.size() < declared.size() &&
      declared[operands_.size()].count == Operand::Count::one) {
    throw Error(say({"too few arguments; usage: {0}", "λείπουν ορίσματα· χρήση: {0}"},
                    usage_of(*command_)));
  }
}

std::size_t CommandLine::place_of(const Operand& operand) const {
  const Operand* const declared = find_by(command_->operands, &Operand::name, operand.name);
  assert(declared != nullptr);
  return static_cast<std::size_t>(declared - command_->operands.data());
}

std::vector<std::string_view> CommandLine::operands_and_values() const {
  std::vector<std::string_view> words = operands_;
  for (const auto& [name, value] : options_) words.push_back(value);
  return words;
}

std::vector<std::string> CommandLine::all(const Operand& operand) const {
  const auto given = std::span(operands_).subspan(std::min(place_of(operand), operands_.size()));
  return {given.begin(), given.end()};
}

std::optional<std::string> CommandLine::text(const Operand& operand) const {
  const std::size_t place = place_of(operand);
  return place < operands_.size() ? std::optional<std::string>(operands_[place]) : std::nullopt;
}

std::optional<std::string> CommandLine::text(const Option& option) const {
  std::optional<std::string> last;
  for (const auto& [name, value] : options_) {
    if (name == option.name) last = value;
  }
  return last;
}

std::string CommandLine::required(const Option& option) const {
  if (const auto value = text(option); value && !value->empty()) return *value;
  throw Error(
      say({"--{0} {1} is required", "απαιτείται η επιλογή --{0} {1}"}, option.name, option.value));
}

std::optional<std::uint64_t> CommandLine::whole_number(const Option& option, Range range) const {
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  const std::optional<std::uint64_t> value = parse_digits(*given);
  if (value && range.contains(*value)) return value;
  throw Error(say({"--{0}: expected a whole number from {1} to {2}, found {3}",
                   "--{0}: αναμενόταν ακέραιος από {1} έως {2}, αλλά βρέθηκε {3}"},
                  option.name, range.min, range.max, quote(*given)));
}

std::optional<double> CommandLine::seconds(const Option& option) const {
  constexpr int kMostSeconds = 1'000'000;
  const std::optional<std::string> given = text(option);
  if (!given) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(given->c_str(), &end);
  if (*end == 0 && value > 0 && value <= kMostSeconds) return value;
  throw Error(
      say({"--{0}: expected a number of seconds above 0 and up to {1}, such as 1.5, found {2}",
           "--{0}: αναμενόταν θετικός αριθμός δευτερολέπτων έως {1}, όπως 1.5, αλλά βρέθηκε {2}"},
          option.name, kMostSeconds, quote(*given)));
}

}  // namespace plegma::cli
