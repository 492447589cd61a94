#include "languages/companions.hpp"

#include <map>

#include "util/strings.hpp"

namespace plegma {
namespace {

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
    for (const std::string& part : path.parts()) place = place / (part == ".." ? "_outside" : part);
    return place;
  }

  /// Looks beside the file that names it, and then beside the program.
  std::optional<Path> find(const Path& from, const std::string& name) {
    constexpr std::size_t kMostFound = 1'000;  // links can make a folder endless
    for (const Path& folder : {from.parent_path(), Path()}) {
      Path path = (folder / replaced(name, "\\", "/")).lexically_normal();
      const auto [entry, is_new] = is_present_.try_emplace(path, false);
      if (is_new && !path.is_absolute() && path.has_filename() && found_ < kMostFound) {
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
    const SourceCode code(text, language_.syntax);
    std::string fitted;
    std::size_t done = 0;
    for (const auto& [name, offset] : language_.files_named_by(code)) {
      const std::optional<Path> path = find(file, name);
      if (!path || !offset) continue;
      fitted.append(text, done, *offset - done);
      fitted += place_of(*path).lexically_relative(place_of(file).parent_path()).text();
      done = *offset + name.size();
    }
    return fitted.append(text, done);
  }

  ProgramFile& program_;
  const ReadNeighbour& read_;
  const SourceLanguage& language_ = *languages_of(program_).front();
  std::map<Path, bool> is_present_;
  std::size_t found_ = 0;
  std::vector<std::pair<Path, std::string>> waiting_;
};

}  // namespace

void add_companions(ProgramFile& program, const ReadNeighbour& read) {
  CompanionSearch(program, read).run();
}

}  // namespace plegma
