// A change to one line of a source, in the form that an editor can apply.
#pragma once

#include <string>

namespace plegma {

/// A line of the student's file, as it should be.
struct LineEdit {
  int line;
  std::string text;  // with no line end after it; it has one inside if a line is added
};

}  // namespace plegma
