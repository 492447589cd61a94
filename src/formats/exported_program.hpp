// Reads back a checker or an interactor that an export has put among the scripts of adapters/. The
// scripts are never run: they only tell its convention and its arguments.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// False if the folder `prefix`, which ends with '/', holds no such program.
bool read_exported_judge(const Contents& contents, const std::string& prefix, Layout& layout);

}  // namespace plegma
