#include "render/html.hpp"

#include <array>

#include "render/templates.hpp"
#include "render/web_files.hpp"
#include "util/strings.hpp"

namespace plegma {
std::string joined_files(EmbeddedFiles files, const std::vector<std::string_view>& paths) {
  std::string text = "\n";
  for (const std::string_view path : paths) text += embedded_text(files, path);
  return text;
}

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

std::string_view class_of(replay::Role role) {
  constexpr std::array kClasses{"plain", "blocked", "piece",   "active",
                                "trail", "marked",  "winning", "fault"};
  return kClasses[static_cast<std::size_t>(role)];
}

std::string whole_page(const PageParts& parts, std::string_view body, Language language) {
  return filled_template("page", {{"kind", parts.kind},
                                  {"language", language == Language::greek ? "el" : "en"},
                                  {"title", parts.title},
                                  {"styles", joined_files(web_files(), {"palette.css"}) +
                                                 joined_files(web_files(), parts.styles)},
                                  {"body", body},
                                  {"scripts", joined_files(web_files(), parts.scripts)}});
}

bool is_page_of_kind(std::string_view kind, std::string_view start) {
  return start.starts_with("<!doctype html>\n<!-- A Plegma " + std::string(kind) + ".");
}

}  // namespace plegma
