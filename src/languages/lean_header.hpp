// A stand-in for <bits/stdc++.h> that halves the time of a build with checks.
#pragma once

#include <string>

namespace plegma {

/// Includes the common headers, and those that the source seems to use. That is only a guess: if
/// the source does not compile with it, it needs the real one.
std::string lean_header_for(const std::string& source);

}  // namespace plegma
