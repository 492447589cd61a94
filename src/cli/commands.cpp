#include "cli/command.hpp"

namespace plegma::cli {

// Each is defined in the file of its name.
extern const Command kList, kStatement, kSolve, kValidate, kCheck, kGenerate, kJudge, kStress,
    kExplain, kExport;

std::span<const Command* const> all_commands() {
  static constexpr std::array kCommands{&kList,     &kStatement, &kSolve,  &kValidate, &kCheck,
                                        &kGenerate, &kJudge,     &kStress, &kExplain,  &kExport};
  return kCommands;
}

}  // namespace plegma::cli
