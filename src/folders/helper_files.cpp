#include "folders/helper_files.hpp"

#include "base/lookup.hpp"
#include "judge/companions.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

bool is_for_reading(const Path& file) {
  return count_in(split(".md .txt .yaml .pdf", ' '), file.extension().native()) > 0 ||
         file.stem() == "README";
}

bool is_python_2(const Path& file, std::string_view source) {
  return file.extension() == ".py" && source.starts_with("#!") &&
         contains_any(source.substr(0, source.find('\n')), {"python2", "pypy2"});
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
  return count_in(split(".h .hh .hpp .hxx .inc .inl", ' '), file.extension().native()) > 0;
}

std::optional<Helper> helper_in_file(const Contents& contents, const std::string& path) {
  if (!is_source_file(path)) return std::nullopt;
  const std::string source = contents.text(path);
  if (is_python_2(path, source)) return std::nullopt;
  // A link may have another name than its file, and the name tells the language.
  const Path place = contents.folder().place_of(contents.real_path(path));
  Helper helper{contents.real_path(path),
                {Path(place).replace_filename(Path(path).filename()), source}};
  add_companions(helper.file, [&](const Path& name) -> std::optional<std::string> {
    const std::string other = (Path(path).parent_path() / name).lexically_normal();
    // From outside the folder it takes only code, such as a testlib.h that several problems share.
    const bool may_read = !other.starts_with("..") || is_header(other);
    return may_read && contents.has(other) ? std::optional(contents.text(other)) : std::nullopt;
  });
  return helper;
}

std::optional<Helper> helper_in_folder(const Contents& contents, const std::string& prefix) {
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
    return Helper{name, {place / "run", std::nullopt, std::move(files)}, true};
  const SourceFile* const entry = entry_point(files);
  if (entry == nullptr || is_python_2(entry->name, entry->text)) return std::nullopt;
  Helper helper{name, {place / entry->name, entry->text}};
  files.erase(files.begin() + (entry - files.data()));
  helper.file.companions = std::move(files);
  return helper;
}

FoundHelpers helpers_under(const Contents& contents, const std::string& prefix) {
  FoundHelpers found;
  std::string last;
  for (const std::string& path : contents.below(prefix)) {
    const std::size_t slash = path.find('/', prefix.size());
    const bool is_file = slash == std::string::npos;
    const std::string name = path.substr(0, slash);
    if (name == std::exchange(last, name) || (is_file && (is_header(name) || is_for_reading(name))))
      continue;
    if (auto helper =
            is_file ? helper_in_file(contents, name) : helper_in_folder(contents, name + "/")) {
      found.usable.push_back(std::move(*helper));
    } else {
      found.others.push_back(name);
    }
  }
  put_quickest_first(found.usable);
  return found;
}

void put_quickest_first(std::vector<Helper>& helpers) {
  // Pascal and Java are also the likeliest not to be installed.
  const auto rank = [](const Helper& helper) {
    const std::vector<const SourceLanguage*> languages = languages_of(helper.file);
    return languages.empty() ? SourceLanguage::Kind::cpp : languages.front()->kind;
  };
  std::stable_sort(helpers.begin(), helpers.end(), [&](const Helper& left, const Helper& right) {
    return rank(left) < rank(right);
  });
}

}  // namespace plegma
