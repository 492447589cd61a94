#include "formats/yaml.hpp"

#include <yaml.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "model/token_checker.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::string_view scalar_of(const yaml_node_t& node) {
  return {reinterpret_cast<const char*>(node.data.scalar.value), node.data.scalar.length};
}

bool is_null(const yaml_node_t& node) {
  if (node.type != YAML_SCALAR_NODE || node.data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
    return false;
  return scalar_of(node).empty() || scalar_of(node) == "~" || scalar_of(node) == "null";
}

std::span<const yaml_node_pair_t> pairs_of(const yaml_node_t& map) {
  return {map.data.mapping.pairs.start, map.data.mapping.pairs.top};
}

[[noreturn]] void fail_on_line(const std::string& file, std::size_t line, const Text& cause) {
  throw Error(say({"{0}, line {1}: {2}", "{0}, γραμμή {1}: {2}"}, printable(file), line, cause));
}

[[noreturn]] void fail_to_parse(const std::string& file, std::string_view text,
                                const yaml_parser_t& parser) {
  // A byte that cannot be read, such as a control character, has an offset and no mark.
  const std::size_t line =
      1 + (parser.error == YAML_READER_ERROR ? count_in(text.substr(0, parser.problem_offset), '\n')
                                             : parser.problem_mark.line);
  if (parser.error != YAML_READER_ERROR &&
      line_of(text, static_cast<int>(line)).starts_with('\t')) {
    fail_on_line(file, line,
                 say({"YAML is indented with spaces, and this line has a tab",
                      "στη YAML η εσοχή γίνεται με κενά, ενώ αυτή η σειρά έχει tab"}));
  }
  if (contains_any(parser.context != nullptr ? parser.context : "", {"an alias"})) {
    fail_on_line(file, line,
                 say({"in YAML, a pattern that starts with * needs quotes: \"*.in\"",
                      "στη YAML, ένα μοτίβο που αρχίζει με * θέλει εισαγωγικά: \"*.in\""}));
  }
  if (contains_any(parser.context != nullptr ? parser.context : "", {"a block scalar"}) &&
      contains_any(line_of(text, static_cast<int>(line)), {"- |"})) {
    fail_on_line(file, line,
                 say({"in YAML, a line that starts with | needs quotes: \"|A| <= 100\"",
                      "στη YAML, μια γραμμή που αρχίζει με | θέλει εισαγωγικά: \"|A| <= 100\""}));
  }
  fail_on_line(file, line,
               say({"this is not valid YAML: {0}", "δεν είναι έγκυρη YAML: {0}"},
                   std::string(parser.problem != nullptr ? parser.problem : "")));
}

}  // namespace

std::string yaml_string(std::string_view text) {
  // A string in JSON is one in YAML too.
  return nlohmann::json(printable(text)).dump();
}

Text given_twice(std::string_view key, std::size_t first_line) {
  return say({"the key {0} is given twice, first on line {1}; keep one",
              "το κλειδί {0} δίνεται δύο φορές, την πρώτη στη γραμμή {1}· κράτησε το ένα"},
             quote(key), first_line);
}

void SettingPlace::fail(const Text& cause) const {
  fail_on_line(file, line, cause);
}

double SettingPlace::number(std::string_view text, double least, double most) const {
  const std::optional<double> value = parse_decimal(trimmed(text));
  if (value && *value >= least && *value <= most) return *value;
  fail(say({"expected a number from {0} to {1}, found {2}",
            "αναμενόταν αριθμός από {0} έως {1}, αλλά βρέθηκε {2}"},
           decimal(least), decimal(most), quote(text)));
}

Yaml::Yaml(std::string file_name, std::string_view text)
    : file_name_(std::move(file_name)),
      text_(std::make_shared<const std::string>(with_plain_line_ends(std::string(text)))) {
  // The library's time is quadratic in the depth of brackets.
  constexpr std::ptrdiff_t kMostBrackets = 5'000;
  if (count_in(text, '[') + count_in(text, '{') > kMostBrackets)
    fail_on_line(file_name_, 1, say({"too many brackets", "υπερβολικά πολλές αγκύλες"}));
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> closer(&parser,
                                                                        yaml_parser_delete);
  yaml_parser_set_input_string(
      &parser, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()),
      text.size());
  yaml_document_t document;
  if (yaml_parser_load(&parser, &document) == 0) fail_to_parse(file_name_, text, parser);
  // NOLINTNEXTLINE(modernize-make-shared): that takes no deleter
  document_.reset(new yaml_document_t(document), [](yaml_document_t* loaded) {
    yaml_document_delete(loaded);
    delete loaded;
  });
  node_ = at(1).node_;
  require_distinct_keys();

  // What follows a `---` is another document, whose settings would be passed over.
  yaml_document_t next;
  if (yaml_parser_load(&parser, &next) == 0) fail_to_parse(file_name_, text, parser);
  const yaml_node_t* const more = yaml_document_get_root_node(&next);
  const std::size_t line = more != nullptr && !is_null(*more) ? next.start_mark.line + 1 : 0;
  yaml_document_delete(&next);
  if (line > 0) {
    fail_on_line(file_name_, line,
                 say({"`---` begins a second document, which would not be read; remove it",
                      "το `---` ξεκινά δεύτερο έγγραφο, που δεν θα διαβαζόταν· σβήσε το"}));
  }
}

