// The opening of a C++ source that can be compiled once, and used again after every edit.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plegma {

/// The directives up to and with `#include <bits/stdc++.h>`, without comments. Nothing if there is
/// no such line, or if code or a header of the student's comes before it. Reading the directives a
/// second time changes nothing, so they can go in front of the whole source.
std::optional<std::string> preamble_of(std::string_view source);

/// Lines to go before a preamble, which leave out three headers if the source cannot be using them.
/// Even when precompiled, their templates take a quarter of every compilation.
std::string_view unused_headers_of(std::string_view source);

}  // namespace plegma
