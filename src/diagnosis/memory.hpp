// What takes the memory of a program in C, C++ or Pascal. Python and Java say so themselves.
#pragma once

#include "diagnosis/context.hpp"

namespace plegma {

struct LargeArray {
  std::string name;
  int line;
  std::int64_t bytes;
};

/// Those of a fixed size of a megabyte or more, largest first. The build need not have linked.
std::vector<LargeArray> large_arrays(const DiagnosisContext& context, const Program& plain);

Finding oversize(const LargeArray& array, int limit_mb);

/// Precondition: the failure is for lack of memory.
std::optional<Finding> diagnose_memory(const DiagnosisContext& context, const Program& plain,
                                       const std::vector<LargeArray>& arrays);

}  // namespace plegma
