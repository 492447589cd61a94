// What Windows has no counterpart of, or no need for.
#include "platform/archive_locale.hpp"
#include "platform/inherited_limits.hpp"
#include "platform/sandbox.hpp"

namespace plegma {

// Our build of libarchive follows the program's code page, which the manifest makes UTF-8.
std::shared_ptr<void> use_utf8_locale() {
  return nullptr;
}

void lift_inherited_limits() {}

InheritedLimits inherited_limits() {
  return {};
}

std::unique_ptr<Runner> sandboxed_runner(const Runner& /*outside*/,
                                         const std::vector<Path>& /*secrets*/) {
  throw NoSandbox(say({"Plegma has none on Windows", "το Plegma δεν διαθέτει στα Windows"}));
}

Text remedy_for(const NoSandbox& /*failure*/) {
  return say(
      {"Grade with Plegma for Linux, in WSL 2, which `wsl --install` sets up.",
       "Βαθμολόγησε με το Plegma για Linux, στο WSL 2, που εγκαθίσταται με `wsl --install`."});
}

}  // namespace plegma
