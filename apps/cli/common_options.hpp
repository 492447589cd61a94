// The operands and options that several commands have, and what they mean.
#pragma once

#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "model/problem.hpp"

namespace plegma::cli {

constexpr Operand kProblem{"PROBLEM"};
constexpr Operand kProblems{"PROBLEM[,PROBLEM...]"};
constexpr Operand kOptionalInput{"INPUT", Operand::Count::optional};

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
constexpr Option kSeed{"seed",
                       "N",
                       {"where the random choices start (default 1)",
                        "ο αρχικός αριθμός (seed) των τυχαίων επιλογών (προεπιλογή 1)"}};

/// The problem's default if none was named; empty if it has no styles.
std::string_view style_of(const CommandLine& line, const Description& problem);

/// Of several problems, --style is for those that have styles.
std::string_view style_among(const CommandLine& line, const Description& problem,
                             std::span<const Problem* const> all);

std::uint64_t seed_of(const CommandLine& line);
Budget budget_of(const CommandLine& line, Console& console);

TestCase test_named(std::string_view name, const Problem& problem, std::string_view style);

/// The text as one word of a shell command, for showing only.
std::string shell_word(std::string_view text);

/// PROBLEM as it was given, for a command that is suggested.
std::string problem_word(const CommandLine& line);

/// " --lang el", if that was given.
std::string language_flag(const CommandLine& line);

/// "skakac, cars, bingo"
std::string problem_ids(std::string_view separator);

}  // namespace plegma::cli
