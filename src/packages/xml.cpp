#include "packages/xml.hpp"

#include <expat.h>

#include <memory>

#include "util/strings.hpp"

namespace plegma {
namespace {

struct TreeBuilder {
  XML_Parser parser;
  const std::string& file;
  std::vector<Xml> open{1};  // the first only holds the root

  SettingPlace here() const { return {file, XML_GetCurrentLineNumber(parser)}; }

  static void start(void* builder, const char* name, const char** attributes) {
    constexpr std::size_t kDeepest = 100;  // as a tree is freed by recursion
    TreeBuilder& self = *static_cast<TreeBuilder*>(builder);
    if (self.open.size() > kDeepest) XML_StopParser(self.parser, XML_FALSE);
    Xml& element = self.open.emplace_back(Xml{self.here(), name});
    for (; *attributes != nullptr; attributes += 2)
      element.attributes[attributes[0]] = attributes[1];
  }

  static void end(void* builder, const char* /*name*/) {
    std::vector<Xml>& open = static_cast<TreeBuilder*>(builder)->open;
    open[open.size() - 2].children.push_back(std::move(open.back()));
    open.pop_back();
  }

  static void add_text(void* builder, const char* text, int bytes) {
    static_cast<TreeBuilder*>(builder)->open.back().text.append(text, bytes);
  }
};

}  // namespace

Xml Xml::parse(const std::string& file_name, std::string_view bytes) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate("UTF-8"), XML_ParserFree);
  TreeBuilder builder{parser.get(), file_name};
  XML_SetUserData(parser.get(), &builder);
  XML_SetElementHandler(parser.get(), TreeBuilder::start, TreeBuilder::end);
  XML_SetCharacterDataHandler(parser.get(), TreeBuilder::add_text);
  if (XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), 1) != XML_STATUS_OK) {
    builder.here().fail(say({"this is not valid XML: {0}", "αυτό δεν είναι έγκυρη XML: {0}"},
                            XML_ErrorString(XML_GetErrorCode(parser.get()))));
  }
  return std::move(builder.open.front().children.front());
}

std::vector<const Xml*> Xml::all(std::string_view path) const {
  std::vector<const Xml*> found{this};
  for (const std::string_view step : split(path, '/')) {
    for (const Xml* parent : std::exchange(found, {})) {
      for (const Xml& child : parent->children) {
        if (child.name == step) found.push_back(&child);
      }
    }
  }
  return found;
}

const Xml* Xml::first(std::string_view path) const {
  const std::vector<const Xml*> found = all(path);
  return found.empty() ? nullptr : found.front();
}

const Xml& Xml::required(std::string_view path) const {
  if (const Xml* const found = first(path)) return *found;
  place.fail(say({"<{0}> has no <{1}>", "το <{0}> δεν έχει <{1}>"}, abridged(name, 30), path));
}

std::string Xml::operator[](const std::string& attribute) const {
  const auto found = attributes.find(attribute);
  return found == attributes.end() ? "" : found->second;
}

std::optional<double> Xml::number(const std::string& attribute, double least, double most) const {
  if (!attribute.empty() && !attributes.contains(attribute)) return std::nullopt;
  return place.number(attribute.empty() ? text : (*this)[attribute], least, most);
}

}  // namespace plegma