// The library takes such a key, and one of its two values would be lost.
void Yaml::require_distinct_keys() const {
  for (const yaml_node_t& node : std::span(document_->nodes.start, document_->nodes.top)) {
    if (node.type != YAML_MAPPING_NODE) continue;
    std::map<std::string_view, std::size_t> lines;
    for (const yaml_node_pair_t& pair : pairs_of(node)) {
      const yaml_node_t& key = *yaml_document_get_node(document_.get(), pair.key);
      if (key.type != YAML_SCALAR_NODE) continue;
      const auto [first, is_new] = lines.try_emplace(scalar_of(key), key.start_mark.line + 1);
      if (!is_new)
        fail_on_line(file_name_, key.start_mark.line + 1, given_twice(first->first, first->second));
    }
  }
}

Yaml Yaml::at(int node) const {
  const yaml_node_t* const found = yaml_document_get_node(document_.get(), node);
  Yaml other = *this;
  other.node_ = found == nullptr || is_null(*found) ? 0 : node;
  return other;
}

bool Yaml::is_map() const {
  return node_ != 0 && yaml_document_get_node(document_.get(), node_)->type == YAML_MAPPING_NODE;
}

bool Yaml::is_list() const {
  return node_ != 0 && yaml_document_get_node(document_.get(), node_)->type == YAML_SEQUENCE_NODE;
}

// A map's own keys win over merged ones, and an earlier merged map over a later one. Each map is
// read once, so aliases can make neither a loop nor a blow-up.
std::vector<std::pair<Yaml, Yaml>> Yaml::pairs() const {
  std::vector<std::pair<Yaml, Yaml>> pairs;
  std::set<std::string> taken;
  std::set<int> seen;
  for (std::vector<Yaml> maps{*this}; !maps.empty();) {
    const Yaml map = maps.back();
    maps.pop_back();
    if (!map || !seen.insert(map.node_).second) continue;
    if (!map.is_map()) {
      map.fail(say({"expected lines of the form `key: value`",
                    "αναμένονταν γραμμές της μορφής `κλειδί: τιμή`"}));
    }
    for (const yaml_node_pair_t& pair :
         pairs_of(*yaml_document_get_node(document_.get(), map.node_))) {
      const std::string key = at(pair.key).text();
      if (key == "<<") {
        const std::vector<Yaml> merged = at(pair.value).items();
        maps.insert(maps.end(), merged.rbegin(), merged.rend());
      } else if (taken.insert(key).second) {
        pairs.emplace_back(at(pair.key), at(pair.value));
      }
    }
  }
  return pairs;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
  std::vector<std::pair<std::string, Yaml>> entries;
  for (const auto& [key, value] : pairs()) entries.emplace_back(key.text(), value);
  return entries;
}

std::vector<std::string> Yaml::keys() const {
  std::vector<std::string> keys;
  for (const auto& [key, value] : entries()) keys.push_back(key);
  return keys;
}

Yaml Yaml::operator[](std::string_view key) const {
  for (const auto& [name, value] : entries()) {
    if (name == key) return value;
  }
  return {};
}

std::vector<Yaml> Yaml::items() const {
  if (!is_list()) return node_ == 0 ? std::vector<Yaml>() : std::vector{*this};
  const auto& list = yaml_document_get_node(document_.get(), node_)->data.sequence.items;
  std::vector<Yaml> items;
  for (const int item : std::span(list.start, list.top)) items.push_back(at(item));
  return items;
}

std::string Yaml::text() const {
  if (node_ == 0) return {};
  if (is_map() || is_list()) fail(say({"expected a single value", "αναμενόταν μία μόνο τιμή"}));
  return std::string(scalar_of(*yaml_document_get_node(document_.get(), node_)));
}

std::vector<std::string> Yaml::words() const {
  if (!is_list()) return words_of(text());
  std::vector<std::string> words;
  for (const Yaml& item : items()) words.push_back(item.text());
  return words;
}

std::optional<double> Yaml::number(double least, double most) const {
  if (node_ == 0) return std::nullopt;
  return where().number(text(), least, most);
}

Yaml::Place Yaml::place() const {
  const std::string own = text();
  const yaml_node_t& node = *yaml_document_get_node(document_.get(), node_);
  const yaml_scalar_style_t style = node.data.scalar.style;
  Place place{file_name_, node.start_mark.line + 1, node.start_mark.column + 1,
              style == YAML_PLAIN_SCALAR_STYLE,
              style != YAML_LITERAL_SCALAR_STYLE && node.end_mark.line > node.start_mark.line};
  if (style != YAML_LITERAL_SCALAR_STYLE) {
    place.column += place.is_plain ? 0 : 1;
    return place;
  }
  // The library gives where the `|` is. The text starts below it, as indented as its first line.
  ++place.line;
  const auto first =
      static_cast<int>(place.line + std::min(own.find_first_not_of('\n'), own.size()));
  place.column = std::max<std::size_t>(line_of(*text_, first).find_first_not_of(' ') + 1, 1);
  return place;
}

void Yaml::allow_only(std::string_view keys_between_spaces) const {
  const std::vector<std::string_view> known = split(keys_between_spaces, ' ');
  for (const auto& [key, value] : pairs()) {
    if (count_in(known, key.text()) > 0) continue;
    key.fail(
        say({"Plegma does not know the key {0} here", "το Plegma δεν γνωρίζει εδώ το κλειδί {0}"},
            quote(key.text())));
  }
}

SettingPlace Yaml::where() const {
  return {file_name_,
          node_ == 0 ? 1 : yaml_document_get_node(document_.get(), node_)->start_mark.line + 1};
}

}  // namespace plegma
