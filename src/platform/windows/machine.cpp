#include "platform/machine.hpp"

#include <cstdlib>

#include "platform/windows/process.hpp"
#include "util/strings.hpp"

namespace plegma {

Path own_program() {
  std::wstring name(1 << 15, 0);
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return narrow(name);
}

std::string_view system_language() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_GREEK ? "el" : "";
}

// A run has Plegma for its shell. system("pause") and its kin then print nothing and fail, as on a
// judge, where they would otherwise spoil the output. Any other command goes on to the real shell.
void serve_if_helper(std::span<char*> arguments) {
  constexpr int kNoSuchCommand = 127;
  if (arguments.size() < 3 || std::string_view(arguments[1]) != "/c") return;
  const std::string line = narrow(GetCommandLineW());
  const std::string command(trimmed(std::string_view(line).substr(line.find(" /c ") + 4)));
  const std::string name = lower_case(arguments[2]);
  if (is_listed(name.substr(0, name.find_first_of(" >&")), "pause cls chcp color title mode"))
    std::_Exit(kNoSuchCommand);
  _wputenv((L"COMSPEC=" + native(real_shell())).c_str());
  std::_Exit(_wsystem(wide(command).c_str()));
}

}  // namespace plegma

// The shells of Windows leave patterns such as *.in to the program. This has MinGW expand them.
int _dowildcard = -1;  // NOLINT
