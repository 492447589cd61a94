#include "formats/contents.hpp"

#include "formats/names.hpp"
#include "formats/task_file.hpp"
#include "languages/program_file.hpp"
#include "platform/encoding.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {

namespace {

constexpr std::size_t kLargestTextMb = 16;

/// Any other path is returned as it is.
std::string usual_name(const std::string& path) {
  Path name = folded(without_added_extension(Path(path).filename()));
  if (path == "TASK.txt") return kTaskName;  // as a browser saves it
  if (name.extension() == ".yml") name = name.with_extension(".yaml");
  if (name.extension() == ".markdown") name = name.with_extension(".md");
  if (name.extension() == ".c" && path.ends_with(".C")) name = name.with_extension(".C");
  const std::string stem = name.text().substr(0, name.text().find('.'));
  const bool is_program =
      is_source_file(name) &&
      is_listed(stem, "solution generator validator checker check chk interactor manager");
  const bool is_text = is_listed(name.extension().text(), ".md .tex") &&
                       is_listed(stem, "statement hints editorial problem solution");
  const bool is_settings = is_listed(name.text(), "problem.yaml testdata.yaml test_group.yaml");
  // Java ties the case of a file's name to its class, and only the top has programs by name.
  const bool is_renamed = is_text || is_settings || (is_program && !Path(path).has_parent_path());
  return is_renamed ? Path(path).with_filename(name).text() : path;
}

bool is_of_no_concern(const Path& path) {
  const std::string stem = folded(path.stem().text());
  return any_in(path.parts(), is_clutter) ||
         (is_source_file(path) && stem == "wrong") ||  // for trying the tests on
         is_listed(stem, "readme license licence plegma-export plegma-hashes") ||
         (is_project_file(path.filename().text()) && !has_word(stem, "checker check"));
}

}  // namespace

Contents::Contents(const Folder& folder) : folder_(folder), paths_(folder.paths()) {
  std::sort(paths_.begin(), paths_.end());
  const std::set<std::string> real(paths_.begin(), paths_.end());
  for (std::string& path : paths_) {
    const std::string usual = usual_name(path);
    if (!real.contains(usual)) {
      if (const auto [other, is_new] = real_paths_.try_emplace(usual, path); !is_new) {
        throw Error(say({"{0} and {1} could each be meant: remove one of them",
                         "το {0} και το {1} έχουν τον ίδιο ρόλο: αφαίρεσε το ένα"},
                        shown(other->second), shown(path)));
      }
      path = usual;
    }
    if (!is_of_no_concern(path)) unused_.insert(path);
  }
  for (const std::string& path : paths_) {
    if (is_source_file(path)) {
      for (const char* built : {"", ".exe", ".o", ".class"})
        unused_.erase(Path(path).with_extension(built));
    }
  }
  std::sort(paths_.begin(), paths_.end());
  settings_ = yaml("problem.yaml");
  read_constants();
}

void Contents::read_constants() {
  constexpr std::size_t kMostConstants = 10'000;
  std::size_t bytes = 0;  // an alias could repeat a long value
  const auto add = [&](const std::string& name, const Yaml& value) {
    bytes += name.size() + (constants_[name] = value.text()).size();
    if (constants_.size() <= 2 * kMostConstants && bytes <= kLargestTextMb << 20) return;
    value.fail(say({"the constants may be at most {0}, and take {1} MB",
                    "οι σταθερές μπορούν να είναι έως {0} και να πιάνουν έως {1} MB"},
                   with_thousands(kMostConstants), kLargestTextMb));
  };
  for (const auto& [name, constant] : settings_["constants"].entries()) {
    const Yaml value = constant.is_map() ? constant["value"] : constant;
    add(name, value);
    add(name + ".value", value);
    if (!constant.is_map()) continue;
    for (const auto& [form, text] : constant.entries())
      add(std::string(name).append(".").append(form), text);
  }
}

bool Contents::has(const std::string& path) const {
  // The listing leaves out hidden files, and those outside the folder.
  return path.starts_with('.') ? folder_.has(path)
                               : std::binary_search(paths_.begin(), paths_.end(), path);
}

std::string Contents::real_path(const std::string& path) const {
  const auto real = real_paths_.find(path);
  return real == real_paths_.end() ? path : real->second;
}

std::vector<std::string> Contents::below(std::string_view prefix) const {
  const auto first = std::lower_bound(paths_.begin(), paths_.end(), prefix);
  return {first, std::find_if_not(first, paths_.end(), [&](const std::string& path) {
            return path.starts_with(prefix);
          })};
}

std::string Contents::text(const std::string& path) const {
  account_for(path);
  UnicodeSource source = folder_.open_text(real_path(path));
  std::string text = read_all(source, (kLargestTextMb << 20) + 1);
  if (text.size() <= kLargestTextMb << 20) return with_constants(std::move(text), path);
  throw Error(say(kTooLarge, shown(path), kLargestTextMb));
}

std::string Contents::with_constants(std::string text, const std::string& path) const {
  if (constants_.empty()) return text;
  // In one pass, so that no value is itself filled in.
  std::string filled;
  std::size_t done = 0;
  for (std::size_t end = 0; (end = text.find("}}", done)) != std::string::npos; done = end + 2) {
    const std::string_view piece = std::string_view(text).substr(done, end - done);
    const std::size_t start = piece.rfind("{{");
    const auto constant = start == std::string_view::npos
                              ? constants_.end()
                              : constants_.find(piece.substr(start + 2));
    if (constant == constants_.end()) {
      filled.append(piece).append("}}");
    } else {
      filled.append(piece.substr(0, start)).append(constant->second);
    }
    if (filled.size() > kLargestTextMb << 20) {
      throw Error(say({"{0} is larger than {1} MB once its constants are filled in",
                       "το {0} ξεπερνά τα {1} MB όταν συμπληρωθούν οι σταθερές του"},
                      shown(path), kLargestTextMb));
    }
  }
  return filled.append(text, done);
}

Yaml Contents::yaml(const std::string& path) const {
  if (!has(path)) return {};
  return {Path(folder_.name()) / real_path(path), prose(path)};
}

std::string Contents::prose(const std::string& path) const {
  std::string words = decoded(text(path));
  if (!is_utf8(words)) {
    undecoded_.insert(path);
    words = converted(words, kUtf8);
  }
  return with_plain_spaces(std::move(words));
}

std::string Contents::shown(const std::string& path) const {
  return printable((Path(folder_.name()) / real_path(path)).text());
}

void Contents::refuse(const std::string& path, const Text& feature) const {
  throw Error(in_symbols("{0}: {1}", shown(path), unsupported(feature)));
}

Text unsupported(const Text& feature) {
  return say({"not supported: {0}", "δεν υποστηρίζεται: {0}"}, feature);
}

}  // namespace plegma
