#include "render/templates.hpp"

#include <kainjow/mustache.hpp>

#include "render/web_files.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

namespace mustache = kainjow::mustache;

mustache::data data_of(const View& view) {
  if (view.is_boolean() || view.is_null()) return {view == true};
  if (view.is_primitive()) {
    const std::string text = view.is_string() ? view.get<std::string>() : view.dump();
    return text.empty() ? mustache::data(false) : mustache::data(text);
  }
  mustache::data data(view.is_array() ? mustache::data::type::list : mustache::data::type::object);
  for (const auto& item : view.items()) {
    if (view.is_array()) data.push_back(data_of(item.value()));
    if (view.is_object()) data.set(item.key(), data_of(item.value()));
  }
  return data;
}

/// Without its last line end, so that it can stand inside a line.
std::string template_named(std::string_view name) {
  const std::string_view text = embedded_text(web_files(), std::string(name) + ".mustache");
  return std::string(text.substr(0, text.size() - 1));
}

}  // namespace

std::string filled_template(std::string_view name, const View& view) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): a unique_ptr inside it owns that
  mustache::data data = data_of(view);
  for (const char* part : {"prose", "text_box"})
    data.set(part, mustache::partial([part] { return template_named(part); }));
  mustache::mustache page(template_named(name));
  std::string html = page.render(data);
  if (!page.is_valid()) throw std::logic_error(page.error_message());
  return html + "\n";
}

View prose(const std::string& text) {
  View pieces = View::array();
  for (const std::string_view piece : split(text, '`'))
    pieces.push_back({{"text", piece}, {"is_code", pieces.size() % 2 == 1}});
  return pieces;
}

}  // namespace plegma
