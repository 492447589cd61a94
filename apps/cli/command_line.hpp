// A command line, parsed and checked against its command.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "util/core/range.hpp"
#include "cli/command.hpp"

namespace plegma::cli {

constexpr Option kLanguage{"lang",
                           "en|el",
                           {"the language of messages (default: from the locale)",
                            "η γλώσσα των μηνυμάτων (προεπιλογή: από τις τοπικές ρυθμίσεις)"}};
constexpr Option kHelp{"help", "", {"show this help", "εμφανίζει αυτή τη βοήθεια"}};
constexpr Option kVersion{"version", "", {"show the version", "εμφανίζει την έκδοση"}};
inline constexpr std::array kOptionsEverywhere{kLanguage, kHelp, kVersion};

/// The constructor and the accessors throw Error for whatever cannot be used.
class CommandLine {
 public:
  /// `arguments` is `argv`, with the program's name first.
  explicit CommandLine(std::span<char*> arguments);

  /// Null if only --help or --version was given.
  const Command* command() const { return command_; }

  /// Any of which may name a file.
  std::vector<std::string_view> operands_and_values() const;

  /// Those given for an operand that may be repeated.
  std::vector<std::string> all(const Operand& operand) const;
  std::optional<std::string> text(const Operand& operand) const;
  std::string required(const Operand& operand) const { return text(operand).value(); }

  bool has(const Option& option) const { return text(option).has_value(); }
  std::optional<std::string> text(const Option& option) const;
  std::string required(const Option& option) const;
  std::optional<std::uint64_t> whole_number(const Option& option, Range range) const;
  std::optional<double> seconds(const Option& option) const;

 private:
  void read_arguments(std::span<char*> arguments);
  void check_against_command() const;
  std::size_t place_of(const Operand& operand) const;

  const Command* command_ = nullptr;
  std::vector<std::string_view> operands_;
  std::vector<std::pair<std::string_view, std::string_view>> options_;
};

/// From --lang, or else the locale. Never fails, so that errors have a language to come in.
Language choose_language(std::span<char*> arguments);

/// The place of `given` in `choices`. Otherwise throws, with the choices as {0} and `given` as {1}.
std::size_t choose(std::string_view given, std::span<const std::string_view> choices,
                   const Phrase& if_unknown);

/// The item whose `name` is `given`.
template <class Items, class Name = std::identity>
const auto& choose_from(std::string_view given, const Items& items, const Phrase& if_unknown,
                        Name name = {}) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(std::invoke(name, item));
  return items[choose(given, names, if_unknown)];
}

}  // namespace plegma::cli
