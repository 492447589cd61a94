#include "cli/command.hpp"

namespace plegma::cli {

// Each is defined in the file of its name.
extern const Command kList, kStatement, kHint, kEditorial, kSolve, kValidate, kCheck, kGenerate,
    kRun, kJudge, kStress, kTrace, kReceive, kGrade, kExplain, kNew, kVerify, kExport;

std::span<const Command* const> all_commands() {
  static constexpr std::array kCommands{&kList,     &kStatement, &kHint,     &kEditorial, &kSolve,
                                        &kValidate, &kCheck,     &kGenerate, &kRun,       &kJudge,
                                        &kStress,   &kTrace,     &kReceive,  &kGrade,     &kExplain,
                                        &kNew,      &kVerify,    &kExport};
  return kCommands;
}

std::string usage_of(const Command& command) {
  std::string usage = "plegma " + std::string(command.name);
  for (const Operand& operand : command.operands) {
    const std::string name =
        std::string(operand.name) + (operand.count == Operand::Count::any ? "..." : "");
    usage += operand.count == Operand::Count::one ? " " + name : " [" + name + "]";
  }
  return usage;
}

}  // namespace plegma::cli
