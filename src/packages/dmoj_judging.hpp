// How a DMOJ problem judges a program: its checker, its interactor and its grader.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// In any of the ways that DMOJ's YAML has to say so.
bool is_true(const Yaml& setting);

/// `checker` is the setting that holds for its cases, and `init` is all of init.yml.
void read_dmoj_judging(const Contents& contents, const Yaml& init, const Yaml& checker,
                       Layout& layout);

/// The source among the files that a setting lists, the others being its headers.
std::string source_in_list(const Yaml& files);

/// Throws Error if the setting has options for a compiler that may change what the program does.
void refuse_compiler_flags(const Yaml& flags);

}  // namespace plegma
