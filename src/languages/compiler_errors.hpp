// What a failed compilation means.
#pragma once

#include <optional>
#include <string_view>

#include "platform/runner.hpp"

namespace plegma {

/// What the compiler said, safe to print; nothing if it succeeded.
/// Throws Error if it was this machine, or the choice of standard, that stopped it.
std::optional<Text> compile_error_of(const RunResult& compiler, double seconds_allowed);

/// Whether it is too old to know the standard that it was asked for.
bool lacks_standard(const RunResult& compiler);

/// Whether the first error of `earlier` is among those of `later`, at the same place.
bool repeats_first_error(const RunResult& later, const RunResult& earlier);

/// False only where the first error is sure to be there under every standard. That spares a mere
/// typing mistake several slow compilations. With <bits/stdc++.h>, `has_every_header`.
bool may_pass_under_older_standard(const RunResult& compiler, std::string_view source_name,
                                   bool has_every_header);

/// Whether this is what a loader, a compiler or Java says when it is refused address space.
bool shows_lack_of_address_space(std::string_view errors);

}  // namespace plegma
