// A problem's replay for an input, and perhaps an output, held in memory.
#pragma once

#include <optional>
#include <string_view>

#include "model/in_memory.hpp"

namespace plegma {

inline replay::Replay explained(const Problem& problem, std::string_view input,
                                std::optional<std::string_view> output = std::nullopt) {
  if (std::optional<replay::Replay> story = replay_of(problem, input, output))
    return std::move(*story);
  throw std::logic_error("the problem has no pictures");
}

/// The squares of a panel that have this role.
inline std::vector<Square> squares_in_role(const replay::Replay& story, const replay::Panel& panel,
                                           replay::Role role) {
  std::vector<Square> squares;
  for (std::size_t index = 0; index < panel.cells.size(); ++index) {
    if (story.looks[panel.cells[index].look].role != role) continue;
    squares.push_back(
        {panel.rows[index / panel.columns.size()], panel.columns[index % panel.columns.size()]});
  }
  return squares;
}

}  // namespace plegma
