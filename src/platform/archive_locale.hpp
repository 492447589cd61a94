// libarchive gives and takes names in the encoding of the locale, which is otherwise left as "C".
#pragma once

#include <memory>

namespace plegma {

/// Makes that encoding UTF-8 for this thread, for as long as the result lives.
[[nodiscard]] std::shared_ptr<void> use_utf8_locale();

}  // namespace plegma
