#include "formats/foreign_settings.hpp"

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

struct ForeignFile {
  std::string_view name;  // in lower case
  std::string_view format;
  std::string_view sign{};  // a word that it must hold, where its name is a common one
};

constexpr auto kForeignFiles = std::to_array<ForeignFile>({
    {"problem.xml", "Polygon"},
    {"task.yaml", "CMS"},
    {"task.yml", "CMS"},
    {"task.yaml.orig", "CMS"},
    {"gen/gen", "CMS"},
    {"gen/cases.gen", "CMS"},
    {"init.yml", "DMOJ"},
    {"init.yaml", "DMOJ"},
    {"info.toml", "Library Checker"},
    {"config.yaml", "Hydro", "time"},
    {"data.yml", "SYZOJ", "subtasks"},
});

/// Empty if the file is not one of them.
std::string_view format_of(const Contents& contents, const std::string& path) {
  const std::string whole = "/" + lower_case(path);
  for (const auto& [name, format, sign] : kForeignFiles) {
    if (whole.ends_with("/" + std::string(name)) &&
        (sign.empty() || contains_any(contents.text(path), {sign})))
      return format;
  }
  // A problem.json alone is more likely a coach's own try at problem.yaml.
  const bool is_of_ioi =
      (whole.ends_with("/subtasks.json") ||
       (Path(whole).parent_path().filename() == "subtasks" && whole.ends_with(".json")));
  return is_of_ioi ? "IOI" : "";
}

bool states_everything(const Contents& contents, const Layout& layout, const std::string& path) {
  const Yaml& settings = contents.settings();
  const bool states_comparison = layout.checker || layout.interactor || settings["compare"] ||
                                 settings["validator_flags"] ||
                                 !contains_any(contents.text(path), {"checker"});
  return settings["limits"]["time_limit"] && settings["limits"]["memory"] && settings["subtasks"] &&
         states_comparison;
}

/// Polygon keeps the tests of its checker and its validator there, and copies of the samples.
bool is_polygons_own(std::string_view path) {
  return path.starts_with("files/tests/") || path.starts_with("statements/") ||
         path.starts_with("statement-sections/");
}

}  // namespace

void require_settings_to_be_read(Contents& contents, const Layout& layout) {
  for (const std::string& path : contents.below("")) {
    const std::string_view format = format_of(contents, path);
    if (format.empty()) continue;
    if (states_everything(contents, layout, path)) {
      contents.account_for(path);
      if (format == "Polygon") contents.hide_if(is_polygons_own);
      continue;
    }
    throw Error(say(
        {"{0} shows that this problem is in the {1} format, whose limits and points Plegma does "
         "not read yet. To judge it, state them in {2}: `time_limit` and `memory` under `limits`, "
         "`subtasks`, and `compare` unless there is a checker",
         "το {0} δείχνει ότι το πρόβλημα είναι σε μορφή {1}, της οποίας τα όρια και τους βαθμούς "
         "το Plegma δεν διαβάζει ακόμη. Για να κριθεί, γράψε τα στο {2}: `time_limit` και `memory` "
         "κάτω από το `limits`, `subtasks`, και `compare` αν δεν υπάρχει ελεγκτής"},
        contents.shown(path), format, contents.shown("problem.yaml")));
  }
}

}  // namespace plegma
