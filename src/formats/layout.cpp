#include "formats/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/bare_folder.hpp"
#include "formats/comparison.hpp"
#include "formats/input_settings.hpp"
#include "formats/interaction.hpp"
#include "formats/names.hpp"
#include "formats/pictures.hpp"
#include "formats/submissions.hpp"
#include "formats/task_file.hpp"
#include "platform/files.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Those of every version of the format. Most are credits, which change no verdict.
constexpr std::string_view kSettings =
    "problem_format_version type name uuid version author credits source source_url license "
    "rights_owner embargo_until limits validation validator_flags grading keywords languages "
    "allow_file_writing constants io subtasks compare input constraints guessed";
constexpr std::string_view kLimits =
    "time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output "
    "code compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";

void refuse_other_kinds(const Yaml& setting, std::string_view supported) {
  for (const std::string& word : setting.words()) {
    if (is_listed(word, supported)) continue;
    setting.fail(unsupported(say({"{0} problems", "προβλήματα τύπου {0}"}, abridged(word, 30))));
  }
}

void refuse_unsupported(const Yaml& settings) {
  refuse_other_kinds(settings["type"], "pass-fail scoring interactive multi-pass");
  refuse_other_kinds(settings["validation"], "default custom interactive multi-pass score");
  const Yaml version = settings["problem_format_version"];
  const std::string name = version.text();
  if (!is_legacy(settings) && !name.starts_with("2025-09") && !name.starts_with("2023-07"))
    version.fail(unsupported(in_symbols("problem_format_version {0}", quote(name))));
  settings.allow_only(kSettings);
  settings["limits"].allow_only(kLimits);
  const Yaml grading = settings["grading"];
  grading.allow_only("objective show_test_data_groups");
  if (const Yaml objective = grading["objective"]; objective && objective.text() != "max")
    objective.fail(unsupported(in_symbols("objective {0}", quote(objective.text()))));
}

std::string one_line_of(const Yaml& value) {
  std::string line;
  for (const std::string& word : words_of(value.text())) line += (line.empty() ? "" : " ") + word;
  return printable(composed(line));
}

Text origin_of(const Yaml& source) {
  std::string names;
  for (const Yaml& item : source.items())
    names += (names.empty() ? "" : ", ") + one_line_of(item.is_map() ? item["name"] : item);
  return to_text(names);
}

/// DOMjudge's two files, which many packages have beside problem.yaml.
Yaml time_limit_for_domjudge(const Contents& contents) {
  const std::string path = "domjudge-problem.ini";
  if (Yaml plain = contents.yaml(".timelimit")) return plain;
  if (!contents.has(path)) return {};
  const std::string text = contents.text(path);
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t sign = line.find('=');
    if (sign != std::string_view::npos && trimmed(line.substr(0, sign)) == "timelimit")
      return {contents.shown(path), line.substr(sign + 1)};
  }
  return {};
}

std::optional<std::string> file_named(const Yaml& name, const std::string& extension) {
  if (!name) return std::nullopt;
  const std::string text = name.text();
  const bool has_extension =
      !extension.empty() && is_listed(Path(text).extension().text(), ".in .out");
  if (is_plain_file_name(text + extension) && !has_extension) return text + extension;
  name.fail(
      say({"expected a name such as {0}, found {1}", "αναμενόταν όνομα όπως {0}, αλλά βρέθηκε {1}"},
          extension.empty() ? "input.txt" : "hotel", quote(text)));
}

/// `io: hotel`, or whole names under `input` and `output`.
IoFiles required_files(const Yaml& io) {
  if (!io.is_map()) return {file_named(io, ".in"), file_named(io, ".out"), true};
  io.allow_only("input output");
  IoFiles files{file_named(io["input"], ""), file_named(io["output"], "")};
  files.is_required = files.has_any();
  return files;
}

