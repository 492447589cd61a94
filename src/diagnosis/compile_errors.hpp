// The first error of a program that does not compile, and what it means.
#pragma once

#include "diagnosis/inquiry.hpp"

namespace plegma {

Finding explain_compile_error(const Inquiry& inquiry);

}  // namespace plegma
