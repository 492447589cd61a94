#include "statement/pictures.hpp"

#include <map>

#include "statement/markup.hpp"
#include "util/base64.hpp"

namespace plegma {

void for_each_picture(Nodes& nodes, const std::function<void(Node&)>& visit) {
  for (Node& node : nodes) {
    if (node.kind == Node::Kind::picture) {
      visit(node);
    } else {
      for_each_picture(node.children, visit);
    }
  }
}

void load_pictures(Nodes& nodes, const Problem& problem, std::string_view text) {
  constexpr std::size_t kMostMb = 64;
  std::map<std::string, std::shared_ptr<const Picture>> known;
  std::size_t bytes = 0;  // a page holds a picture as often as it shows it
  for_each_picture(nodes, [&](Node& node) {
    if (is_web_link(node)) {
      node.kind = Node::Kind::link;
      if (node.children.empty()) node.children = {{Node::Kind::words, node.text}};
      return;
    }
    const auto [entry, is_new] = known.try_emplace(node.text);
    if (std::optional<Picture> picture = is_new ? problem.picture(text, node.text) : std::nullopt)
      entry->second = std::make_shared<const Picture>(std::move(*picture));
    node.picture = entry->second;
    bytes += node.picture ? node.picture->bytes.size() : 0;
    if (bytes <= kMostMb << 20) return;
    throw Error(say({"the pictures of one text may take at most {0} MB",
                     "οι εικόνες ενός κειμένου μπορούν να πιάνουν έως {0} MB"},
                    kMostMb));
  });
}

std::string data_url_of(const Picture& picture) {
  return "data:" + picture.media_type + ";base64," + as_base64(picture.bytes);
}

}  // namespace plegma
