// The options of the commands that run a student's program.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>

#include "cli/named_problem.hpp"
#include "evaluation/evaluate.hpp"

namespace plegma::cli {

constexpr Operand kProgram{"PROGRAM"};
constexpr Operand kTracedInput{"INPUT", Operand::Count::optional};

constexpr Option kTimeLimit{"time-limit",
                            "SECONDS",
                            {"CPU time for each run (default: the problem's)",
                             "χρόνος επεξεργαστή για κάθε εκτέλεση (προεπιλογή: του προβλήματος)"}};
constexpr Option kMemoryLimit{"memory-limit",
                              "MB",
                              {"memory for each run (default: the problem's)",
                               "μνήμη για κάθε εκτέλεση (προεπιλογή: του προβλήματος)"}};
constexpr Option kCompileLimit{"compile-limit",
                               "SECONDS",
                               {"how long the compiler may take (default 20)",
                                "μέγιστος χρόνος μεταγλώττισης (προεπιλογή 20)"}};
constexpr Option kIo{
    "io",
    "NAME",
    {"the program reads NAME.in and writes NAME.out (default: whatever it is seen to use)",
     "το πρόγραμμα διαβάζει το NAME.in και γράφει το NAME.out (προεπιλογή: ό,τι φανεί ότι "
     "χρησιμοποιεί)"}};
constexpr Option kStandard{
    "std",
    "NAME",
    {"the standard of C++ or C, such as c++14 (default: the newest that compiles)",
     "το πρότυπο της C++ ή της C, όπως c++14 (προεπιλογή: το νεότερο που μεταγλωττίζεται)"}};
constexpr Option kPython{"python",
                         "COMMAND",
                         {"the Python interpreter, such as pypy3 (default python3)",
                          "ο διερμηνέας της Python, όπως pypy3 (προεπιλογή python3)"}};
constexpr Option kCompare{
    "compare",
    "RULE",
    {"how a folder's outputs are compared: a tolerance such as 1e-6, tokens, any-case, first-line "
     "or none",
     "πώς συγκρίνονται οι έξοδοι σε έναν φάκελο: ανοχή όπως 1e-6, tokens, any-case, first-line ή "
     "none"}};
constexpr Option kAgainst{
    "against",
    "PROGRAM",
    {"take the right answers from this program, such as a brute force",
     "παίρνει τις σωστές απαντήσεις από αυτό το πρόγραμμα, π.χ. μια εξαντλητική λύση"}};
constexpr Option kNoDiagnosis{"no-diagnosis",
                              "",
                              {"give the verdicts alone, and do not look for their cause",
                               "δίνει μόνο τα αποτελέσματα, χωρίς να ψάχνει την αιτία τους"}};
constexpr Option kReportPage{
    "html",
    "FILE",
    {"also write a page with the source, the findings and a replay",
     "γράφει και μια σελίδα με τον κώδικα, τα ευρήματα και την αναπαραγωγή"}};
constexpr Option kJson{"json", "", {"print the result as JSON", "τυπώνει το αποτέλεσμα σε JSON"}};

/// Those that can change a verdict, and so belong in a command that repeats it.
inline constexpr std::array kVerdictOptions{kStyle,    kTimeLimit, kMemoryLimit, kIo,
                                            kStandard, kPython,    kCompare};

/// A command's own options, and then all of the above.
template <class... Own>
constexpr auto with_run_options(const Own&... own) {
  return std::apply(
      [&](const auto&... shared) {
        return std::array{own...,      shared..., kCompileLimit, kNoDiagnosis,
                          kReportPage, kForce,    kJson};
      },
      kVerdictOptions);
}

constexpr Phrase kAboutPrograms{
    "PROGRAM is a source file in C++, C, Python, Java or Pascal, or any executable. It runs with "
    "limits but with all your rights: this is no sandbox. For code that you do not trust, use "
    "`plegma grade`.",
    "Το PROGRAM είναι πηγαίος κώδικας σε C++, C, Python, Java ή Pascal, ή οποιοδήποτε εκτελέσιμο. "
    "Εκτελείται με όρια, αλλά με όλα τα δικαιώματά σου: δεν υπάρχει απομόνωση (sandbox). Για "
    "κώδικα που δεν εμπιστεύεσαι, χρησιμοποίησε το `plegma grade`."};

/// With the default plan. It checks every option, so that no time is first spent on compiling.
EvaluationOptions evaluation_options(const CommandLine& line, const Description& about,
                                     std::string_view style, const Cache& cache);

/// Gives the problem the rule of --compare, if there is one.
void apply_comparison(const CommandLine& line, NamedProblem& named);

/// Makes the program of --against the problem's solution, if there is one. A solution that is the
/// very program under test is forgotten.
void apply_reference(const CommandLine& line, NamedProblem& named, Console& console);

/// Whether the problem's own is needed.
NamedProblem::TimeLimit time_limit_for(const CommandLine& line);

/// " --style compact", or nothing for the default.
std::string style_flag(const Tester& tester);

/// "plegma judge cars mine.cpp", with the options that would repeat this call's verdicts.
std::string same_call(std::string_view command, const CommandLine& line);

}  // namespace plegma::cli
