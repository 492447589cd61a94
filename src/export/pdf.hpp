// Prints a page with a browser, as no smaller program sets its formulas.
#pragma once

#include "platform/runner.hpp"

namespace plegma {

/// Throws Error, with the package to install, if there is no Chromium or Chrome.
std::string pdf_of(std::string_view html, const Runner& runner);

}  // namespace plegma
