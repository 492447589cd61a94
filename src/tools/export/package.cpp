#include "tools/export/package.hpp"

#include <fmt/format.h>

#include "kit/unicode.hpp"
#include "model/lookup.hpp"
#include "tools/descriptor.hpp"
#include "tools/layout.hpp"
#include "tools/process/interruption.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

/// The record is this line, and then one path to a line. Later versions must go on reading it.
constexpr std::string_view kRecordName = "plegma-export.txt";
constexpr std::string_view kRecordHeader = "plegma export 1\n";

void keep_added_files(const Path& earlier, const Path& fresh) {
  const std::string record = read_file(earlier / kRecordName);
  const std::vector<std::string_view> exported = split(record, '\n');
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(earlier)) {
    const Path path = entry.path().lexically_relative(earlier);
    const bool is_folder = entry.is_directory() && !entry.is_symlink();
    if (path == kRecordName || count_in(exported, path.native()) > 0 ||
        (is_folder && !fs::is_empty(entry)))
      continue;
    std::error_code error;
    fs::create_directories((fresh / path).parent_path(), error);
    if (!error) fs::copy(entry, fresh / path, fs::copy_options::copy_symlinks, error);
    if (!error && is_folder) fs::create_directory(fresh / path, error);
    if (!error) continue;
    throw Error(say({"{0} is not part of the earlier export and cannot be kept in the new one; "
                     "move it away first",
                     "το {0} δεν ανήκει στην προηγούμενη εξαγωγή και δεν μπορεί να διατηρηθεί στη "
                     "νέα· μετακινήστε το πρώτα"},
                    printable(entry.path().native())));
  }
}

}  // namespace

void Package::add(const std::string& path, std::string_view bytes) {
  write_file(folder_ / path, bytes);
  paths_.insert(path);
}

void Package::link(const std::string& path, const std::string& original) {
  const Path parent = Path(path).parent_path();
  std::error_code error;
  fs::create_directories(folder_ / parent, error);
  fs::create_symlink(Path(original).lexically_relative(parent), folder_ / path, error);
  // Some disks, such as most USB sticks, have no links.
  if (error) write_file(folder_ / path, read_file(folder_ / original));
  paths_.insert(path);
}

void Package::for_each_test(const std::function<void(const ExportedTest&)>& visit) const {
  const std::vector<TestCase> tests = test_suite(problem, style);
  for (std::size_t index = 0; index < tests.size(); ++index) {
    throw_if_interrupted();
    progress_(index, tests.size());
    const TestCase& test = tests[index];
    const std::string input = test.make_input();
    visit({fmt::format("{:02}-{}", index + 1, test.name), test.is_sample,
           test.is_sample ? std::vector<int>{} : subtasks_of(problem, input), input,
           answer_to(problem, input, style)});
  }
}

void Package::finish(const Path& earlier) {
  std::string record(kRecordHeader);
  for (const std::string& path : paths_) record += path + "\n";
  write_file(folder_ / kRecordName, record);
  if (is_export(earlier)) keep_added_files(earlier, folder_);
}

bool is_export(const Path& folder) {
  std::error_code unused;
  return fs::is_regular_file(folder / kRecordName, unused) &&
         read_file(folder / kRecordName, kRecordHeader.size()) == kRecordHeader;
}

}  // namespace plegma
