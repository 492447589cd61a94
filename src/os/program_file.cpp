#include "os/program_file.hpp"

#include <unistd.h>

#include <cerrno>

#include "io/whole_text.hpp"
#include "os/file_streams.hpp"
#include "os/system_errors.hpp"

namespace plegma {

std::string read_source(const Path& file) {
  constexpr std::size_t kLargestSource = 16 << 20;
  FileSource source(std::filesystem::absolute(file), file);
  std::string text = read_decoded(source, kLargestSource + 1);
  if (text.size() > kLargestSource) fail_to_read(file.native(), EFBIG);
  return text;
}

ProgramFile open_program(const Path& file) {
  if (access(file.c_str(), F_OK) != 0) fail_to_read(file.native(), errno);
  if (std::filesystem::is_directory(file)) fail_to_read(file.native(), EISDIR);
  if (is_source_file(file)) return {std::filesystem::absolute(file), read_source(file)};
  if (access(file.c_str(), X_OK) == 0) return {std::filesystem::absolute(file), std::nullopt};
  throw Error(
      say({"{0} is neither executable nor a source file (.cpp, .c, .py, .java or .pas)",
           "το {0} δεν είναι ούτε εκτελέσιμο ούτε πηγαίος κώδικας (.cpp, .c, .py, .java ή .pas)"},
          printable(file.native())));
}

}  // namespace plegma
