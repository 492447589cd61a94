// What only a browser can make, as no smaller program sets formulas or draws SVG. These throw Error
// if Chromium or Chrome is not installed.
#pragma once

#include "model/problem.hpp"
#include "platform/runner.hpp"

namespace plegma {

std::string pdf_of(std::string_view html, const Runner& runner);

Picture png_of(const Picture& picture, const Runner& runner);

}  // namespace plegma
