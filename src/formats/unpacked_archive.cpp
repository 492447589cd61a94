#include "formats/unpacked_archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <set>

#include "formats/names.hpp"
#include "platform/archive_locale.hpp"
#include "platform/cache.hpp"
#include "platform/encoding.hpp"
#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "platform/system_errors.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

class Unpacker {
 public:
  Unpacker(const Path& file, const std::string& name, const Path& into, std::uint64_t most_bytes)
      : file_(absolute_path(file)),
        name_(printable(name)),
        into_(fs::canonical(into)),
        most_bytes_(most_bytes) {
    const FileSource readable(file_, name);
  }

  /// Returns the size of all its files.
  std::uint64_t unpack(UnpackedArchive::Links links) {
    const std::shared_ptr<void> locale = use_utf8_locale();
    // First by what it says of itself, which writes nothing. It may lie, so `write` counts again.
    std::uint64_t entries = 0;
    std::set<std::string> folders;
    std::set<std::string> names;
    for_each_entry([&](archive*, archive_entry* entry, const Path& path) {
      count_bytes(archive_entry_size(entry));
      // Each once, or a folder's name would outweigh the rest.
      const std::string bytes = replaced(archive_entry_pathname(entry), "\\", "/");
      for (const std::string_view part : split(bytes, '/')) names.emplace(part);
      Path folder = path.parent_path();
      while (!folder.empty() && folders.insert(folder).second) folder = folder.parent_path();
      if (++entries + folders.size() > UnpackedArchive::kMostEntries) fail_as_too_large();
    });
    code_page_ = code_page_of_names(names);
    bytes_ = 0;
    for_each_entry([&](archive* reader, archive_entry* entry, const Path& path) {
      write(reader, entry, path);
    });
    make_links(links);
    return bytes_;
  }

 private:
  [[noreturn]] void fail_as_too_large() const {
    throw Error(say(
        {"{0} is too large: an archive may unpack to {1} MB and {2} files; if you trust "
         "it, unpack it yourself and name the folder",
         "το {0} είναι υπερβολικά μεγάλο: ένα συμπιεσμένο αρχείο μπορεί να περιέχει έως {1} MB και "
         "{2} αρχεία· αν το εμπιστεύεσαι, αποσυμπίεσέ το και δώσε τον φάκελο"},
        name_, with_thousands(most_bytes_ >> 20), with_thousands(UnpackedArchive::kMostEntries)));
  }

  [[noreturn]] void fail_as_damaged() const {
    throw Error(say({"{0} is damaged, or has a password or an unusual compression",
                     "το {0} είναι χαλασμένο ή έχει κωδικό ή ασυνήθιστη συμπίεση"},
                    name_));
  }

  [[noreturn]] void fail_as_unsafe(const Path& path) const {
    throw Error(say({"{0} is unsafe: {1} leads outside it",
                     "το {0} δεν είναι ασφαλές: το {1} οδηγεί έξω από αυτό"},
                    name_, quote(path.text())));
  }

  void count_bytes(std::uint64_t more) {
    if (more > most_bytes_ - bytes_) fail_as_too_large();
    bytes_ += more;
  }

  Path path_inside(const char* name) const {
    constexpr std::size_t kLongest = 1'024;
    if (name == nullptr || std::string_view(name).size() >= kLongest) fail_as_damaged();
    // Some Windows tools write backslashes.
    const std::string bytes = replaced(name, "\\", "/");
    std::string text;
    for (const std::string_view part : split(bytes, '/'))
      text += storable_name(decoded(std::string(part), code_page_)) + "/";
    if (!bytes.empty() && !bytes.ends_with('/')) text.pop_back();
    const Path path = text;
    if (path.is_absolute() || count_in(path.parts(), "..") > 0) fail_as_unsafe(path);
    return path;
  }

