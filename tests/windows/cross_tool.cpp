// Under Wine, stands for the cross tool of its own name, so that the tests have a newer GCC than
// any that is packaged for Windows. Wine can start a Linux program, but cannot wait for one.
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

namespace {

std::string for_shell(const std::string& word) {
  using Convert = char* (*)(const wchar_t*);
  const FARPROC found = GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
  const auto convert = reinterpret_cast<Convert>(reinterpret_cast<void (*)()>(found));
  const bool is_path = word.size() > 2 && word[1] == ':';
  return " '" + (is_path ? convert(std::filesystem::path(word).c_str()) : word) + "'";
}

}  // namespace

int main(int argc, char** argv) {
  const std::string name = std::filesystem::path(argv[0]).stem().string();
  std::string command = "x86_64-w64-mingw32-" + name + (name[0] == 'g' ? "-posix" : "");
  for (int index = 1; index < argc; ++index) command += for_shell(argv[index]);
  std::ofstream("tool.in", std::ios::binary) << std::cin.rdbuf();
  std::ofstream("tool.sh", std::ios::binary)
      << "LC_ALL=C " << command
      << " <tool.in >tool.out 2>&1; echo $? >tool.new; mv tool.new tool.end";

  STARTUPINFOA startup{};
  PROCESS_INFORMATION unused{};
  std::string line = "sh tool.sh";
  if (CreateProcessA("Z:\\bin\\sh", line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                     nullptr, &startup, &unused) == 0)
    return 1;
  int status = 1;
  while (!(std::ifstream("tool.end") >> status)) Sleep(5);
  std::cout << std::ifstream("tool.out", std::ios::binary).rdbuf();
  return status;
}
