#include "render/figure.hpp"

#include <map>

#include "render/crop.hpp"
#include "render/html.hpp"

namespace plegma {
namespace {

std::string cell_html(const replay::Replay& story, const replay::Cell& cell,
                      const std::string& note = {}) {
  const replay::Look& look = story.looks[cell.look];
  return inline_element(
      "span",
      inline_element("span", escaped(std::string(look.icon.value_or(cell.text)))) +
          (note.empty() ? "" : inline_element("small", escaped(note))),
      " class=\"cell " + std::string(class_of(look.role)) + "\"");
}

std::string board_html(const replay::Replay& story, const replay::Panel& panel) {
  const auto axis = [&](int line) {
    return story.has_axes ? inline_element("span", std::to_string(line + story.first_number),
                                           R"( class="axis")")
                          : "";
  };
  std::string grid = story.has_axes ? "<span></span>" : "";
  for (const int column : panel.columns) grid += axis(column);
  for (std::size_t index = 0; index < panel.cells.size(); ++index) {
    if (index % panel.columns.size() == 0) grid += axis(panel.rows[index / panel.columns.size()]);
    grid += cell_html(story, panel.cells[index],
                      story.cell_facts.empty() ? "" : story.cell_facts[index].first);
  }
  const std::size_t columns = panel.columns.size() + (story.has_axes ? 1 : 0);
  return element("div", grid,
                 R"( class="board" style="grid-template-columns: repeat()" +
                     std::to_string(columns) + ", auto)\"");
}

}  // namespace

std::string still_figure(const replay::Replay& story, const Text& caption, Language language) {
  constexpr std::size_t kMostBoards = 6;
  std::string boards;
  std::size_t count = 0;
  std::map<int, replay::Cell> examples;
  for (const replay::Frame& frame : story.frames) {
    if (!frame.is_key || frame.moment > story.last_moment) continue;
    const std::string position = say(story.position, frame.moment, story.last_moment).in(language);
    for (const replay::Panel& panel : frame.panels) {
      if (++count > kMostBoards) break;
      boards += element("div", element("p", escaped(panel.title.empty() ? position : panel.title)) +
                                   board_html(story, panel));
      for (const replay::Cell& cell : panel.cells) examples.try_emplace(cell.look, cell);
    }
  }

  std::string legend = element("strong", escaped(caption.in(language)));
  const auto explain = [&](const std::string& example, const Text& meaning) {
    legend += element("span", example + escaped(meaning.in(language)));
  };
  for (const auto& [look, cell] : examples)
    explain(cell_html(story, cell), say(story.looks[look].meaning));
  if (!story.cell_facts.empty() && !examples.empty()) {
    explain(cell_html(story, examples.begin()->second, story.cell_facts[0].first),
            story.notes_title);
  }
  return element(
      "figure", element("div", boards, R"( class="boards")") + element("figcaption", legend),
      " style=\"--rows: " + std::to_string(story.frames.front().panels.front().rows.size()) + "\"");
}

std::string figure_of_end(const replay::Replay& story, Language language) {
  replay::Replay end = cropped_to_mistake(story);
  replay::Frame& frame = end.frames.front();
  if (frame.panels.empty()) return {};
  frame.is_key = true;
  frame.moment = std::min(frame.moment, end.last_moment);
  end.cell_facts.clear();  // they are of the whole grid
  return still_figure(end, story.mistake.value_or(frame.caption), language);
}

}  // namespace plegma
