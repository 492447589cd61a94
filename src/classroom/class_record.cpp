#include "classroom/class_record.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "classroom/grade_folder.hpp"
#include "formats/names.hpp"
#include "platform/files.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kClassFormat = "plegma class 1";

/// Safe as a file's name on any system.
std::string page_stem(const std::string& name) {
  constexpr std::size_t kLongest = 100;
  std::string stem;
  std::size_t end = 0;
  for (const NameWord& word : words_in_name(name)) {
    if (!stem.empty() && word.begin > end) stem += '-';
    stem += name.substr(word.begin, word.end - word.begin);
    end = word.end;
  }
  return stem.empty() ? "student"
                      : stem.substr(0, character_start(stem, std::min(stem.size(), kLongest)));
}

std::string page_path(const std::string& stem) {
  return std::string(kPagesFolder) + "/" + storable_name(stem + ".html");
}

/// A platform's id tells two people apart. A file's name may change while its student does not.
bool is_by_file_name(const std::string& id) {
  return id.starts_with("entry/") || id.starts_with("name/");
}

}  // namespace

void ClassRecord::assign_pages(std::vector<Student>& students) {
  std::set<std::string> present;
  for (const Student& student : students) present.insert(student.id);
  std::set<std::string> taken;  // folded, as some disks take no notice of case
  std::map<std::string, std::size_t> by_id;
  std::map<std::string, std::size_t> absent_by_name;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const auto& [id, name, path] = pages[index];
    taken.insert(folded(path));
    by_id[id] = index;
    if (!present.contains(id) && is_by_file_name(id)) absent_by_name.emplace(name, index);
  }
  for (Student& student : students) {
    if (const auto own = by_id.find(student.id); own != by_id.end()) {
      student.page = pages[own->second].path;
    } else if (is_by_file_name(student.id) && absent_by_name.contains(student.name)) {
      Page& page = pages[absent_by_name.extract(student.name).mapped()];
      page.student_id = student.id;
      student.page = page.path;
    } else {
      const std::string stem = page_stem(student.name);
      student.page = page_path(stem);
      for (int number = 2; !taken.insert(folded(student.page)).second; ++number)
        student.page = page_path(stem + "-" + std::to_string(number));
      pages.push_back({student.id, student.name, student.page});
    }
  }
}

std::string format_class_record(const ClassRecord& record) {
  nlohmann::ordered_json stored{{"format", kClassFormat},
                                {"sources", record.sources},
                                {"pages", nlohmann::ordered_json::array()},
                                {"scores", record.scores}};
  for (const auto& [id, name, path] : record.pages)
    stored["pages"].push_back({{"id", id}, {"name", name}, {"page", path}});
  return stored.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

std::optional<ClassRecord> parse_class_record(std::string_view text) {
  try {
    const auto stored = nlohmann::ordered_json::parse(text);
    if (stored.at("format") != kClassFormat) return std::nullopt;
    ClassRecord record;
    stored.at("sources").get_to(record.sources);
    stored.at("scores").get_to(record.scores);
    for (const auto& page : stored.at("pages")) {
      const Path path = page.at("page").get<std::string>();
      if (path.parent_path() == kPagesFolder && path.extension() == ".html")
        record.pages.push_back({page.at("id"), page.at("name"), path});
    }
    return record;
  } catch (const nlohmann::ordered_json::exception&) {
    return std::nullopt;
  }
}

}  // namespace plegma
