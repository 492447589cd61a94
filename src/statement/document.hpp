// A text with structure: what Markdown is read into, and what every markup is written from.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace plegma {

struct Picture;
struct Node;
using Nodes = std::vector<Node>;

struct Node {
  enum class Kind {
    // Blocks
    heading,  // `number` is its depth; the title's is 0
    paragraph,
    bullets,
    numbered,  // from `number`
    item,
    quote,
    listing,  // `text`, line for line
    rule,
    table,  // its first row is the head
    row,
    cell,
    group,   // `text` is a class in web/handout.css; only a page shows that they belong together
    figure,  // `text` is HTML, which only a page shows

    // Parts of a line
    words,
    code,
    formula,        // `text` is TeX
    shown_formula,  // the same, on a line of its own
    emphasis,
    strong,
    link,  // to `text`
    line_break,
    picture,  // at the address `text`; its children describe it
  };

  Kind kind;
  std::string text{};
  Nodes children{};
  int number = 0;
  std::shared_ptr<const Picture> picture{};  // without it, only the description is shown
};

/// A block with these words in it, and no markup.
inline Node with_words(Node::Kind kind, std::string words, int number = 0) {
  return {kind, {}, {{Node::Kind::words, std::move(words)}}, number};
}

inline Node group_of(std::string name, Nodes blocks) {
  return {Node::Kind::group, std::move(name), std::move(blocks)};
}

/// A page gives it a button that copies the text.
inline Node titled_listing(std::string title, std::string text) {
  return group_of("copyable", {with_words(Node::Kind::paragraph, std::move(title)),
                               {Node::Kind::listing, std::move(text)}});
}

inline void append(Nodes& nodes, const Nodes& more) {
  nodes.insert(nodes.end(), more.begin(), more.end());
}

/// What `write` gives for each node, with `separator` between those that give anything.
template <class Write>
std::string joined(const Nodes& nodes, Write write, const char* separator = "") {
  std::string text;
  for (const Node& node : nodes) {
    const std::string part = write(node);
    if (!part.empty()) text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

/// "-", or the number of a list's item with its full stop.
inline std::string marker_of(const Node& list, std::size_t index) {
  return list.kind == Node::Kind::bullets ? "-" : std::to_string(list.number + index) + ".";
}

}  // namespace plegma
