#include "platform/executable_stack.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "platform/files.hpp"
#include "platform/saving.hpp"
#include "platform/system.hpp"
#include "platform/system_errors.hpp"

namespace plegma {
namespace {

/// False if it is no Portable Executable, or its stack is large enough.
bool set_stack_in(std::string& image, int memory_mb) {
  // The first is from the file's start, and the others from the header that it leads to.
  constexpr std::size_t kHeaderPointer = 60;
  constexpr std::size_t kFlags = 22;
  constexpr std::size_t kMagic = 24;
  constexpr std::size_t kStackSize = 96;
  constexpr char kMayUseFourGigabytes = 0x20;
  const auto number_at = [&](std::size_t offset) {
    std::uint32_t number = 0;
    if (offset + sizeof number <= image.size()) std::memcpy(&number, &image[offset], sizeof number);
    return number;
  };
  const std::size_t header = number_at(kHeaderPointer);
  if (!image.starts_with("MZ") || number_at(header) != 0x4550 ||
      number_at(header + kStackSize) == 0)
    return false;
  // With room to spare, so that the limit on memory is seen to be broken first. Each thread
  // reserves as much, and a 32-bit program has few addresses.
  const bool is_32_bit = (number_at(header + kMagic) & 0xFFFF) == 0x10B;
  const auto bytes =
      static_cast<std::uint32_t>(std::min(memory_mb * 5 / 4 + 32, is_32_bit ? 512 : 4'000)) << 20;
  if (number_at(header + kStackSize) >= bytes) return false;
  std::memcpy(&image[header + kStackSize], &bytes, sizeof bytes);
  image[header + kFlags] |= kMayUseFourGigabytes;
  return true;
}

/// As those of .NET and PyInstaller, which look for the rest of the program beside themselves.
bool is_only_a_starter(const Path& executable) {
  return is_there(executable.with_extension(".dll")) ||
         is_there(executable.with_filename("_internal"));
}

}  // namespace

void enlarge_stack(const Path& executable, int memory_mb) {
  if (!kIsWindows || !is_there(executable)) return;
  // Only its start is written over, as a virus scanner that is reading a file keeps it from
  // shrinking.
  std::string start = read_file(executable, 4096);
  if (!set_stack_in(start, memory_mb)) return;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(executable.c_str(), "r+b"),
                                                             std::fclose);
  if (!file || std::fwrite(start.data(), start.size(), 1, file.get()) != 1)
    fail_to_write(executable.text(), errno);
}

ReadyExecutable with_large_stack(const Path& executable, int memory_mb) {
  std::string image = kIsWindows && is_there(executable) && !is_only_a_starter(executable)
                          ? read_file(executable)
                          : "";
  if (!set_stack_in(image, memory_mb)) return {{Tool{executable}}};
  const auto folder = std::make_shared<const TempFolder>(temporary_files_folder());
  const BuiltFile copy{executable.stem()};
  write_file(folder->path() / (copy.name + ".exe"), image, true);
  const char* const folders = std::getenv("PATH");
  const std::string with_its_libraries =
      "PATH=" + executable.parent_path().text() + ";" + (folders != nullptr ? folders : "");
  return {{copy, {}, {with_its_libraries}}, {folder, &folder->path()}};
}

}  // namespace plegma