  template <class Visit>
  void for_each_entry(Visit visit) const {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    if (!reader) throw std::bad_alloc();
    // A zip is read by its index, so that one which was cut short is not taken for a smaller class.
    for (const auto support : {archive_read_support_format_zip_seekable,
                               archive_read_support_format_tar, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd})
      support(reader.get());
    if (archive_read_open_filename(reader.get(), file_.c_str(), kBlock) != ARCHIVE_OK) {
      throw Error(say({"{0} is neither a folder nor a whole zip, tar, 7z or rar file",
                       "το {0} δεν είναι ούτε φάκελος ούτε πλήρες αρχείο zip, tar, 7z ή rar"},
                      name_));
    }
    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
      throw_if_interrupted();
      // A tar's headers can swell too, and are in no entry's size.
      if (std::cmp_greater(archive_filter_bytes(reader.get(), 0), 2 * UnpackedArchive::kMostBytes))
        fail_as_too_large();
      // In a zip a warning means that its index and its entries disagree.
      const bool is_harmless =
          status == ARCHIVE_WARN && archive_format(reader.get()) != ARCHIVE_FORMAT_ZIP;
      if ((status != ARCHIVE_OK && !is_harmless) || archive_entry_is_encrypted(entry) != 0)
        fail_as_damaged();
      visit(reader.get(), entry, path_inside(archive_entry_pathname(entry)));
    }
  }

  /// Where case does not count, anna/ and Anna/ would become one, and a file would be lost.
  void require_own_place(const Path& inside) {
    Path path;
    for (const std::string& part : inside.lexically_normal().parts()) {
      if (part.empty() || part == ".") continue;
      path = path / part;
      if (!written_.insert(path).second || !is_there(into_ / path)) continue;
      throw Error(
          say({"{0} holds {1} and another name that this disk cannot tell from it; rename one",
               "το {0} περιέχει το {1} και άλλο ένα όνομα που αυτός ο δίσκος δεν το ξεχωρίζει· "
               "μετονόμασε το ένα"},
              name_, quote(path.text())));
    }
  }

  /// Windows has links only for administrators, so there each becomes a copy.
  void copy_links() {
    for (bool has_copied = true; std::exchange(has_copied, false);) {
      std::erase_if(links_, [&](const auto& link) {
        const Path original = (link.first.parent_path() / link.second).lexically_normal();
        if (original.is_absolute() || count_in(original.parts(), "..") > 0)
          fail_as_unsafe(link.first);
        if (!is_there(into_ / original)) return false;
        copy(into_ / original, into_ / link.first);
        return has_copied = true;
      });
    }
    if (!links_.empty()) fail_as_unsafe(links_.front().first);
  }

  void copy(const Path& from, const Path& to) {
    if (is_within(to, from) || written_.size() > UnpackedArchive::kMostEntries) fail_as_too_large();
    written_.insert(to);
    if (fs::is_directory(from)) {
      fs::create_directory(to);
      for (const fs::directory_entry& entry : fs::directory_iterator(from))
        copy(entry.path(), to / Path(entry.path()).filename());
    } else {
      count_bytes(fs::file_size(from));
      write_file(to, read_file(from));
    }
  }

  void write(archive* reader, archive_entry* entry, const Path& inside) {
    const Path path = into_ / inside;
    const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || !inside.has_filename();
    require_own_place(inside);
    std::error_code error;  // what follows reports it
    fs::create_directories(is_folder ? path : path.parent_path(), error);
    if (is_folder) return;
    if (const char* const original = archive_entry_hardlink(entry)) {
      fs::create_hard_link(into_ / path_inside(original), path, error);
      if (error) fail_as_damaged();
      count_bytes(fs::file_size(path));
      return;
    }
    if (archive_entry_filetype(entry) != AE_IFREG) {
      // A device or a pipe becomes a link that leads nowhere.
      const char* const target = archive_entry_symlink(entry);
      links_.emplace_back(inside, target != nullptr ? target : "/nowhere");
      return;
    }
    OutputFile sink(path, OutputFile::Mode::replace);
    for (la_ssize_t count = 0; (count = archive_read_data(reader, block_.data(), kBlock)) != 0;) {
      if (count < 0) fail_as_damaged();
      count_bytes(count);
      sink.write({block_.data(), static_cast<std::size_t>(count)});
      throw_if_interrupted();
    }
  }

  /// Last of all, and in folders that are already there, so that nothing is written through one.
  void make_links(UnpackedArchive::Links links) {
    const bool are_cut = links == UnpackedArchive::Links::cut;
    if (kIsWindows) {
      if (are_cut) links_.clear();
      return copy_links();
    }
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

  static constexpr std::size_t kBlock = 1 << 16;

  Path file_;
  std::string name_;
  Path into_;
  std::uint64_t most_bytes_;
  const char* code_page_ = nullptr;  // of the names that are not in UTF-8; known after one pass
  std::uint64_t bytes_ = 0;
  std::vector<char> block_ = std::vector<char>(kBlock);
  std::vector<std::pair<Path, Path>> links_;
  std::set<Path> written_;
};

}  // namespace

std::optional<std::string> archive_stem(const std::string& file_name) {
  const std::string lower = lower_case(file_name);
  for (const std::string_view suffix :
       split(".zip .7z .rar .tar .tgz .tar.gz .tar.bz2 .tar.xz .tar.zst", ' ')) {
    if (lower.ends_with(suffix)) return file_name.substr(0, file_name.size() - suffix.size());
  }
  return std::nullopt;
}

UnpackedArchive::UnpackedArchive(const Path& file, Links links, std::uint64_t most_bytes,
                                 const std::string& name)
    : folder_(shared_temporary_folder()),
      bytes_(Unpacker(file, name.empty() ? file.text() : name, top(), most_bytes).unpack(links)) {
  find_root();
}

UnpackedArchive UnpackedArchive::kept(const Path& file, const std::string& name) {
  constexpr std::uintmax_t kLarge = 1 << 20;
  std::error_code error;
  if (fs::file_size(file, error) < kLarge || error)
    return UnpackedArchive(file, Links::kept, kMostBytes, name);
  return UnpackedArchive(kept_folder(
      hex_hash(absolute_path(file).text() + stamp_of(file)),
      [&](const Path& into) { Unpacker(file, name, into, kMostBytes).unpack(Links::kept); }));
}

void UnpackedArchive::find_root() {
  root_ = top();
  std::vector<Path> items;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
    if (!is_clutter(Path(entry.path()).filename().text())) items.emplace_back(entry.path());
  }
  // A package's own data/ is not its wrapping.
  if (items.size() == 1 && fs::is_directory(items.front()) && items.front().filename() != "data")
    root_ = items.front();
}

}  // namespace plegma
