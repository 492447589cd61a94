#include "classroom/student_work.hpp"

#include "classroom/file_names.hpp"
#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "languages/companions.hpp"
#include "languages/grader.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using ItemKind = WorkItem::Kind;

/// Of each folder on its path, and last of the file.
std::vector<std::string> stems_of(const Path& path) {
  std::vector<std::string> stems = path.parts();
  if (!stems.empty()) stems.back() = path.stem();
  return stems;
}

WorkItem item_of(const WorkFile& file, const std::vector<std::string>& ids, bool takes_functions) {
  WorkItem item{&file,
                Path(file.path).with_filename(without_added_extension(file.path.filename()))};
  const std::vector<std::string> stems = stems_of(item.path);
  for (auto stem = stems.rbegin(); stem != stems.rend() && !item.problem; ++stem) {
    // A platform's 1.cpp is not named for a problem "1".
    if (const auto named = file.has_lost_name ? std::nullopt : problem_named_in(*stem, ids)) {
      item.problem = named->problem;
      item.has_exact_name = stem == stems.rbegin() && named->rest.empty();
    }
  }
  item.error = file.entry->error;
  try {
    if (!item.error && is_source_file(item.path) &&
        !(takes_functions && is_named_like_grader(item.path))) {
      const SourceCode& code =
          item.code.emplace(code_of(item.path, read_source(file.entry->place)));
      item.kind = takes_functions || language_of(code).has_entry_point(code) ? ItemKind::program
                                                                             : ItemKind::part;
    }
  } catch (const Error& error) {
    item.error = error.message();
  }
  if (item.error) item.kind = ItemKind::unreadable;
  return item;
}

/// The name to compile it under, from the program's folder, if it could be a unit of that program.
std::optional<Path> unit_name(const WorkItem& unit, const WorkItem& program) {
  const Path name = ("/" / unit.path).lexically_relative(("/" / program.path).parent_path());
  if (!unit.code || !program.code || unit.age != program.age || name.text().starts_with("..") ||
      &language_of(*unit.code) != &language_of(*program.code))
    return std::nullopt;
  return language_of(*unit.code).unit_name(name, *unit.code, *program.code);
}

}  // namespace

StudentWork::StudentWork(const Student& student, const std::vector<std::string>& problem_ids,
                         bool takes_functions) {
  for (const WorkFile& file : student.files)
    items_.push_back(item_of(file, problem_ids, takes_functions));
  for (WorkItem& item : items_) {
    WorkItem*& last = by_path_[folded(item.path.text())];
    if (last == nullptr || last->file->upload < item.file->upload) last = &item;
  }
  find_ages(problem_ids);
  find_modules();
}

void StudentWork::find_ages(const std::vector<std::string>& problem_ids) {
  // Two passes over the same steps: the first collects the numbers, and the second ranks each.
  std::map<std::string, std::map<std::uint64_t, int>> later_versions;
  const auto for_each_step = [&](auto visit) {
    for (WorkItem& item : items_) {
      if (item.kind == ItemKind::other) continue;
      const std::vector<std::string> stems = stems_of(item.path);
      std::string above;
      for (const std::string& stem : stems) {
        // The problem's own name may have a word such as "final" or "old", which is no version.
        const std::optional<NamedFor> named = problem_named_in(stem, problem_ids);
        const Version version = version_in(named ? named->rest : stem);
        // With one problem, `final.py` is a later `add.py`.
        const std::string problem =
            named && problem_ids.size() > 1 ? problem_ids[named->problem] + "//" : "";
        visit(item, above + problem + version.base, version);
        above += stem + "/";
      }
      visit(item, item.path.text() + "//", Version{"", item.file->upload});
    }
  };
  for_each_step([&](WorkItem&, const std::string& key, const Version& version) {
    if (!version.is_old) later_versions[key][version.number] = 0;
  });
  for (auto& [key, versions] : later_versions) {
    auto later = static_cast<int>(versions.size());
    for (auto& [number, count] : versions) count = --later;
  }
  for_each_step([&](WorkItem& item, const std::string& key, const Version& version) {
    constexpr int kOlderThanAny = 1 << 16;
    item.age += version.is_old ? kOlderThanAny : later_versions[key][version.number];
  });
}

void StudentWork::find_modules() {
  for (WorkItem& item : items_) {
    if (!item.code) continue;
    for (const NamedFile& named : language_of(*item.code).files_named_by(*item.code)) {
      WorkItem* const module = find(item.path.parent_path() / named.path);
      if (module == nullptr || module == &item || module->kind != ItemKind::program) continue;
      if (!module->has_exact_name) {
        module->kind = ItemKind::part;
      } else if (!item.problem || item.problem == module->problem) {
        // add.py may be the program, or only a function of main.py's. The samples will tell.
        item.problem = module->problem;
        item.has_exact_name = true;
        item.has_own_name = false;
      }
    }
  }
}

WorkItem* StudentWork::find(const Path& path) const {
  const auto found = by_path_.find(folded(path.lexically_normal().text()));
  return found == by_path_.end() ? nullptr : found->second;
}

const WorkItem* StudentWork::renamed_header_beside(const WorkItem& item) const {
  std::vector<const WorkItem*> headers;
  for (const WorkItem& other : items_) {
    if (other.file->has_lost_name && is_header(other.path) &&
        other.path.parent_path() == item.path.parent_path())
      headers.push_back(&other);
  }
  return headers.size() == 1 ? headers.front() : nullptr;
}

ProgramFile StudentWork::program_in(const WorkItem& item, std::set<const WorkItem*>& used) const {
  ProgramFile program{Path(item.file->entry->place).with_filename(item.path.filename()),
                      item.code->text()};
  used.insert(&item);
  for (const WorkItem& unit : items_) {
    const std::optional<Path> name = &unit == &item ? std::nullopt : unit_name(unit, item);
    if (!name) continue;
    program.spare_units.push_back({*name, unit.code->text()});
    used.insert(&unit);
  }
  const WorkItem* renamed = renamed_header_beside(item);
  add_companions(program, [&](const Path& name) -> std::optional<std::string> {
    const WorkItem* other = find(item.path.parent_path() / name);
    if (other == nullptr && is_header(name)) other = std::exchange(renamed, nullptr);
    if (other == nullptr) return std::nullopt;
    if (other->error)
      throw Error(in_symbols("{0}: {1}", printable(other->file->shown), *other->error));
    used.insert(other);
    return read_source(other->file->entry->place);
  });
  return program;
}

}  // namespace plegma
