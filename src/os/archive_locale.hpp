// libarchive gives and takes names in the encoding of the locale, which is otherwise left as "C".
#pragma once

#include <clocale>

namespace plegma {

/// Makes that encoding UTF-8 for this thread, for as long as it lives.
class ArchiveLocale {
 public:
  ArchiveLocale() = default;
  ArchiveLocale(const ArchiveLocale&) = delete;
  ArchiveLocale& operator=(const ArchiveLocale&) = delete;
  ~ArchiveLocale() {
    uselocale(previous_);
    if (utf8_ != nullptr) freelocale(utf8_);
  }

 private:
  locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous_ = uselocale(utf8_);
};

}  // namespace plegma
