#include "render/html.hpp"

#include <array>

#include "render/web_files.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::string opening_of(std::string_view kind) {
  return "<!doctype html>\n<!-- A Plegma " + std::string(kind) + ".";
}

std::string web_text(const std::vector<std::string_view>& paths) {
  std::string text = "\n";
  for (const std::string_view path : paths) text += embedded_text(web_files(), path);
  return text;
}

}  // namespace

std::string escaped(std::string text) {
  text = replaced(replaced(std::move(text), "&", "&amp;"), "<", "&lt;");
  return replaced(replaced(std::move(text), ">", "&gt;"), "\"", "&quot;");
}

std::string inline_element(std::string_view tag, std::string_view inside,
                           std::string_view attributes) {
  std::string html = "<";
  html.append(tag).append(attributes).append(">").append(inside);
  return html.append("</").append(tag).append(">");
}

std::string element(std::string_view tag, std::string_view inside, std::string_view attributes) {
  return inline_element(tag, inside, attributes) + "\n";
}

std::string data_element(std::string_view id, std::string json) {
  // With no '<' in it, no text can end the element.
  return element("script", replaced(std::move(json), "<", "\\u003c"),
                 " id=\"" + std::string(id) + R"(" type="application/json")");
}

std::string_view class_of(trace::Role role) {
  constexpr std::array kClasses{"plain", "blocked", "piece",   "active",
                                "trail", "marked",  "winning", "fault"};
  return kClasses[static_cast<std::size_t>(role)];
}

std::string whole_page(const PageParts& parts, std::string_view body, Language language) {
  const std::string head = web_text({"head.html"}) +
                           element("title", escaped(parts.title) + " · Plegma") +
                           element("style", web_text({"palette.css"}) + web_text(parts.styles));
  const std::string script = element("script", web_text(parts.scripts), R"( type="module")");
  return opening_of(parts.kind) + " It needs no network and no other file. -->\n" +
         element("html", element("head", head) + element("body", std::string(body) + script),
                 language == Language::greek ? R"( lang="el")" : R"( lang="en")");
}

bool is_page_of_kind(std::string_view kind, std::string_view start) {
  return start.starts_with(opening_of(kind));
}

}  // namespace plegma