void read_limits_and_files(const Contents& contents, Layout& layout) {
  constexpr double kMostSeconds = 3'600;
  constexpr Resources kForKattis{2, 2048, 8};
  constexpr Resources kForBare{2, 256, 64};
  const bool is_kattis = layout.format == Layout::Format::kattis;
  const TaskFile task = is_kattis ? TaskFile() : read_task_file(contents);
  const Resources usual =
      is_kattis ? kForKattis
                : Resources{task.seconds.value_or(kForBare.seconds),
                            task.memory_mb.value_or(kForBare.memory_mb), kForBare.output_mb};
  const Yaml io = contents.settings()["io"];
  layout.description.files = io ? required_files(io) : task.files;
  const Yaml limits = contents.settings()["limits"];
  contents.account_for("domjudge-problem.ini");
  const Yaml stated =
      limits["time_limit"] ? limits["time_limit"] : time_limit_for_domjudge(contents);
  layout.description.resources = {
      stated.number(0.001, kMostSeconds).value_or(usual.seconds),
      static_cast<int>(limits["memory"].number(1, 1 << 20).value_or(usual.memory_mb)),
      static_cast<int>(limits["output"].number(1, 2047).value_or(usual.output_mb))};
  // Kattis's format has defaults of its own, and a rule for the time limit.
  layout.description.assumed.time_limit = !is_kattis && !stated && !task.seconds;
  layout.description.assumed.memory_limit = !is_kattis && !limits["memory"] && !task.memory_mb;
  if (stated || !is_kattis) return;
  const bool is_old = is_legacy(contents.settings());
  const Yaml multiplier =
      is_old ? limits["time_multiplier"] : limits["time_multipliers"]["ac_to_time_limit"];
  layout.time_rule = {multiplier.number(1, 1'000).value_or(is_old ? 5 : 2),
                      limits["time_resolution"].number(0.001, kMostSeconds).value_or(1)};
}

/// A checker or a limit that is passed over would change the scores.
void refuse_near_misses(const Contents& contents, const Layout& layout) {
  for (const std::string& path : contents.unused()) {
    const Path name = folded(without_added_extension(Path(path).filename()));
    const std::string extension = name.extension();
    const bool is_settings =
        has_word(name.text(), "problem problems") &&
        (has_word(name.text(), "yaml yml") || is_listed(extension, ".json .toml .ini .cfg .conf"));
    if (is_settings && !contents.has("problem.yaml")) {
      throw Error(
          say({"{0} looks like the problem's settings: name it problem.yaml, and write it in "
               "YAML; or else move it out",
               "το {0} μοιάζει με τις ρυθμίσεις του προβλήματος: ονόμασέ το problem.yaml και "
               "γράψε το σε YAML· αλλιώς μετακίνησέ το αλλού"},
              contents.shown(path)));
    }
    const bool is_text = is_listed(extension, ".md .pdf .html .png");
    if (has_word(name.text(), "interactor") && !layout.interactor && !is_text) {
      throw Error(
          say({"{0} looks like an interactor: make it a source in C++, C, Python 3, Java or "
               "Pascal, such as {1}; or else move it out",
               "το {0} μοιάζει με interactor: κάνε το κώδικα C++, C, Python 3, Java ή "
               "Pascal, όπως το {1}· αλλιώς μετακίνησέ το αλλού"},
              contents.shown(path), contents.shown("interactor.cpp")));
    }
    const bool is_checker = has_word(path, "checker correttore ελεγκτησ") ||
                            is_listed(name.stem().text(), "check chk") ||
                            path.starts_with("check/") ||
                            (has_word(path, "output") && has_word(path, "validator validators"));
    if (is_checker && !layout.checker && !is_text) {
      throw Error(say(
          {"{0} looks like a checker: make it a source in C++, C, Python 3, Java or Pascal, "
           "such as {1}; or else move it out",
           "το {0} μοιάζει με ελεγκτή: κάνε το κώδικα C++, C, Python 3, Java ή Pascal, "
           "όπως το {1}· αλλιώς μετακίνησέ το αλλού"},
          contents.shown(path),
          contents.shown(layout.format == Layout::Format::bare ? "checker.cpp"
                                                               : "output_validators/checker.cpp")));
    }
  }
}

/// Release 1.1 wrote its guess of the input's shape as generator.py, with a hash of the rest of the
/// file on its first line. Until somebody edits it, it says no more than the samples do.
bool is_unedited_guess(const JuryProgram& generator) {
  const std::string text = with_plain_line_ends(generator.file.source.value_or(""));
  return text.starts_with("# plegma " + hex_hash(text.substr(text.find('\n') + 1)) + "\n");
}

/// The format has these ignored. Letters outside ASCII break its rule too, but are surely meant.
bool is_ignored_by_kattis(std::string_view path) {
  return any_in(split(path, '/'), [](std::string_view name) {
    return name.starts_with('-') || any_in(name, [](unsigned char byte) {
             return byte < 0x80 && !is_latin_letter(byte) && !is_digit(static_cast<char>(byte)) &&
                    byte != '_' && byte != '.' && byte != '-' && byte != '+';
           });
  });
}

}  // namespace

