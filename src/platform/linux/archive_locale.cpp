#include "platform/archive_locale.hpp"

#include <clocale>

namespace plegma {

std::shared_ptr<void> use_utf8_locale() {
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (utf8 == nullptr) return nullptr;
  return {utf8, [previous = uselocale(utf8)](locale_t own) {
            uselocale(previous);
            freelocale(own);
          }};
}

}  // namespace plegma
