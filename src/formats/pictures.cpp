#include "formats/pictures.hpp"

#include "formats/names.hpp"
#include "platform/files.hpp"
#include "util/base64.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::size_t kLargestPictureMb = 16;
constexpr std::string_view kPictureExtensions = ".png .jpg .jpeg .gif .webp .svg .pdf .eps";

/// By its bytes, whatever its name says. Empty for any other kind.
std::string kind_of_picture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "png";
  if (bytes.starts_with("\xFF\xD8\xFF")) return "jpeg";
  if (bytes.starts_with("GIF8")) return "gif";
  if (bytes.starts_with("RIFF") && bytes.find("WEBP") == 8) return "webp";
  return contains_any(bytes.substr(0, 4'000), {"<svg"}) ? "svg" : "";
}

/// An editor writes a space in an address as %20.
std::string without_escapes(std::string_view address) {
  std::string path;
  for (std::size_t at = 0; at < address.size(); ++at) {
    const std::string_view digits = address.substr(at + 1, 2);
    const bool is_escape =
        address[at] == '%' && digits.size() == 2 &&
        digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
    path += is_escape ? static_cast<char>(leading_number(digits, 16).value_or(0)) : address[at];
    at += is_escape ? 2 : 0;
  }
  return replaced(path, "\\", "/");
}

/// Windows and macOS take a name in any letter case, and LaTeX one without its extension.
std::optional<std::string> find_picture(const Folder& folder, const std::string& path) {
  if (folder.has(path)) return path;
  const std::vector<std::string> paths = folder.paths();
  const std::string endings = " " + std::string(kPictureExtensions);
  for (const std::string_view extension : split(endings, ' ')) {
    const std::string wanted = folded(path) + std::string(extension);
    if (const std::string* const found = find_by(paths, folded, wanted)) return *found;
  }
  return std::nullopt;
}

/// It keeps a plain name. Any other gets a hash, which keeps it apart from its namesakes.
std::string name_in_export(const std::string& address, const std::string& kind,
                           std::string_view bytes) {
  std::string stem = address.starts_with("data:") ? "" : Path(address).stem().text().substr(0, 40);
  std::erase_if(stem,
                [](char byte) { return !is_latin_letter(byte) && !is_digit(byte) && byte != '-'; });
  const std::string extension = kind == "jpeg" ? ".jpg" : "." + kind;
  if (stem.empty() || !is_latin_letter(stem.front())) stem.insert(0, "picture");
  return stem + (stem + extension == address ? "" : "-" + hex_hash(bytes).substr(0, 8)) + extension;
}

std::string picture_file(const Folder& folder, const Path& home, const std::string& address) {
  const Path given = without_escapes(address);
  const std::string path = (home / given).lexically_normal();
  const auto outside = [&] {
    return Error(say(
        {"the picture {0} is outside {1}: copy it there, and give its path from there",
         "η εικόνα {0} είναι έξω από το {1}: αντίγραψέ την εκεί και δώσε τη διαδρομή της από εκεί"},
        abridged(given.text(), 200), printable(folder.name())));
  };
  if (path.starts_with('/') || path.starts_with("../") ||
      path.find_first_of({':', '\0'}) != std::string::npos)
    throw outside();
  const std::optional<std::string> found = find_picture(folder, path);
  if (!found) {
    throw Error(say({"the picture {0} is missing", "λείπει η εικόνα {0}"},
                    abridged((Path(folder.name()) / path).text(), 300)));
  }
  if (!is_within(folder.place_of(*found), folder.place_of(""))) throw outside();
  return *found;
}

}  // namespace

std::optional<Picture> read_picture(const Folder& folder, const Path& home,
                                    const std::string& address) {
  std::string shown = abridged(address, 30);
  std::string bytes;
  if (address.starts_with("data:")) {
    bytes = from_base64(std::string_view(address).substr(address.find(',') + 1));
  } else {
    const std::string path = picture_file(folder, home, address);
    shown = printable((Path(folder.name()) / path).text());
    bytes = read_all(*folder.open(path), (kLargestPictureMb << 20) + 1);
  }
  if (bytes.size() > kLargestPictureMb << 20) throw Error(say(kTooLarge, shown, kLargestPictureMb));
  if (bytes.starts_with("%PDF") || bytes.starts_with("%!PS")) return std::nullopt;
  const std::string kind = kind_of_picture(bytes);
  if (kind.empty()) {
    throw Error(say({"{0} is not a picture in PNG, JPEG, GIF, WebP or SVG",
                     "το {0} δεν είναι εικόνα PNG, JPEG, GIF, WebP ή SVG"},
                    shown));
  }
  return Picture{name_in_export(address, kind, bytes),
                 "image/" + kind + (kind == "svg" ? "+xml" : ""), bytes};
}

void account_for_pictures(const Contents& contents, const Layout& layout) {
  std::string texts;
  for (const std::string& path : contents.below("")) {
    const Path name = folded(Path(path).filename().text());
    if (!is_listed(name.extension().text(), kPictureExtensions)) continue;
    if (texts.empty()) {
      for (const auto& [unused, text] : layout.texts) texts += folded(without_escapes(text)) + "\n";
    }
    if (contains_any(texts, {name.text()})) contents.account_for(path);
  }
}

}  // namespace plegma
