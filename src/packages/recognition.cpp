#include "packages/recognition.hpp"

#include "formats/bare_folder.hpp"
#include "formats/names.hpp"
#include "formats/texts.hpp"
#include "platform/encoding.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// A file that shows a format.
struct FormatSign {
  std::string_view path;  // in lower case
  std::string_view format;
  void (*read)(const Contents&, Layout&) = nullptr;
  std::string_view command{};  // of the format's own tool, which makes it readable
  std::string_view word{};     // that the file must hold, where its name is a common one
};

constexpr auto kFormatSigns = std::to_array<FormatSign>({
    {"problem.xml", "Polygon", read_polygon_package},
    {"task.yaml", "Terry", nullptr, "", "\nmax_score:"},
    {"task.yaml", "CMS", read_cms_task},
    {"task.yml", "CMS", read_cms_task},
    {"task.yaml.orig", "CMS", read_cms_task},
    {"task.toml", "task-maker", nullptr, "task-maker", "time_limit"},
    {"gen/gen", "CMS", read_cms_task},
    {"gen/cases.gen", "CMS", read_cms_task},
    {"init.yml", "DMOJ", read_dmoj_problem},
    {"init.yaml", "DMOJ", read_dmoj_problem},
    {"solutions.json", "TPS", nullptr, "tps gen && tps export CMS", "\"verdict\""},
    {"subtasks.json", "IOI", read_ioi_task},
    {"subtasks/*.json", "IOI", read_ioi_task},
    {"problem.json", "IOI", read_ioi_task, "", "\"task_type\""},
    {"generators/generators.yaml", "BAPCtools", nullptr, "bt generate"},
    {"info.toml", "Library Checker"},
    {"config.yaml", "Hydro", nullptr, "", "time"},
    {"data.yml", "SYZOJ", nullptr, "", "subtasks"},
});

struct FoundPackage {
  const FormatSign* sign;
  std::string file;
  std::string home;  // its folder, with a final slash; empty for the top
};

/// A look that does not count as a use of the file.
bool holds(const Contents& contents, const std::string& path, std::string_view word) {
  if (word.empty()) return true;
  UnicodeSource source = contents.folder().open_text(path);
  return contains_any(read_all(source, 1 << 16), {word});
}

/// One for each folder that has any, by the first of its signs.
std::map<std::string, FoundPackage> packages_in(const Contents& contents) {
  std::map<std::string, FoundPackage> found;
  for (const std::string& path : contents.below("")) {
    std::string whole = "/" + lower_case(path);
    if (whole.ends_with(".json") && Path(whole).parent_path().filename() == "subtasks")
      whole = Path(whole).with_filename("*.json");
    for (const FormatSign& sign : kFormatSigns) {
      if (!whole.ends_with("/" + std::string(sign.path)) || !holds(contents, path, sign.word))
        continue;
      const FoundPackage own{&sign, path, path.substr(0, whole.size() - sign.path.size() - 1)};
      FoundPackage& first = found.try_emplace(own.home, own).first->second;
      if (&sign < first.sign) first = own;
    }
  }
  return found;
}

bool states_everything(const Contents& contents, const std::string& path) {
  const Yaml& settings = contents.settings();
  return settings["limits"]["time_limit"] && settings["limits"]["memory"] && settings["subtasks"] &&
         (settings["compare"] || settings["validator_flags"] || has_own_judge(contents) ||
          !contains_any(contents.text(path), {"checker"}));
}

/// Polygon keeps the tests of its checker and its validator there, and copies of the samples.
bool is_polygons_own(std::string_view path) {
  return path.starts_with("files/tests/") || path.starts_with("statements/") ||
         path.starts_with("statement-sections/");
}

[[noreturn]] void refuse_format(const Contents& contents, const FoundPackage& package) {
  const FormatSign& sign = *package.sign;
  const Text by_hand = say(
      {"Once its tests are there, state these in {0}: `time_limit` and `memory` under `limits`, "
       "`subtasks`, and `compare` unless there is a checker",
       "Όταν υπάρχουν τα αρχεία ελέγχου του, γράψε στο {0}: `time_limit` και `memory` κάτω από το "
       "`limits`, `subtasks`, και `compare` αν δεν υπάρχει ελεγκτής"},
      contents.shown("problem.yaml"));
  const Text by_tool = say({"Run `{0}` there, and give Plegma the result",
                            "Τρέξε εκεί `{0}` και δώσε στο Plegma το αποτέλεσμα"},
                           sign.command);
  throw Error(
      say({"{0} shows that this problem is in the {1} format, which Plegma does not read. {2}",
           "το {0} δείχνει ότι το πρόβλημα είναι σε μορφή {1}, που το Plegma δεν τη "
           "διαβάζει. {2}"},
          contents.shown(package.file), sign.format, sign.command.empty() ? by_hand : by_tool));
}

void read_as(const FormatSign& sign, const Contents& contents, Layout& layout) {
  try {
    if (const Yaml subtasks = contents.settings()["subtasks"]) {
      subtasks.fail(
          say({"the package has subtasks of its own. To replace them, also state "
               "`time_limit` and `memory` under `limits`, and `compare` unless there is "
               "a checker",
               "το πακέτο έχει δικά του υποπροβλήματα. Για να αντικατασταθούν, γράψε και "
               "`time_limit` και `memory` κάτω από το `limits`, και `compare` αν δεν "
               "υπάρχει ελεγκτής"}));
    }
    if (const Yaml flags = contents.settings()["validator_flags"])
      flags.fail(unsupported(to_text("validator_flags")));
    sign.read(contents, layout);
  } catch (const Error& error) {
    throw Error(say({"this problem is in the {0} format, but cannot be judged:\n{1}",
                     "το πρόβλημα είναι σε μορφή {0}, αλλά δεν μπορεί να κριθεί:\n{1}"},
                    sign.format, error.message()));
  }
}

}  // namespace

bool read_package(Contents& contents, Layout& layout) {
  std::map<std::string, FoundPackage> found = packages_in(contents);
  std::erase_if(found, [&](const auto& each) {
    const FoundPackage& package = each.second;
    if (!states_everything(contents, package.file)) return false;
    for (const std::string& path : contents.below(package.home + "subtasks/"))
      contents.account_for(path);
    contents.account_for(package.file);
    if (package.sign->read == read_polygon_package) contents.hide_if(is_polygons_own);
    return true;
  });
  if (found.empty()) return false;
  const FoundPackage& first = found.begin()->second;
  if (!first.home.empty()) {
    std::vector<std::string> homes;
    homes.reserve(found.size());
    for (const auto& [home, package] : found) homes.push_back(home.substr(0, home.size() - 1));
    ask_for_one_of(contents, homes);
  }
  if (first.sign->read == nullptr) refuse_format(contents, first);
  read_as(*first.sign, contents, layout);
  add_plain_texts(contents, layout);
  // A package says which files it needs, so the others are no sign of a mistake.
  for (const std::string& path : contents.below("")) contents.account_for(path);
  return true;
}

}  // namespace plegma
