// A folder of tests, with whatever jury programs the coach has put beside them.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// It adds to what problem.yaml gave.
void read_bare_folder(Contents& contents, Layout& layout, const std::vector<Path>& own_files);

/// Whether it has a checker or an interactor, under one of the names that a plain folder uses.
bool has_own_judge(const Contents& contents);

/// Throws Error: these folders inside it are each a problem.
[[noreturn]] void ask_for_one_of(const Contents& contents, const std::vector<std::string>& homes);

/// Adds statement.md and its like, and the advice on each part that may be missing.
void add_plain_texts(const Contents& contents, Layout& layout);

}  // namespace plegma