Text one_line_in_each_language(const Yaml& value) {
  if (!value.is_map()) return to_text(one_line_of(value));
  const std::vector<std::string> languages = value.keys();
  const Yaml english = value["en"] || languages.empty() ? value["en"] : value[languages.front()];
  return {one_line_of(english), one_line_of(value["el"] ? value["el"] : english)};
}

bool is_legacy(const Yaml& settings) {
  const std::string version = settings["problem_format_version"].text();
  return version.empty() || version == "legacy" || version == "legacy-icpc";
}

Layout read_layout(const Folder& folder, const std::string& id, const std::vector<Path>& own_files,
                   ReadPackage read_package) {
  Contents contents(folder);
  const Yaml& settings = contents.settings();
  refuse_unsupported(settings);
  const bool is_kattis = !contents.below("data/secret/").empty() ||
                         (settings && !contents.below("data/sample/").empty());
  if (is_kattis) contents.hide_if(is_ignored_by_kattis);
  Layout layout;
  layout.format = is_kattis ? Layout::Format::kattis : Layout::Format::bare;
  if (is_kattis) layout.protocol = CheckerProtocol::kattis;
  Description& about = layout.description;
  about.id = printable(composed(id));
  about.title = one_line_in_each_language(settings["name"]);
  about.credit = about.origin = origin_of(settings["source"]);
  read_limits_and_files(contents, layout);
  read_kind(settings, about);
  if (is_kattis) read_kattis_package(contents, layout);
  if (is_kattis || read_package(contents, layout)) {
    read_input_description(contents, layout);
  } else {
    read_bare_folder(contents, layout, own_files);
  }
  require_interactor(contents, layout);
  read_comparison(contents, layout);
  const bool has_guessed_generator = layout.generator && is_unedited_guess(*layout.generator);
  if (has_guessed_generator && layout.inputs) layout.generator.reset();
  about.assumed.inputs =
      layout.generator ? has_guessed_generator : layout.inputs && layout.inputs->is_guess;
  show_limits_in_statement(layout);
  read_submissions(contents, layout);
  account_for_pictures(contents, layout);
  refuse_near_misses(contents, layout);
  // Whoever practises on a problem keeps their programs beside it.
  const bool is_for_practice = about.has_only_samples || contents.has(kTaskName);
  for (const std::string& path : contents.unused()) {
    const std::string real = contents.real_path(path);
    const bool is_program = is_source_file(path) || is_executable_file(folder.place_of(real));
    if (!is_for_practice || !is_program) layout.unused.push_back(real);
  }
  for (const std::string& path : contents.undecoded())
    layout.notes.push_back(unknown_encoding(contents.shown(path)));
  if (about.title.empty()) about.title = to_text(about.id);
  return layout;
}

}  // namespace plegma
