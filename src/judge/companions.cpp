#include "judge/companions.hpp"

#include <map>

#include "base/lookup.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

constexpr std::size_t kLongestModule = 255;

/// A header has no language of its own, and is read as C is.
SourceLanguage::Kind kind_of_file(const Path& file) {
  return is_source_file(file) ? languages_of({file, ""}).front()->kind : SourceLanguage::Kind::c;
}

/// What is between the quotes of `#include "name"`, as a part of the line.
std::optional<std::string_view> included_by(std::string_view line) {
  const std::size_t open = line.find('"');
  const std::size_t close = line.find('"', open + 1);
  if (!trimmed(line).starts_with('#') || close == std::string_view::npos ||
      replaced(replaced(std::string(line.substr(0, open)), " ", ""), "\t", "") != "#include")
    return std::nullopt;
  return line.substr(open + 1, close - open - 1);
}

/// `import a.b` needs a.py or a/__init__.py, and then the same for a/b.
void add_module_paths(std::string_view module, std::vector<std::string>& paths) {
  std::string path;
  for (module.remove_prefix(module.starts_with('.') ? 1 : 0);
       module.starts_with('.') && path.size() < kLongestModule; module.remove_prefix(1))
    path += "../";
  for (const std::string_view part : split(module.substr(0, kLongestModule), '.')) {
    path += part;
    paths.insert(paths.end(), {path + ".py", path + "/__init__.py"});
    path += '/';
  }
}

void add_imports(std::string_view statement, std::vector<std::string>& paths) {
  if (!contains_any(statement, {"import "})) return;
  // After `try:` too, and with the names in brackets.
  std::string text(statement.substr(0, statement.find('#')));
  for (const char* sign : {",", ":", "(", ")"}) text = replaced(text, sign, " ");
  const std::vector<std::string> words = words_of(text);
  const auto keyword = std::find(words.begin(), words.end(), "import");
  if (keyword == words.end()) return;
  std::string package = keyword - words.begin() >= 2 && keyword[-2] == "from" ? keyword[-1] : "";
  add_module_paths(package, paths);
  if (!package.empty() && !package.ends_with('.')) package += '.';
  if (package.size() > kLongestModule) return;
  for (auto word = keyword + 1; word != words.end(); ++word) {
    if (*word != "as" && word[-1] != "as") add_module_paths(package + *word, paths);
  }
}

void add_pascal_units(std::string_view source, std::vector<std::string>& paths) {
  const std::string text = lower_case(std::string(source));
  for (const std::string_view statement : split(text, ';')) {
    const std::vector<std::string> words = words_of(replaced(std::string(statement), ",", " "));
    for (auto word = std::find(words.begin(), words.end(), "uses"); word != words.end(); ++word)
      paths.insert(paths.end(), {*word + ".pas", *word + ".pp"});
  }
}

/// Whether the word comes with no letter before it, and a bracket after it.
bool has_function(std::string_view source, std::string_view name) {
  for (std::size_t at = 0; (at = source.find(name, at)) != std::string_view::npos;
       at += name.size()) {
    const std::size_t next = source.find_first_not_of(" \t\r\n", at + name.size());
    const bool starts_word = at == 0 || (!is_latin_letter(source[at - 1]) && source[at - 1] != '_');
    if (starts_word && next != std::string_view::npos && source[next] == '(') return true;
  }
  return false;
}

class CompanionSearch {
 public:
  CompanionSearch(ProgramFile& program, const ReadNeighbour& read)
      : program_(program), read_(read) {
    is_present_[program.path.filename()] = true;
  }

  void run() && {
    program_.source = followed(program_.path.filename(), program_.source.value_or(""));
    for (SourceFile& unit : program_.spare_units) unit.text = followed(unit.name, unit.text);
    while (!waiting_.empty()) {
      auto [path, text] = std::move(waiting_.back());
      waiting_.pop_back();
      program_.companions.push_back({place_of(path), followed(path, text)});
      std::erase_if(program_.spare_units, [&](const SourceFile& unit) {
        return unit.name == program_.companions.back().name;
      });
    }
  }

 private:
  /// Where a file is put, from the program's folder.
  static Path place_of(const Path& path) {
    Path place;
    for (const Path& part : path) place /= part == ".." ? "_outside" : part;
    return place;
  }

  /// Looks beside the file that names it, and then beside the program.
  std::optional<Path> find(const Path& from, const std::string& name) {
    constexpr std::size_t kMostFound = 1'000;  // links can make a folder endless
    for (const Path& folder : {from.parent_path(), Path()}) {
      const Path path = (folder / replaced(name, "\\", "/")).lexically_normal();
      const auto [entry, is_new] = is_present_.try_emplace(path, false);
      if (is_new && path.is_relative() && path.has_filename() && found_ < kMostFound) {
        if (std::optional<std::string> text = read_(path)) {
          waiting_.emplace_back(path, std::move(*text));
          entry->second = true;
          ++found_;
        }
      }
      if (entry->second) return path;
    }
    return std::nullopt;
  }

  /// Finds what the text names, and returns it with its includes fitted to where that will be.
  std::string followed(const Path& file, const std::string& text) {
    for (const std::string& name : paths_named_by(file, text)) find(file, name);
    std::string fitted;
    std::size_t done = 0;
    for (const std::string_view line : split(text, '\n')) {
      const std::optional<std::string_view> name = included_by(line);
      const std::optional<Path> path = name ? find(file, std::string(*name)) : std::nullopt;
      if (!name || !path) continue;
      const auto at = static_cast<std::size_t>(name->data() - text.data());
      fitted.append(text, done, at - done);
      fitted += place_of(*path).lexically_relative(place_of(file).parent_path());
      done = at + name->size();
    }
    return fitted.append(text, done);
  }

  ProgramFile& program_;
  const ReadNeighbour& read_;
  std::map<Path, bool> is_present_;
  std::size_t found_ = 0;
  std::vector<std::pair<Path, std::string>> waiting_;
};

}  // namespace

void add_companions(ProgramFile& program, const ReadNeighbour& read) {
  CompanionSearch(program, read).run();
}

std::vector<std::string> paths_named_by(const Path& file, std::string_view source) {
  std::vector<std::string> paths;
  const SourceLanguage::Kind kind = kind_of_file(file);
  if (kind == SourceLanguage::Kind::pascal) add_pascal_units(source, paths);
  for (const std::string_view line : split(source, '\n')) {
    if (kind == SourceLanguage::Kind::python) {
      for (const std::string_view statement : split(line, ';')) add_imports(statement, paths);
    } else if (const std::optional<std::string_view> name = included_by(line)) {
      paths.emplace_back(*name);
    }
  }
  return paths;
}

bool has_entry_point(const Path& file, std::string_view source) {
  switch (kind_of_file(file)) {
    case SourceLanguage::Kind::python:
      return source.find_first_not_of(" \t\r\n") != std::string_view::npos;
    case SourceLanguage::Kind::pascal:
      return !source.empty() &&
             !contains_any(lower_case(std::string(source)), {"\nimplementation"});
    default:
      return has_function(source, "main");
  }
}

}  // namespace plegma
