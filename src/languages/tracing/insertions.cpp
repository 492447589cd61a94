#include "languages/tracing/insertions.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace plegma {

void Insertions::add(Place place, std::size_t token, std::string text, Purpose purpose) {
  if (token < code_.tokens().size() && (place == Place::instead || !text.empty()))
    pieces_.push_back({token, place, site_, purpose, std::move(text)});
}

std::string Insertions::write() const {
  std::vector<Piece> pieces = pieces_;
  const auto order_of = [](const Piece& piece) {
    return std::tuple(piece.token, piece.place,
                      piece.place == Place::after ? -piece.site : piece.site);
  };
  std::stable_sort(pieces.begin(), pieces.end(), [&](const Piece& left, const Piece& right) {
    return order_of(left) < order_of(right);
  });
  auto next = pieces.begin();
  return code_.rewritten([&](std::size_t token) -> std::optional<std::string> {
    if (next == pieces.end() || next->token != token) return std::nullopt;
    std::map<Place, std::string> texts;
    for (; next != pieces.end() && next->token == token; ++next)
      texts[next->place] += " " + next->text + " ";
    texts.try_emplace(Place::instead, code_.text_between(token, token));
    return texts[Place::before] + texts[Place::instead] + texts[Place::after];
  });
}

bool Insertions::leave_out(const std::vector<int>& lines) {
  std::map<int, Purpose> blamed;  // by site: the highest purpose that it loses
  for (const int line : std::set(lines.begin(), lines.end())) {
    std::map<Purpose, std::set<int>> sites;
    for (const Piece& piece : pieces_) {
      if (code_.tokens()[piece.token].line == line) sites[piece.purpose].insert(piece.site);
    }
    if (sites.empty()) continue;
    for (const int site : sites.begin()->second) blamed.try_emplace(site, sites.begin()->first);
  }
  std::erase_if(pieces_, [&](const Piece& piece) {
    const auto found = blamed.find(piece.site);
    return found != blamed.end() && piece.purpose <= found->second;
  });
  return !blamed.empty();
}

}  // namespace plegma
