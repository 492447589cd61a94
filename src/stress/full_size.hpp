// Runs the checked build on the largest inputs. An overflow or a wrong index there often leaves no
// trace in a plain run, and with no solution nobody can tell that the answer is wrong.
#pragma once

#include "stress/failure_search.hpp"

namespace plegma {

/// Whether the problem has largest inputs, and the program's language a checked build.
bool has_full_size_checks(const Tester& tester);

/// Tries the inputs of `search.full_size`, and makes the first with a fault its failure. The first
/// few are tried however little time is left.
void check_at_full_size(const Tester& tester, SearchResult& search, const SearchOptions& options,
                        const std::function<void(const Text& kind)>& on_progress);

/// For a failure at full size: finds about the smallest input of the same kind that fails in the
/// same way, and shrinks that for a moment. If it is short then, it is no longer
/// `found_at_full_size`, and is worth shrinking in full. If not, it stays as it was generated.
void lower_full_size(const Tester& tester, SearchResult& search, int threads,
                     const std::function<void(std::size_t bytes)>& on_progress);

}  // namespace plegma
