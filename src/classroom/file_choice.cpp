#include "classroom/file_choice.hpp"

#include "base/lookup.hpp"
#include "folders/helper_files.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

struct WorkFile {
  const HandedIn* entry;
  const HandedIn* folder;  // null at the top, where its neighbours are other students'
  std::string path;        // within the student's work
  std::string origin{};
  std::string name{};  // as a source
  std::string text{};
};
using WorkFiles = std::vector<WorkFile>;

/// Moodle puts the student's name before a loose file's own.
std::string own_name(const std::string& name) {
  constexpr std::string_view kMark = "_assignsubmission_file_";
  const std::size_t mark = name.find(kMark);
  return mark == std::string::npos ? name : name.substr(mark + kMark.size());
}

void gather(const HandedIn& entry, const HandedIn* folder, const std::string& above,
            WorkFiles& files) {
  if (!entry.is_folder || entry.trouble)
    files.push_back({&entry, folder, above + own_name(entry.name)});
  for (const HandedIn& inner : entry.inside)
    gather(inner, &entry, folder == nullptr ? "" : above + entry.name + "/", files);
}

std::string names_of(const WorkFiles& files) {
  std::string names;
  for (const WorkFile& file : files) names += (names.empty() ? "" : ", ") + file.path;
  return abridged(names, 150);
}

Text why_none(const WorkFiles& files) {
  for (const WorkFile& file : files) {
    if (const std::optional<Text>& trouble = file.entry->trouble)
      return in_symbols("{0}: {1}", printable(file.path), *trouble);
  }
  if (files.empty()) return say({"no file was handed in", "δεν παραδόθηκε κανένα αρχείο"});
  return say({"no source file in C++, C, Python, Java or Pascal; only {0}",
              "κανένα αρχείο κώδικα C++, C, Python, Java ή Pascal· μόνο {0}"},
             names_of(files));
}

/// Keeps those that pass, if any does.
template <class Test>
bool prefer(WorkFiles& files, Test passes) {
  const bool has_any = any_in(files, passes);
  if (has_any) std::erase_if(files, std::not_fn(passes));
  return has_any;
}

/// A file's own name says most; then its folders; and last, what it was handed in as.
bool keep_named(WorkFiles& files, const std::string& problem_id,
                const std::vector<std::string>& ids) {
  for (std::size_t clues = 1; clues <= 3; ++clues) {
    const bool has_any = prefer(files, [&](const WorkFile& file) {
      const std::array texts{file.name, file.path, file.origin};
      std::optional<std::string> id;
      for (std::size_t clue = 0; clue < clues && !id; ++clue)
        id = problem_named_in(texts.at(clue), ids);
      return id == problem_id;
    });
    if (has_any) return true;
  }
  return false;
}

/// Drops copies, and files that are only parts of a program.
void drop_lesser(WorkFiles& files) {
  const WorkFiles all = files;
  prefer(files, [&](const WorkFile& file) {
    const std::string suffix = lower_case(Path(file.name).extension());
    if (suffix == ".pas" || suffix == ".pp") return !file.text.empty();
    if (suffix != ".py") return contains_any(file.text, {"main"});
    return !file.text.empty() && !any_in(all, [&](const WorkFile& other) {
      return other.entry != file.entry && is_used_by(file.name, other.text);
    });
  });
  if (!any_in(files, [&](const WorkFile& file) { return file.text != files.front().text; }))
    files.erase(files.begin() + 1, files.end());
}

ProgramFile with_companions(const WorkFile& file, ReadSource read) {
  constexpr std::size_t kMostCompanions = 32;
  ProgramFile program{Path(file.entry->place).replace_filename(file.name), file.text};
  if (file.folder == nullptr) return program;
  std::string all_text = file.text;
  for (std::size_t known = SIZE_MAX; std::exchange(known, program.companions.size()) != known;) {
    for (const HandedIn& other : file.folder->inside) {
      if (&other == file.entry || other.is_folder || other.trouble ||
          !is_used_by(other.name, all_text) || program.companions.size() == kMostCompanions ||
          find_by(program.companions, &SourceFile::name, other.name) != nullptr)
        continue;
      all_text += program.companions.emplace_back(SourceFile{other.name, read(other.place)}).text;
    }
  }
  return program;
}

}  // namespace

std::variant<ProgramFile, Text> choose_program(const Student& student,
                                               const std::string& problem_id,
                                               const std::vector<std::string>& problem_ids,
                                               ReadSource read) {
  constexpr std::size_t kMostToCompare = 20;
  WorkFiles all;
  for (const HandedIn* entry : student.work) {
    const std::size_t first = all.size();
    gather(*entry, nullptr, "", all);
    for (std::size_t index = first; index < all.size(); ++index)
      all[index].origin = own_name(entry->name);
  }
  WorkFiles files = all;
  for (WorkFile& file : files) file.name = source_name_of(own_name(file.entry->name)).value_or("");
  std::erase_if(files,
                [](const WorkFile& file) { return file.name.empty() || file.entry->trouble; });
  if (files.empty()) return why_none(all);

  const bool is_named = keep_named(files, problem_id, problem_ids);
  if (!is_named && problem_ids.size() > 1) {
    return say({"no file is named for {0}; found {1}",
                "κανένα αρχείο δεν έχει το όνομα {0}· βρέθηκαν: {1}"},
               problem_id, names_of(files));
  }
  try {
    if (files.size() <= kMostToCompare) {
      for (WorkFile& file : files) file.text = read(file.entry->place);
      drop_lesser(files);
    }
    if (files.size() == 1) return with_companions(files.front(), read);
  } catch (const Error& error) {
    return error.message();
  }
  return say({"unclear which file is meant: {0}", "δεν είναι σαφές ποιο αρχείο ισχύει: {0}"},
             names_of(files));
}

}  // namespace plegma
