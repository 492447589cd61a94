#include "classroom/roster.hpp"

#include <map>
#include <set>

#include "base/lookup.hpp"
#include "classroom/grade_store.hpp"
#include "folders/test_files.hpp"
#include "judge/languages.hpp"
#include "text/greek_names.hpp"
#include "text/notation.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

bool is_listed(std::string_view word, std::string_view list) {
  return count_in(split(list, ' '), word) > 0;
}

struct MoodleName {
  std::string student;
  std::string with_number;
};

/// From "Name_123_assignsubmission_file", which a file's own name may follow.
std::optional<MoodleName> moodle_name(const std::string& name) {
  const std::string start = name.substr(0, name.find("_assignsubmission_"));
  const std::size_t mark = start.rfind('_');
  if (start == name || mark == std::string::npos || !parse_digits(start.substr(mark + 1)))
    return std::nullopt;
  return MoodleName{start.substr(0, mark), start};
}

std::string stem_of(const HandedIn& entry) {
  if (entry.is_folder && !entry.is_zip) return entry.name;
  return Path(source_name_of(entry.name).value_or(entry.name)).stem();
}

/// A zip made of a folder has that folder at its top. So does one with a single student in it.
bool is_wrapping(const HandedIn& zip, const std::vector<std::string>& ids) {
  if (zip.inside.size() != 1 || !zip.inside[0].is_folder || moodle_name(zip.inside[0].name))
    return false;
  const HandedIn& only = zip.inside[0];
  const bool has_own_program = any_in(only.inside, [&](const HandedIn& entry) {
    const std::string stem = lower_case(stem_of(entry));
    return source_name_of(entry.name) && (stem == "main" || count_in(ids, stem) > 0);
  });
  if (has_own_program) return false;
  return only.is_zip
             ? any_in(only.inside,
                      [](const HandedIn& entry) { return moodle_name(entry.name).has_value(); })
             : zip.is_zip && (only.inside.size() > 1 || only.name == zip.name);
}

/// "maria" for "maria_bingo" and for "Bingo - maria".
std::string without_problem(const std::string& stem, const std::vector<std::string>& ids) {
  constexpr std::string_view kJoiners = " _-.";
  const std::string id = lower_case(problem_named_in(stem, ids).value_or(""));
  const std::string lower = lower_case(stem);
  if (id.empty() || id.size() >= stem.size()) return stem;
  const bool is_first =
      lower.starts_with(id) && kJoiners.find(stem[id.size()]) != std::string::npos;
  const std::size_t rest = stem.size() - id.size();
  const bool is_last = lower.ends_with(id) && kJoiners.find(stem[rest - 1]) != std::string::npos;
  if (!is_first && !is_last) return stem;
  const std::string name = stem.substr(is_first ? id.size() : 0, rest);
  const std::size_t start = name.find_first_not_of(kJoiners);
  return start == std::string::npos
             ? stem
             : name.substr(start, name.find_last_not_of(kJoiners) + 1 - start);
}

/// A build's product beside its source, or a file that plainly belongs to no student.
bool is_stray(const HandedIn& entry, const std::set<std::string>& stems_of_work) {
  if (entry.is_folder || source_name_of(entry.name)) return false;
  const std::string stem = stem_of(entry);
  return stems_of_work.contains(stem) ||
         is_listed(lower_case(stem), "a readme makefile cmakelists index") ||
         is_listed(
             lower_case(Path(entry.name).extension()),
             ".o .obj .class .pyc .cbp .layout .depend .dev .sln .vcxproj .iml .lpi .lps .csv");
}

/// Safe as a file's name on any system, and not the same as another's in any case.
std::string page_for(const std::string& name, std::set<std::string>& taken) {
  constexpr std::size_t kLongest = 100;
  std::string plain;
  for (std::size_t at = 0; at < name.size() && plain.size() < kLongest;) {
    const auto [code, bytes] = character_at(name, at);
    if (is_latin_letter(code) || is_greek_letter(code) || (bytes == 1 && is_digit(name[at]))) {
      plain += name.substr(at, bytes);
    } else if (!plain.empty() && !plain.ends_with('-')) {
      plain += '-';
    }
    at += bytes;
  }
  if (plain.ends_with('-')) plain.pop_back();
  if (plain.empty()) plain = "student";
  std::string unique = plain;
  for (int number = 2; !taken.insert(sorting_form(unique)).second; ++number)
    unique = plain + "-" + std::to_string(number);
  return std::string(kPagesFolder) + "/" + unique + ".html";
}

}  // namespace

bool is_clutter(const std::string& name, bool is_at_top) {
  const std::string lower = lower_case(name);
  if (name.starts_with('.') || is_listed(lower, "__macosx thumbs.db desktop.ini __pycache__"))
    return true;
  return !is_at_top &&
         (is_listed(lower, "cmakefiles venv node_modules") || lower.starts_with("cmake-build-") ||
          lower.starts_with("tempcoderunnerfile."));
}

std::optional<std::string> source_name_of(const std::string& file_name) {
  Path shorter = Path(file_name).stem();
  const std::string last = lower_case(Path(file_name).extension());
  if (is_source_file(shorter) && (last == ".txt" || last == lower_case(shorter.extension())))
    return shorter;
  return is_source_file(file_name) ? std::optional(file_name) : std::nullopt;
}

std::optional<std::string> problem_named_in(const std::string& text,
                                            const std::vector<std::string>& problem_ids) {
  std::optional<std::string> longest;
  for (const std::string& id : problem_ids) {
    if (contains_any(sorting_form(text), {sorting_form(id)}) &&
        (!longest || id.size() > longest->size()))
      longest = id;
  }
  return longest;
}

Roster roster_of(const HandedIn& top, const std::vector<std::string>& problem_ids) {
  if (is_wrapping(top, problem_ids)) return roster_of(top.inside.front(), problem_ids);
  std::set<std::string> stems_of_work;
  for (const HandedIn& entry : top.inside) {
    if (entry.is_folder || source_name_of(entry.name)) stems_of_work.insert(stem_of(entry));
  }
  Roster roster;
  std::map<std::string, std::size_t> places;  // by what shows two entries to be one student's
  for (const HandedIn& entry : top.inside) {
    const std::optional<MoodleName> moodle = moodle_name(entry.name);
    if (!moodle && is_stray(entry, stems_of_work)) {
      roster.strays.push_back(entry.name);
      continue;
    }
    const std::string stem = stem_of(entry);
    const std::string own = problem_ids.size() > 1 ? without_problem(stem, problem_ids) : stem;
    const std::string name = moodle ? moodle->student : own;
    std::string key = name != stem ? "name/" + name : "entry/" + entry.name;
    if (moodle) key = "moodle/" + moodle->with_number;
    const auto [place, is_new] = places.try_emplace(key, roster.students.size());
    if (is_new) roster.students.push_back({printable(name), {}, {}, {}});
    Student& student = roster.students[place->second];
    student.origin += (is_new ? "" : ", ") + printable(entry.name);
    student.work.push_back(&entry);
  }
  std::stable_sort(roster.students.begin(), roster.students.end(),
                   [](const Student& left, const Student& right) {
                     return is_naturally_before(sorting_form(left.name), sorting_form(right.name));
                   });
  std::set<std::string> taken;
  for (Student& student : roster.students) student.page = page_for(student.name, taken);
  return roster;
}

}  // namespace plegma
