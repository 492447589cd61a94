#include "formats/jury_files.hpp"

#include "languages/companions.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

bool is_for_reading(const Path& file) {
  return is_listed(file.extension().text(), ".md .txt .yaml .pdf") || file.stem() == "README";
}

bool is_judged(const Path& file, std::string_view source) {
  return languages_of(file, source).front()->is_supported(source);
}

/// Of a program's files, the one that it starts in.
const SourceFile* entry_point(const std::vector<SourceFile>& files) {
  std::vector<const SourceFile*> sources;
  for (const SourceFile& file : files) {
    if (is_source_file(file.name) && file.name.find('/') == std::string::npos)
      sources.push_back(&file);
  }
  for (const SourceFile* source : sources) {
    const std::string stem = lower_case(Path(source->name).stem());
    if (sources.size() == 1 || stem == "main" || stem == "__main__") return source;
  }
  for (const SourceFile* source : sources) {
    if (contains_any(source->text, {" main(", " main (", "__main__"})) return source;
  }
  return nullptr;
}

}  // namespace

bool is_header(const Path& file) {
  return is_listed(file.extension().text(), ".h .hh .hpp .hxx .inc .inl");
}

std::optional<JuryProgram> program_in_file(const Contents& contents, const std::string& path) {
  if (!is_source_file(path)) return std::nullopt;
  const std::string source = contents.text(path);
  if (!is_judged(path, source)) return std::nullopt;
  // A link may have another name than its file, and the name tells the language.
  const Path place = contents.folder().place_of(contents.real_path(path));
  JuryProgram program{contents.real_path(path),
                      {Path(place).with_filename(Path(path).filename()), source}};
  add_companions(program.file, [&](const Path& name) -> std::optional<std::string> {
    const std::string other = (Path(path).parent_path() / name).lexically_normal();
    // From outside the folder it takes only code, such as a testlib.h that several problems share.
    const bool may_read = !other.starts_with("..") || is_header(other);
    return may_read && contents.has(other) ? std::optional(contents.text(other)) : std::nullopt;
  });
  return program;
}

std::optional<JuryProgram> program_named(const Contents& contents, std::string_view stems) {
  std::vector<JuryProgram> found;
  for (const std::string& path : contents.below("")) {
    const std::string stem = path.substr(0, path.rfind('.'));
    if (is_source_file(path) && is_listed(lower_case(stem), stems))
      found.push_back({path, {path, ""}});
  }
  put_quickest_first(found);
  for (const JuryProgram& candidate : found) {
    if (std::optional<JuryProgram> program = program_in_file(contents, candidate.name))
      return program;
  }
  return std::nullopt;
}

std::optional<JuryProgram> program_in_folder(const Contents& contents, const std::string& prefix) {
  std::vector<SourceFile> files;
  for (const std::string& path : contents.below(prefix)) {
    const bool is_text = is_source_file(path) || is_header(path);
    contents.account_for(path);
    files.push_back({path.substr(prefix.size()),
                     is_text ? contents.text(path)
                             : read_all(*contents.folder().open(contents.real_path(path)))});
  }
  const std::string name = prefix.substr(0, prefix.size() - 1);
  const Path place = contents.folder().place_of(name);
  if (contents.folder().has(prefix + "build") || contents.folder().has(prefix + "run"))
    return JuryProgram{name, {place / "run", std::nullopt, std::move(files)}, true};
  const SourceFile* const entry = entry_point(files);
  if (entry == nullptr || !is_judged(entry->name, entry->text)) return std::nullopt;
  JuryProgram program{name, {place / entry->name, entry->text}};
  files.erase(files.begin() + (entry - files.data()));
  program.file.companions = std::move(files);
  return program;
}

FoundPrograms programs_under(const Contents& contents, const std::string& prefix) {
  FoundPrograms found;
  std::string last;
  for (const std::string& path : contents.below(prefix)) {
    const std::size_t slash = path.find('/', prefix.size());
    const bool is_file = slash == std::string::npos;
    const std::string name = path.substr(0, slash);
    if (name == std::exchange(last, name) || (is_file && (is_header(name) || is_for_reading(name))))
      continue;
    if (auto program =
            is_file ? program_in_file(contents, name) : program_in_folder(contents, name + "/")) {
      found.usable.push_back(std::move(*program));
    } else {
      found.others.push_back(name);
    }
  }
  put_quickest_first(found.usable);
  return found;
}

void put_quickest_first(std::vector<JuryProgram>& programs) {
  const auto rank = [](const JuryProgram& program) {
    const std::vector<const SourceLanguage*> languages = languages_of(program.file);
    return languages.empty() ? 0 : languages.front()->toolchain.slowness;
  };
  std::stable_sort(
      programs.begin(), programs.end(),
      [&](const JuryProgram& left, const JuryProgram& right) { return rank(left) < rank(right); });
}

}  // namespace plegma
