#include "formats/companion.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include "formats/interaction.hpp"
#include "formats/names.hpp"
#include "formats/yaml.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Message = nlohmann::json;

[[noreturn]] void refuse_message(const Text& cause) {
  throw Error(say({"that is not a problem from Competitive Companion: {0}",
                   "αυτό δεν είναι πρόβλημα από το Competitive Companion: {0}"},
                  cause));
}

[[noreturn]] void refuse_key(std::string_view key) {
  refuse_message(
      say({"`{0}` is missing or cannot be used", "το `{0}` λείπει ή δεν μπορεί να χρησιμοποιηθεί"},
          key));
}

Message parse_message(std::string_view text) {
  constexpr int kMostParts = 20'000;  // as each takes far more memory than its text
  int parts = 0;
  const auto count = [&](int /*depth*/, Message::parse_event_t /*event*/, Message& /*part*/) {
    if (++parts > kMostParts)
      refuse_message(say({"it has too many parts", "έχει υπερβολικά πολλά μέρη"}));
    return true;
  };
  Message message = Message::parse(text, count, false);
  if (!message.is_object())
    refuse_message(say({"it is not a JSON object", "δεν είναι αντικείμενο JSON"}));
  return message;
}

/// Null if it is not there.
const Message& member(const Message& object, const char* key) {
  static const Message kNull;
  const auto found = object.find(key);
  return found == object.end() ? kNull : *found;
}

std::string text_at(const Message& object, const char* key) {
  const Message& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

std::string line_at(const Message& object, const char* key) {
  constexpr std::size_t kLongest = 300;
  std::string line;
  for (const std::string& word :
       words_of(with_plain_spaces(without_zero_width(text_at(object, key)))))
    line += (line.empty() ? "" : " ") + word;
  // YAML allows neither of these two.
  return abridged(replaced(replaced(line, "\uFFFE", ""), "\uFFFF", ""), kLongest);
}

/// A string in JSON is one in YAML too.
std::string setting(std::string_view key, const std::string& text) {
  return text.empty() ? "" : fmt::format("{}: {}\n", key, Message(text).dump());
}

/// A site that states no limit gives null or 0. `least` is in the message's own unit.
std::string limit_setting(std::string_view key, const Message& value, double unit, double least,
                          double most) {
  if (!value.is_number() || value.get<double>() < least) return {};
  return fmt::format("  {}: {}\n", key, std::min(value.get<double>() / unit, most));
}

std::string file_setting(const Message& message, const char* key) {
  const Message& stream = member(message, key);
  if (text_at(stream, "type") != "file") return {};
  const std::string name = text_at(stream, "fileName");
  if (!is_plain_file_name(name)) refuse_key("fileName");
  return "  " + setting(key, name);
}

std::string settings_of(const Message& message) {
  // Some sites count only a program's own data, and give 1 MB. Here the runtime alone takes more.
  constexpr double kLeastMemoryMb = 8;
  const std::string limits =
      limit_setting("time_limit", member(message, "timeLimit"), 1'000, 1, 3'600) +
      limit_setting("memory", member(message, "memoryLimit"), 1, kLeastMemoryMb, 1 << 20);
  // Where contestants download an input and upload their output, the extension makes up the names.
  const bool is_run_by_hand = text_at(member(message, "input"), "type") == "regex";
  const std::string files = is_run_by_hand || member(message, "interactive") == true
                                ? ""
                                : file_setting(message, "input") + file_setting(message, "output");
  return setting("name", line_at(message, "name")) + setting("source", line_at(message, "group")) +
         setting("source_url", line_at(message, "url")) +
         (limits.empty() ? "" : "limits:\n" + limits) + (files.empty() ? "" : "io:\n" + files);
}

/// "A1. Add two" becomes "a1-add-two": letters and digits alone, so it is never a path.
std::string folder_name_for(std::string_view name) {
  constexpr std::size_t kLongest = 40;
  std::string folder;
  std::size_t end = 0;
  for (const NameWord& word : words_in_name(name)) {
    folder += (folder.empty() || word.begin == end ? "" : "-") + word.text;
    end = word.end;
  }
  // Folding may spell one letter with several signs.
  std::erase_if(folder, [](char byte) {
    return byte > 0 && byte != '-' && !is_digit(byte) && !is_latin_letter(byte);
  });
  folder = first_characters(folder, kLongest);
  while (folder.ends_with('-')) folder.pop_back();
  return storable_name(folder.empty() ? "problem" : folder);
}

bool holds_problem(const Path& folder, const ReceivedProblem& problem) {
  const Path path = folder / "problem.yaml";
  if (std::error_code unused; !std::filesystem::is_regular_file(path, unused)) return false;
  try {
    const Yaml settings(path, read_file(path, 1 << 20));
    return settings["name"].text() == problem.name && settings["source_url"].text() == problem.url;
  } catch (const Error&) {
    return false;  // so it is not what was written here
  }
}

}  // namespace

ReceivedProblem read_companion_message(std::string_view text, Language language) {
  const Message message = parse_message(text);
  const Message& tests = member(message, "tests");
  const Message& batch_size = member(member(message, "batch"), "size");
  if (!member(message, "name").is_string()) refuse_key("name");
  if (!tests.is_array()) refuse_key("tests");
  ReceivedProblem problem{
      .name = line_at(message, "name"),
      .url = line_at(message, "url"),
      .is_interactive = member(message, "interactive") == true,
      .files = {{"problem.yaml", settings_of(message)}},
      .batch = text_at(member(message, "batch"), "id"),
      .batch_size = batch_size.is_number_unsigned() ? batch_size.get<std::size_t>() : 1};
  std::vector<ShownSample> samples;
  for (const Message& test : tests) {
    if (!member(test, "input").is_string() || !member(test, "output").is_string())
      refuse_key("tests");
    samples.push_back({text_at(test, "input"), text_at(test, "output")});
  }
  problem.samples = samples.size();
  problem.files.merge(files_of_samples(samples, problem.is_interactive, language));
  return problem;
}

SavedProblem save_received(const ReceivedProblem& problem, const Path& parent) {
  const std::string name = folder_name_for(problem.name);
  Path folder = parent / name;
  for (int number = 2; is_there(folder); ++number) {
    if (holds_problem(folder, problem)) return {folder, false};
    folder = parent / fmt::format("{}-{}", name, number);
  }
  const InterruptionGuard guard;
  require_writable_parent(resolved(folder), folder);
  const TempFolder stage(parent);
  for (const auto& [file, text] : problem.files) write_file(stage.path() / "new" / file, text);
  move_into_place(stage.path() / "new", folder, folder);
  return {folder, true};
}

}  // namespace plegma
