// cmark-gfm can take any time and memory on a short text, so such a text is refused before it is
// parsed.
#pragma once

#include <string_view>

namespace plegma {

/// Throws Error, naming the limit. It takes linear time.
void require_markdown_within_limits(std::string_view source);

}  // namespace plegma
