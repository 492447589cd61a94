#include "classroom/downloads.hpp"

#include "formats/names.hpp"
#include "util/notation.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// "Name_123_assignsubmission_file", which the file's own name may follow.
std::optional<DownloadName> moodle_name(const std::string& name) {
  constexpr std::string_view kMark = "_assignsubmission_";
  const std::size_t mark = name.find(kMark);
  const std::string start = name.substr(0, mark);
  const std::size_t gap = start.rfind('_');
  if (start == name || gap == std::string::npos || !parse_digits(start.substr(gap + 1)))
    return std::nullopt;
  const std::size_t own = name.find('_', mark + kMark.size());
  return DownloadName{start.substr(0, gap), "moodle/" + start,
                      own == std::string::npos ? "" : name.substr(own + 1)};
}

/// "name_USER_FILE_own-name.ext", perhaps with "LATE" after the name.
std::optional<DownloadName> canvas_name(const std::string& name) {
  constexpr std::uint64_t kLeastFile = 100;  // or maria_1_2_a.c would be one
  const std::vector<std::string_view> parts = split(name, '_');
  const std::size_t user = parts.size() > 1 && lower_case(std::string(parts[1])) == "late" ? 2 : 1;
  if (parts.size() < user + 3 || !parse_digits(parts[user]) ||
      parts[0].find(' ') != std::string_view::npos)
    return std::nullopt;
  const std::uint64_t file = parse_digits(parts[user + 1]).value_or(0);
  if (file < kLeastFile) return std::nullopt;
  const std::string student(parts[0]);
  return DownloadName{student, "canvas/" + student + "_" + std::string(parts[user]),
                      name.substr(parts[user + 2].data() - name.data()), file};
}

/// "Name ID (user)". A browser's "maria (2)" is not one.
std::optional<DownloadName> eclass_name(const std::string& stem) {
  const std::size_t open = stem.rfind(" (");
  if (open == std::string::npos || !stem.ends_with(')')) return std::nullopt;
  const std::string user = stem.substr(open + 2, stem.size() - open - 3);
  if (user.empty() || (user.size() < 3 && parse_digits(user))) return std::nullopt;
  return DownloadName{
      .student = stem, .id = "eclass/" + stem, .own_name = "", .renames_files = true};
}

std::string unescaped(std::string_view html) {
  std::string text(trimmed(html));
  for (const auto& [entity, sign] : std::initializer_list<std::pair<const char*, const char*>>{
           {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#039;", "'"}, {"&amp;", "&"}})
    text = replaced(text, entity, sign);
  return composed(text);
}

}  // namespace

std::optional<DownloadName> read_download_name(const HandedIn& entry) {
  std::optional<DownloadName> name = moodle_name(entry.name);
  if (!name && entry.stem != entry.name) name = canvas_name(entry.name);
  return name ? name : eclass_name(entry.stem);
}

bool is_platform_folder(const std::string& name) {
  return holds_only_students(name) || folded(name) == "student work";
}

bool holds_only_students(const std::string& name) {
  return (name.starts_with("work_") && parse_digits(name.substr(5))) ||
         folded(name) == "submitted files";
}

bool is_drafts_folder(const std::string& name) {
  return folded(name) == "working files";
}

std::map<std::string, RealNames> read_eclass_index(std::string_view html) {
  std::map<std::string, RealNames> names;
  std::optional<std::string> student;  // a row's first cell
  const std::string lines = replaced(std::string(html), "<br>", "\n");
  for (const std::string_view line : split(lines, '\n')) {
    if (contains_any(line, {"<tr"})) student.reset();
    if (const auto cell = student ? std::nullopt : match(line, "<td>{}</td>"))
      student = unescaped(cell->front());
    if (const auto link = match(line, "<a href='{}'>{}</a>"); link && student) {
      names.try_emplace(composed(link->front()),
                        RealNames{*student, Path(unescaped(link->back())).filename()});
    }
  }
  return names;
}

}  // namespace plegma
