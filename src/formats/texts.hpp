// A folder's statement, hints and editorial, brought into the form of a built-in problem's.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// Adds STEM.md, STEM.en.md, STEM.el.tex and their like to the layout's texts, as `name`.en.md and
/// `name`.el.md. A statement's own title is taken off it, and names a problem that has no name.
void add_texts(const Contents& contents, const std::string& stem, const std::string& name,
               Layout& layout);

/// The subset of LaTeX that statements use. Of any other command only the argument is kept.
/// \problemname becomes the first heading.
std::string latex_as_markdown(std::string_view latex);

}  // namespace plegma
