// Learns what each print does to the output, by running the program without it.
#pragma once

#include "diagnosis/cases.hpp"
#include "diagnosis/trials.hpp"

namespace plegma {

class Prints {
 public:
  explicit Prints(const DiagnosisContext& context);

  /// The fewest prints without which the program passes the cases.
  std::optional<Finding> find_needless(Cases& cases);

  /// The line of the print that wrote the byte at this offset of the trial's output.
  std::optional<int> line_that_printed(const Trial& trial, std::size_t offset);

 private:
  /// Makes the build on first use. False if it does not compile.
  bool build();
  const Token& token_of(std::size_t print) const;
  Finding finding_for(const std::vector<std::size_t>& needless) const;

  const DiagnosisContext& context_;
  std::vector<Edit> removals_;
  CpuBudget budget_{5};
  std::optional<Mutants> build_;
};

}  // namespace plegma
