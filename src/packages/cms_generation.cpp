#include "packages/cms_generation.hpp"

#include "packages/package_parts.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

class GenerationReader {
 public:
  GenerationReader(const Contents& contents, std::string path)
      : contents_(contents), path_(std::move(path)), place_{contents.shown(path_), 0} {}

  GenerationList read() {
    const bool is_plain = path_ == "gen/GEN";
    if (is_plain) {
      generators_["default"] = source_among("gen/generator gen/generatore");
      list_.validator = source_among("gen/validator gen/valida");
      list_.validator_arguments = {"$INPUT", "$ST_FROM_1"};
    }
    const std::string text = with_plain_line_ends(contents_.prose(path_));
    for (const std::string_view whole : split(text, '\n')) {
      ++place_.line;
      const std::string_view line = trimmed(whole);
      const std::string_view code = line.substr(0, line.find('#', 1));
      if (line.starts_with('#')) {
        if (is_plain) read_mark(trimmed(code.substr(1)));
      } else if (!is_plain && line.starts_with(':')) {
        read_command(shell_split(code.substr(1)));
      } else if (!line.empty()) {
        add_generated(current_generator_, is_plain ? words_of(code) : shell_split(code));
      }
    }
    resolve_dependencies();
    return std::move(list_);
  }

 private:
  std::string source_among(std::string_view stems) const {
    const std::vector<std::string> paths = files_named(contents_, stems);
    const std::string* const source = find_by(
        paths, [](const std::string& path) { return is_source_file(path); }, true);
    if (source != nullptr) return *source;
    return paths.empty() ? "" : paths.back();
  }

  /// A comment of gen/GEN, which may be "ST: 10" or its like.
  void read_mark(std::string_view comment) {
    const std::size_t colon = comment.find(':');
    if (colon == std::string_view::npos) return;
    const std::string_view key = comment.substr(0, colon);
    const std::string value(trimmed(comment.substr(colon + 1)));
    if (key == "ST") start_subtask(value);
    if (key == "STNAME") last_subtask().name = value;
    if (key == "STDEP") add_dependencies(words_of(value));
    if (key == "COPY") add({place_, value});
  }

  void read_command(Arguments words) {
    const std::string command = words.size() < 2 ? "" : words.front();
    if (!is_listed(command, "GEN VAL CONSTRAINT SUBTASK STDEP COPY RUN"))
      place_.fail(unsupported(say({"this command", "αυτή η εντολή"})));
    words.erase(words.begin());
    const std::string first = words.front();
    const Arguments rest(words.begin() + 1, words.end());
    if (command == "GEN" && rest.empty()) current_generator_ = first;
    if (command == "GEN" && !rest.empty()) generators_[first] = rest.front();
    if (command == "VAL" && first == "default" && !rest.empty()) {
      list_.validator = rest.front();
      list_.validator_arguments.assign(rest.begin() + 1, rest.end());
      if (rest.size() == 1) list_.validator_arguments = {"$INPUT", "$ST_NUM"};
    }
    if (command == "SUBTASK") {
      start_subtask(first);
      last_subtask().name = rest.empty() ? "" : rest.front();
    }
    if (command == "STDEP") add_dependencies(words);
    if (command == "COPY") add({place_, first});
    if (command == "RUN") add_generated(first, rest);
  }

  void start_subtask(const std::string& points) {
    if (list_.subtasks.empty() && !list_.tests.empty()) {
      place_.fail(say({"there are tests before the first subtask",
                       "υπάρχουν αρχεία ελέγχου πριν από το πρώτο υποπρόβλημα"}));
    }
    list_.subtasks.push_back({place_, "", place_.number(points, 0, 1e6)});
    current_generator_ = "default";
  }

  ScoredGroup& last_subtask() {
    if (list_.subtasks.empty())
      place_.fail(say({"no subtask has begun", "δεν έχει ξεκινήσει κανένα υποπρόβλημα"}));
    return list_.subtasks.back();
  }

  void add_dependencies(const Arguments& names) {
    last_subtask();
    for (const std::string& name : names)
      dependencies_.emplace_back(list_.subtasks.size() - 1, name, place_);
  }

  void add(ListedTest test) {
    if (!list_.subtasks.empty()) list_.subtasks.back().tests.push_back(list_.tests.size());
    list_.tests.push_back(std::move(test));
  }

  void add_generated(const std::string& generator, Arguments arguments) {
    add({place_, "", generators_[generator], std::move(arguments)});
  }

  /// A subtask may name a later one, and "*" stands for all.
  void resolve_dependencies() {
    std::vector<ScoredGroup>& all = list_.subtasks;
    for (const auto& [subtask, name, place] : dependencies_) {
      if (name != "*" && find_by(all, &ScoredGroup::name, name) == nullptr) {
        place.fail(
            say({"no subtask is named {0}", "κανένα υποπρόβλημα δεν λέγεται {0}"}, quote(name)));
      }
      for (std::size_t other = 0; other < all.size(); ++other) {
        if (name == "*" || all[other].name == name) all[subtask].dependencies.insert(other);
      }
    }
  }

  const Contents& contents_;
  const std::string path_;
  SettingPlace place_;  // of the line that is being read
  GenerationList list_;
  std::map<std::string, std::string> generators_;  // their files, by name
  std::string current_generator_ = "default";
  std::vector<std::tuple<std::size_t, std::string, SettingPlace>> dependencies_;
};

}  // namespace

std::optional<GenerationList> read_generation_list(const Contents& contents) {
  for (const char* path : {"gen/cases.gen", "gen/GEN"}) {
    if (contents.has(path)) return GenerationReader(contents, path).read();
  }
  return std::nullopt;
}

}  // namespace plegma
