// The options of the commands that run a student's program.
#pragma once

#include <string>
#include <string_view>

#include "cli/common_options.hpp"
#include "judge/tester.hpp"
#include "os/local_runner.hpp"

namespace plegma::cli {

constexpr Operand kProgram{"PROGRAM"};

constexpr Option kTimeLimit{"time-limit",
                            "SECONDS",
                            {"CPU time for each run (default: the contest's)",
                             "χρόνος επεξεργαστή για κάθε εκτέλεση (προεπιλογή: του διαγωνισμού)"}};
constexpr Option kMemoryLimit{"memory-limit",
                              "MB",
                              {"memory for each run (default: the contest's)",
                               "μνήμη για κάθε εκτέλεση (προεπιλογή: του διαγωνισμού)"}};
constexpr Option kCompileLimit{"compile-limit",
                               "SECONDS",
                               {"how long the compiler may take (default 20)",
                                "μέγιστος χρόνος μεταγλώττισης (προεπιλογή 20)"}};
constexpr Option kIo{"io",
                     "NAME",
                     {"the program reads NAME.in and writes NAME.out",
                      "το πρόγραμμα διαβάζει το NAME.in και γράφει το NAME.out"}};
constexpr Option kJson{"json", "", {"print the result as JSON", "τυπώνει το αποτέλεσμα σε JSON"}};

constexpr Phrase kAboutPrograms{
    "PROGRAM is a source file in C++, C, Python, Java or Pascal, or any executable. It runs with "
    "limits but with all your rights: this is no sandbox. For code that you do not trust, use "
    "`plegma export` and a real judge.",
    "Το PROGRAM είναι πηγαίος κώδικας σε C++, C, Python, Java ή Pascal, ή οποιοδήποτε εκτελέσιμο. "
    "Εκτελείται με όρια, αλλά με όλα τα δικαιώματά σας: δεν υπάρχει απομόνωση (sandbox). Για "
    "κώδικα "
    "που δεν εμπιστεύεστε, χρησιμοποιήστε το `plegma export` και έναν πραγματικό κριτή."};

/// The program that the command line names, compiled. While this lives, Ctrl-C cleans up first.
class ReadyProgram {
 public:
  ReadyProgram(const CommandLine& line, Console& console);

  const Tester& tester() const { return *tester_; }

 private:
  LocalRunner runner_;
  std::optional<Program> program_;
  std::optional<Tester> tester_;
};

/// " --style compact", or nothing for the default.
std::string style_flag(const Tester& tester);

/// The text as one word of a shell command, for showing only.
std::string shell_word(std::string_view text);

/// Advice to use the style in which the program does better, if there is one.
std::optional<Text> style_hint(const Tester& tester, std::optional<std::string_view> better_style);

}  // namespace plegma::cli
