// What `judge` and `stress` share: their options, and how they show a failure.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "tools/judging/trial.hpp"
#include "tools/process/interruption.hpp"

namespace plegma::cli {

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

/// The program that the call names, compiled. While this lives, Ctrl-C cleans up before it ends.
class Entry {
 public:
  Entry(const Call& call, Console& console);

  const Contestant& contestant() const { return contestant_; }

 private:
  InterruptionGuard guard_;
  std::optional<Program> program_;
  Contestant contestant_;
};

/// " --style compact", or nothing for the default.
std::string style_flag(const Contestant& contestant);

/// The text as one word of a shell command, for showing only.
std::string shell_word(std::string_view text);

/// The verdict's code, coloured on a terminal, and padded to `width`.
std::string verdict_label(Outcome outcome, std::size_t width = 0);

/// The reason; and for a small input, that input, both answers and a picture of the mistake.
void show_failure(const Contestant& contestant, std::string_view input, const Trial& trial,
                  Console& console);

void print_json(const nlohmann::ordered_json& document, Console& console);

}  // namespace plegma::cli
