#include "cli/page_file.hpp"

#include "cli/set_aside.hpp"
#include "util/strings.hpp"

namespace plegma::cli {
namespace {

/// A page's last line, which any edit of the rest makes wrong.
std::string seal_of(std::string_view html) {
  return "<!-- plegma " + hex_hash(html) + " -->\n";
}

bool is_as_written(std::string_view page) {
  const std::size_t length = page.size() - std::min(page.size(), seal_of("").size());
  return page.substr(length) == seal_of(page.substr(0, length));
}

bool is_earlier_page(const Path& page, IsEarlierPage is_earlier) {
  std::error_code unused;
  return std::filesystem::is_regular_file(page, unused) && is_earlier(read_file(page, 100));
}

/// It is copied, so that a link or the permissions at its path stay as they are.
void keep_if_edited(const Path& page, Console& console) {
  const std::string text = read_file(page);
  if (is_as_written(text)) return;
  const SetAside kept = place_for_edited(page.parent_path(), page.filename());
  write_file(page.parent_path() / kept.is, text);
  note_edits(page.parent_path(), {kept}, console);
}

}  // namespace

bool may_replace(const CommandLine& line, const Path& page, IsEarlierPage is_earlier) {
  return line.has(kForce) || is_earlier_page(page, is_earlier);
}

void save_page(const CommandLine& line, Console& console, const std::string& path,
               std::string_view html, IsEarlierPage is_earlier) {
  if (!line.has(kForce) && is_earlier_page(path, is_earlier)) keep_if_edited(path, console);
  save_file(path, std::string(html) + seal_of(html), may_replace(line, path, is_earlier));
  console.note(
      say({"Open {0} in a browser.", "Άνοιξε το {0} σε έναν περιηγητή."}, printable(path)));
}

}  // namespace plegma::cli
