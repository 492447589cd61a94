#include "render/crop.hpp"

#include <algorithm>
#include <span>

namespace plegma {
namespace {

/// The place of the first cell with this role, if any.
std::optional<std::size_t> first_with(replay::Role role, const replay::Replay& story,
                                      const replay::Panel& panel) {
  for (std::size_t place = 0; place < panel.cells.size(); ++place) {
    if (story.looks[panel.cells[place].look].role == role) return place;
  }
  return std::nullopt;
}

/// Keeps at most `most` of the lines, around `middle`, and says where those started.
std::size_t narrow(std::vector<int>& lines, std::size_t middle, std::size_t most) {
  const std::size_t count = std::min(most, lines.size());
  const std::size_t first = std::min(middle - std::min(middle, most / 2), lines.size() - count);
  const std::span kept = std::span(lines).subspan(first, count);
  lines = std::vector(kept.begin(), kept.end());
  return first;
}

}  // namespace

replay::Replay cropped_to_mistake(replay::Replay story) {
  constexpr std::size_t kMostRows = 7;
  constexpr std::size_t kMostColumns = 13;
  story.frames.erase(story.frames.begin(), story.frames.end() - 1);
  story.prints_captions = false;
  for (replay::Panel& panel : story.frames.back().panels) {
    const std::size_t width = panel.columns.size();
    if (panel.rows.size() <= kMostRows && width <= kMostColumns) continue;
    const std::size_t focus =
        first_with(replay::Role::fault, story, panel)
            .value_or(first_with(replay::Role::active, story, panel).value_or(0));
    const std::size_t top = narrow(panel.rows, focus / width, kMostRows);
    const std::size_t left = narrow(panel.columns, focus % width, kMostColumns);
    std::vector<replay::Cell> cells;
    for (std::size_t row = top; row < top + panel.rows.size(); ++row) {
      for (std::size_t column = left; column < left + panel.columns.size(); ++column)
        cells.push_back(panel.cells[row * width + column]);
    }
    panel.cells = std::move(cells);
    story.has_axes = true;
  }
  return story;
}

}  // namespace plegma
