// A mistake that was copied needs the same edit at each of its places.
#include <fmt/format.h>

#include <map>
#include <set>

#include "mutation/edit.hpp"

namespace plegma {

// Two places are alike if the token before them is the same, or the token after: `i < n` and `j <
// n`.
void add_repeated_edits(const SourceCode& code, std::vector<Edit>& edits) {
  constexpr std::size_t kMostPlaces = 6;
  constexpr std::size_t kLongestSpan = 1'500;  // bytes, as the schema copies all of it
  constexpr std::size_t kMostAdded = 40;
  using Likeness =
      std::tuple<int, std::string, std::string, std::string>;     // cost, was, is, neighbour
  std::map<Likeness, std::map<std::size_t, const Edit*>> groups;  // each by its offset
  for (const Edit& edit : edits) {
    if (edit.kind != Edit::Kind::replace || edit.cost > 2 ||
        edit.was != code.text_between(edit.token, edit.token))
      continue;
    for (const std::string& neighbour :
         {"<" + std::string(code.at(edit.token - 1)), ">" + std::string(code.at(edit.token + 1))})
      groups[{edit.cost, edit.was, edit.is, neighbour}].emplace(edit.begin, &edit);
  }
  std::vector<Edit> added;
  for (const auto& [likeness, places] : groups) {
    const Edit& first = *places.begin()->second;
    if (places.size() < 2 || places.size() > kMostPlaces ||
        places.rbegin()->first - first.begin > kLongestSpan || added.size() == kMostAdded)
      continue;
    Edit all{Edit::Kind::replace_all,
             first.cost + 1,
             first.token,
             first.begin,
             first.begin,
             "",
             first.was,
             first.is};
    std::set<int> lines;
    for (const auto& [begin, edit] : places) {
      all.text.append(code.text(), all.end, begin - all.end).append(edit->text);
      all.end = edit->end;
      lines.insert(code.tokens()[edit->token].line);
    }
    all.places = fmt::to_string(fmt::join(lines, ", "));
    added.push_back(std::move(all));
  }
  edits.insert(edits.end(), added.begin(), added.end());
}

}  // namespace plegma
