#include "os/unpacked_zip.hpp"

#include <fcntl.h>
#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <set>

#include "io/memory_streams.hpp"
#include "os/file_streams.hpp"
#include "os/signals.hpp"
#include "os/system_errors.hpp"
#include "text/greek_names.hpp"
#include "text/notation.hpp"
#include "text/quantities.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

/// Info-ZIP's extra field, in which some tools repeat a name in UTF-8.
std::optional<std::string> unicode_name_in(std::string_view fields) {
  constexpr std::size_t kHead = 4;     // its tag and its length
  constexpr std::size_t kPreface = 5;  // a version and a checksum
  while (fields.size() >= kHead) {
    const std::size_t length =
        static_cast<unsigned char>(fields[2]) + 256U * static_cast<unsigned char>(fields[3]);
    const std::string_view field = fields.substr(kHead, length);
    if (fields.starts_with("up") && field.size() > kPreface &&
        field.find('\0', kPreface) == std::string_view::npos)
      return std::string(field.substr(kPreface));
    fields.remove_prefix(kHead + field.size());
  }
  return std::nullopt;
}

class Unpacker {
 public:
  Unpacker(const Path& zip, const std::string& name, const Path& into)
      : name_(printable(name)), into_(fs::canonical(into)), zip_(unzOpen64(zip.c_str()), unzClose) {
    if (zip_) return;
    const FileSource readable(fs::absolute(zip), zip);
    throw Error(say({"{0} is neither a folder nor a whole zip file",
                     "το {0} δεν είναι ούτε φάκελος ούτε ακέραιο αρχείο zip"},
                    name_));
  }

  /// Returns the size of all its files.
  std::uint64_t unpack(UnpackedZip::Links links, std::uint64_t most_bytes) {
    // First by what it says of itself, which costs nothing. `copy_to` holds it to that.
    std::uint64_t bytes = 0;
    std::uint64_t entries = 0;
    std::set<std::string> folders;
    for_each_entry([&](const Entry& entry) {
      bytes += std::min(entry.bytes, most_bytes + 1);
      ++entries;
      Path folder = entry.path.parent_path();
      while (!folder.empty() && folders.insert(folder).second) folder = folder.parent_path();
      if (bytes <= most_bytes && entries + folders.size() <= UnpackedZip::kMostEntries) return;
      throw Error(say({"{0} is too large: a zip may unpack to {1} MB and {2} files; if you trust "
                       "it, unpack it yourself and name the folder",
                       "το {0} είναι υπερβολικά μεγάλο: ένα zip μπορεί να περιέχει έως {1} MB και "
                       "{2} αρχεία· αν το εμπιστεύεσαι, αποσυμπίεσέ το και δώσε τον φάκελο"},
                      name_, with_thousands(most_bytes >> 20),
                      with_thousands(UnpackedZip::kMostEntries)));
    });
    for_each_entry([&](const Entry& entry) { write(entry); });
    make_links(links);
    return bytes;
  }

 private:
  struct Entry {
    Path path;
    std::uint64_t bytes;
    bool is_link;
  };

  [[noreturn]] void fail_as_damaged() const {
    throw Error(say({"{0} is damaged, or has a password or an unusual compression",
                     "το {0} είναι χαλασμένο ή έχει κωδικό ή ασυνήθιστη συμπίεση"},
                    name_));
  }

  [[noreturn]] void fail_as_unsafe(const Path& path) const {
    throw Error(say({"{0} is unsafe: {1} leads outside it",
                     "το {0} δεν είναι ασφαλές: το {1} οδηγεί έξω από αυτό"},
                    name_, quote(path.native())));
  }

  template <class Visit>
  void for_each_entry(Visit visit) {
    int status = unzGoToFirstFile(zip_.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(zip_.get())) {
      unz_file_info64 about{};
      std::string name(1'024, 0);
      std::string extra(1'024, 0);
      if (unzGetCurrentFileInfo64(zip_.get(), &about, name.data(), name.size(), extra.data(),
                                  extra.size(), nullptr, 0) != UNZ_OK ||
          about.size_filename >= name.size() || (about.flag & 1) != 0)
        fail_as_damaged();
      name.resize(name.find('\0'));
      extra.resize(std::min<std::size_t>(extra.size(), about.size_file_extra));
      // Some Windows tools write backslashes.
      const Path path = replaced(unicode_name_in(extra).value_or(name_as_utf8(name)), "\\", "/");
      if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0)
        fail_as_unsafe(path);
      visit(Entry{path, about.uncompressed_size, S_ISLNK(about.external_fa >> 16)});
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) fail_as_damaged();
  }

  void copy_to(Sink& sink, std::uint64_t bytes) {
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) fail_as_damaged();
    for (int count = 0; (count = unzReadCurrentFile(zip_.get(), block_.data(), kBlock)) != 0;) {
      if (count < 0 || std::cmp_greater(count, bytes)) fail_as_damaged();
      bytes -= count;
      sink.write({block_.data(), static_cast<std::size_t>(count)});
      throw_if_interrupted();
    }
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || bytes > 0) fail_as_damaged();
  }

  void write(const Entry& entry) {
    if (!entry.path.has_filename()) return;
    const Path path = into_ / entry.path;
    std::error_code unused;  // what follows reports it
    fs::create_directories(path.parent_path(), unused);
    if (entry.is_link) {
      if (entry.bytes > PATH_MAX) fail_as_damaged();
      StringSink target;
      copy_to(target, entry.bytes);
      links_.emplace_back(entry.path, target.take());
      return;
    }
    const FileHandle file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (file.number() < 0) fail_to_write(path.native(), errno);
    FileSink sink(file.number(), path);
    copy_to(sink, entry.bytes);
  }

  /// Last of all, and in folders that are already there, so that nothing is written through one.
  void make_links(UnpackedZip::Links links) const {
    const bool are_cut = links == UnpackedZip::Links::cut;
    std::error_code error;
    for (const auto& [path, target] : links_) {
      fs::create_symlink(are_cut ? "/nowhere" : target, into_ / path, error);
      if (error) fail_as_damaged();
    }
    if (are_cut) return;
    for (const auto& [path, target] : links_) {
      const Path real = fs::canonical(into_ / path, error);
      if (error || !is_within(real, into_)) fail_as_unsafe(path);
    }
  }

  static constexpr unsigned kBlock = 1 << 16;

  std::string name_;
  Path into_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
  std::vector<char> block_ = std::vector<char>(kBlock);
  std::vector<std::pair<Path, Path>> links_;
};

}  // namespace

UnpackedZip::UnpackedZip(const Path& zip, Links links, std::uint64_t most_bytes,
                         const std::string& name)
    : root_(folder_.path()),
      bytes_(Unpacker(zip, name.empty() ? zip.native() : name, root_).unpack(links, most_bytes)) {
  std::vector<Path> items;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
    const std::string own = entry.path().filename();
    if (!own.starts_with('.') && own != "__MACOSX") items.push_back(entry.path());
  }
  // A package's own data/ is not its wrapping.
  if (items.size() == 1 && fs::is_directory(items.front()) && items.front().filename() != "data")
    root_ = items.front();
}

}  // namespace plegma
