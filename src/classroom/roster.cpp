#include "classroom/roster.hpp"

#include <map>
#include <set>

#include "classroom/downloads.hpp"
#include "classroom/file_names.hpp"
#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "languages/grader.hpp"
#include "platform/encoding.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Entries = std::vector<const HandedIn*>;

bool is_source(const HandedIn& entry) {
  return !entry.is_folder && is_source_file(without_added_extension(entry.name));
}

bool holds_source(const HandedIn& entry) {
  return entry.error || is_source(entry) || any_in(entry.inside, holds_source);
}

/// A compiled maria.exe is all that some student handed in, so it gets a row.
bool is_nobodys(const HandedIn& file) {
  const std::string extension = lower_case(Path(file.name).extension());
  return (is_project_file(file.name) && extension != ".exe") || is_header(file.name) ||
         is_listed(folded(file.stem), "a readme index") ||
         is_listed(extension, ".csv .xls .xlsx .ods");
}

/// Canvas adds "-1" to a name that it has seen before.
std::string without_upload_number(const std::string& name, const std::vector<std::string>& ids) {
  const std::string stem = Path(name).stem();
  const std::size_t dash = stem.find_last_not_of("0123456789");
  if (dash == std::string::npos || dash == 0 || dash + 1 == stem.size() || stem[dash] != '-')
    return name;
  const std::optional<NamedFor> named = problem_named_in(stem, ids);
  return named && named->rest.empty() ? name : stem.substr(0, dash) + name.substr(stem.size());
}

class RosterMaker {
 public:
  RosterMaker(const std::vector<std::string>& problem_ids, bool takes_functions)
      : ids_(problem_ids) {
    roster_.takes_functions = takes_functions;
  }

  Roster make(const HandedIn& top) && {
    add_class(top);
    std::stable_sort(roster_.students.begin(), roster_.students.end(),
                     [](const Student& left, const Student& right) {
                       return is_naturally_before(folded(left.name), folded(right.name));
                     });
    return std::move(roster_);
  }

 private:
  /// One that cannot be read is reported later, in its student's row.
  static std::string text_of(const HandedIn& entry) {
    try {
      return entry.error ? "" : read_source(entry.place);
    } catch (const Error&) {
      return "";
    }
  }

  bool is_the_graders(const HandedIn& entry) const {
    return roster_.takes_functions && is_source(entry) && is_named_like_grader(entry.name);
  }

  /// The entries that may each be somebody's work: programs, and folders with sources in them.
  Entries programs_in(const HandedIn& folder) const {
    Entries programs;
    std::set<std::string> modules;
    for (const HandedIn& entry : folder.inside) {
      if (!holds_source(entry) || is_the_graders(entry)) continue;
      if (is_source(entry)) {
        const SourceCode code = code_of(without_added_extension(entry.name), text_of(entry));
        for (const NamedFile& named : language_of(code).files_named_by(code))
          modules.insert(Path(named.path).stem());
        if (!roster_.takes_functions && !language_of(code).has_entry_point(code)) continue;
      }
      programs.push_back(&entry);
    }
    std::erase_if(programs, [&](const HandedIn* entry) { return modules.contains(entry->stem); });
    return programs;
  }

  /// Whether the only folder with any work is the class's, and not its one student's.
  bool is_class(const HandedIn& folder) const {
    if (!folder.is_folder || folder.error) return false;
    if (is_platform_folder(folder.name)) return true;
    if (read_download_name(folder)) return false;
    const Entries programs = programs_in(folder);
    if (any_in(programs,
               [](const HandedIn* entry) { return read_download_name(*entry).has_value(); }))
      return true;
    if (is_named_like_class(folder.stem) || (programs.size() == 1 && is_class(*programs.front())))
      return true;
    std::set<std::string> people;
    std::size_t likelier = 0;  // such as maria/ and maria_cars.c
    for (const HandedIn* entry : programs) {
      if (is_impersonal(entry->stem, ids_)) continue;
      const std::optional<NamedFor> named = problem_named_in(entry->stem, ids_);
      people.insert(named ? named->rest : entry->stem);
      likelier += entry->is_folder || named ? 1 : 0;
    }
    // One student may well have a file for each problem, and a second try. "B2" is no student's
    // name.
    const bool has_number = any_in(words_in_name(folder.stem), std::mem_fn(&NameWord::is_number));
    return people.size() > (has_number || likelier > 1 ? 1 : ids_.size() + 1);
  }

  /// All but the files that are plainly no student's.
  Entries work_in(const HandedIn& folder) {
    std::set<std::string> stems_of_work;
    for (const HandedIn& entry : folder.inside) {
      if (entry.is_folder || is_source(entry)) stems_of_work.insert(entry.stem);
    }
    const bool has_final_work =
        any_in(folder.inside, [](const HandedIn& entry) { return is_platform_folder(entry.name); });
    Entries work;
    for (const HandedIn& entry : folder.inside) {
      const bool is_loose = !entry.is_folder && !is_source(entry) && !read_download_name(entry);
      const bool is_stray = is_loose && (stems_of_work.contains(entry.stem) || is_nobodys(entry));
      if (is_loose && entry.name == "index.html")
        eclass_ = read_eclass_index(decoded(text_of(entry)));
      if (!is_stray && !(has_final_work && is_drafts_folder(entry.name))) {
        work.push_back(&entry);
      } else if (entry.name != "index.html" || eclass_.empty()) {
        roster_.strays.push_back(entry.name);
      }
    }
    return work;
  }

