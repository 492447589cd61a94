// Tells which judge's package a folder is, and has that format's reader read it.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// False if the folder is no such package, or if its problem.yaml takes the place of the package's
/// settings. Throws Error for a format that Plegma knows only by name.
bool read_package(Contents& contents, Layout& layout);

/// The readers. Each fills in the layout, and throws Error for whatever it cannot score.
void read_polygon_package(const Contents& contents, Layout& layout);
void read_cms_task(const Contents& contents, Layout& layout);
void read_ioi_task(const Contents& contents, Layout& layout);
void read_dmoj_problem(const Contents& contents, Layout& layout);

}  // namespace plegma
