// A simple document, and the three ways of writing it out.
#pragma once

#include <string>
#include <vector>

namespace plegma {

struct Paragraph {
  enum class Kind { title, heading, prose, item, code };
  Kind kind;
  std::string text;  // prose and items may have $math$ and `code`
};

using Document = std::vector<Paragraph>;

enum class Markup { plain, dmoj, latex };

std::string render(const Document& document, Markup markup);

}  // namespace plegma
