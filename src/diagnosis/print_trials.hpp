// Learns what each print does to the output, by running the program without it.
#pragma once

#include "diagnosis/detectors.hpp"

namespace plegma {

class PrintTrials {
 public:
  PrintTrials(const DiagnosisContext& context, FailingProgram& program, Deadline& deadline);

  /// The fewest prints without which the program passes the first cases.
  std::optional<OutputMistake> find_needless();

  /// The line of the print that wrote the byte at this offset of the trial's output; 0 if that
  /// cannot be told.
  int line_that_printed(const Case& trial, std::size_t offset);

 private:
  /// Makes the build on first use. Null if there can be none.
  const Mutants* build();

  const DiagnosisContext& context_;
  FailingProgram& program_;
  Deadline& deadline_;
  std::vector<Edit> removals_;
  std::optional<Mutants> build_;
};

}  // namespace plegma