  void add_class(const HandedIn& folder) {
    const Entries work = work_in(folder);
    Entries with_sources = work;
    std::erase_if(with_sources, [](const HandedIn* entry) { return !holds_source(*entry); });
    if (with_sources.size() == 1 && !holds_only_students(folder.name) &&
        is_class(*with_sources.front())) {
      for (const HandedIn* entry : work) {
        if (entry != with_sources.front()) roster_.strays.push_back(entry->name);
      }
      return add_class(*with_sources.front());
    }
    const auto is_problem_folder = [&](const HandedIn* entry) {
      const std::optional<NamedFor> named = problem_named_in(entry->stem, ids_);
      return entry->is_folder && !entry->error && named && named->rest.empty();
    };
    const bool is_by_problem =
        ids_.size() > 1 && std::all_of(with_sources.begin(), with_sources.end(), is_problem_folder);
    for (const HandedIn* entry : work) {
      if (!is_by_problem || !is_problem_folder(entry)) {
        add_entry(*entry, "");
        continue;
      }
      for (const HandedIn* inner : work_in(*entry)) add_entry(*inner, entry->name);
    }
  }

  Student& student_with(const std::string& id, const std::string& name, const Path& origin) {
    const auto [place, is_new] = places_.try_emplace(id, roster_.students.size());
    if (is_new) roster_.students.push_back({printable(name), id, {}});
    Student& student = roster_.students[place->second];
    student.origin += (is_new ? "" : ", ") + printable(origin.text());
    return student;
  }

  /// `above` is the folder that it lies in, if that is named for a problem.
  void add_entry(const HandedIn& entry, const Path& above) {
    if (std::optional<DownloadName> download = read_download_name(entry))
      return add_download(entry, *download, above);
    const std::optional<NamedFor> named =
        ids_.size() > 1 ? problem_named_in(entry.stem, ids_) : std::nullopt;
    const bool has_both = named && !named->rest.empty() && above.empty();
    const std::string name = has_both ? named->rest : entry.stem;
    // With one problem, two entries are two students, whatever their names.
    Student& student = student_with(
        ids_.size() > 1 ? "name/" + folded(name) : "entry/" + entry.name, name, above / entry.name);
    const bool is_own_folder = entry.is_folder && !entry.error && !named;
    const Path path = is_own_folder ? above : above / entry.name;
    add_files(student, {&entry, path, path}, "");
  }

  void add_download(const HandedIn& entry, DownloadName download, const Path& above) {
    const auto listed = eclass_.lower_bound(entry.name);
    if (listed != eclass_.end() &&
        (listed->first == entry.name || listed->first.starts_with(entry.name + "/")))
      download.student = listed->second.student;
    Student& student = student_with(download.id, download.student, above / entry.name);
    std::string own = download.own_name;
    if (own.empty() && (!entry.is_folder || entry.error))
      own = "program" + entry.name.substr(entry.stem.size());
    const Path path = above / (download.upload > 0 ? without_upload_number(own, ids_) : own);
    add_files(student,
              {&entry, path,
               download.own_name.empty() && !own.empty() ? entry.name : (above / own).text(),
               download.upload},
              download.renames_files ? entry.name : "");
  }

  /// `in_eclass` is its path from Open eClass's index, if it came from there.
  void add_files(Student& student, WorkFile file, const std::string& in_eclass) {
    const HandedIn& entry = *file.entry;
    if (const auto real = eclass_.find(in_eclass);
        real != eclass_.end() && !real->second.file.empty()) {
      file.shown += " (" + real->second.file + ")";
      file.path = file.path.with_filename(real->second.file);
    } else {
      file.has_lost_name =
          !in_eclass.empty() && entry.stem.find_first_not_of("0123456789") == std::string::npos;
    }
    if (!entry.is_folder || entry.error) return student.files.push_back(std::move(file));
    for (const HandedIn& inner : entry.inside) {
      add_files(student,
                {&inner, file.path / inner.name, Path(file.shown) / inner.name, file.upload},
                in_eclass.empty() ? "" : in_eclass + "/" + inner.name);
    }
  }

  const std::vector<std::string>& ids_;
  Roster roster_;
  std::map<std::string, std::size_t> places_;  // by id
  std::map<std::string, RealNames> eclass_;
};

}  // namespace

Roster roster_of(const HandedIn& top, const std::vector<std::string>& problem_ids,
                 bool takes_functions) {
  return RosterMaker(problem_ids, takes_functions).make(top);
}

}  // namespace plegma
