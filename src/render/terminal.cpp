#include "render/terminal.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <map>

#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

/// Lines of text that all take `width` columns on the screen.
struct Block {
  std::vector<std::string> lines;
  std::size_t width = 0;
  std::size_t repeated = 0;  // leading columns that only the first block of a row needs
};

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, count_characters(text)), ' ') + text;
}

bool follows_gap(const std::vector<int>& lines, std::size_t index) {
  return index > 0 && lines[index] != lines[index - 1] + 1;
}

class Painter {
 public:
  Painter(const replay::Replay& story, const TerminalStyle& style) : story_(story), style_(style) {
    for (const replay::Look& look : story.looks) {
      text_width_ = std::max(text_width_, count_characters(look.example));
      has_brackets_ = has_brackets_ || !look.brackets.empty();
    }
  }

  /// Side by side as far as the width allows, each row of them followed by its captions.
  void frames(const std::vector<const replay::Frame*>& shown) {
    for (std::size_t index = 0; index < shown.size(); ++index) {
      const replay::Frame& frame = *shown[index];
      if (index > 0 && frame.moment > shown[index - 1]->moment + 1) {
        end_row();
        sentence(in_symbols("... {0} ...", say(story_.moments_left_out,
                                               shown[index - 1]->moment + 1, frame.moment - 1)));
        text_ += "\n";
      }
      for (const replay::Panel& panel : frame.panels) place(block_of(panel, frame.label));
      if (story_.prints_captions) captions_.push_back(frame.caption);
    }
    end_row();
    for (const auto& [look, example] : examples_) {
      text_ += "  " + painted(example) + "  " +
               say(story_.looks[look].meaning).in(style_.language) + "\n";
    }
  }

  void route() {
    if (story_.featured_route == replay::kNoStep) return;
    const std::vector<replay::Step> steps = story_.route_to(story_.featured_route);
    const auto name = [&](Square square) { return name_of(square, story_.first_number); };
    text_ += "\n";
    sentence(say({"A route to {0}:", "Μια διαδρομή προς το {0}:"}, name(steps.back().square)));
    // No-break spaces hold each step together while the line is wrapped.
    std::string line;
    for (const replay::Step& step : steps) {
      std::string stop = "t=" + std::to_string(step.moment) + " " + name(step.square);
      if (step.shuttle) stop = say(replay::kShuttle, name(*step.shuttle), stop).in(style_.language);
      line += replaced((line.empty() ? "" : "→ ") + stop, " ", "\u00A0") + " ";
    }
    text_ += replaced(wrapped(line, style_.width, "  "), "\u00A0", " ");
  }

  /// The cells' notes as a grid of their own, if it is small.
  void notes() {
    const replay::Panel& panel = story_.frames.front().panels.front();
    const std::size_t columns = panel.columns.size();
    std::size_t width = 0;
    for (const auto& [note, fact] : story_.cell_facts)
      width = std::max(width, count_characters(note) + 1);
    if (width == 0 || columns > 12 || 1 + width * columns > style_.width) return;
    text_ += "\n";
    sentence(in_symbols("{0}:", story_.notes_title));
    for (std::size_t index = 0; index < story_.cell_facts.size(); ++index) {
      text_ +=
          right_aligned(story_.cell_facts[index].first, index % columns == 0 ? width + 1 : width);
      if ((index + 1) % columns == 0) text_ += "\n";
    }
  }

  void strip() {
    if (!story_.strip || story_.strip->items.empty()) return;
    std::string items;
    for (const std::string& item : story_.strip->items) items += " " + item;
    sentence(in_symbols("{0}:{1}", story_.strip->title, items));
  }

  void sentence(const Text& text) { text_ += wrapped(text.in(style_.language), style_.width); }
  void blank_line() { text_ += "\n"; }
  std::string take() { return std::move(text_); }

 private:
  std::size_t pitch() const { return text_width_ + (has_brackets_ ? 2 : 0); }

  std::string in_brackets(const std::string& text, std::string_view brackets) const {
    if (!has_brackets_) return right_aligned(text, text_width_);
    if (brackets.empty()) brackets = "  ";
    return brackets[0] + right_aligned(text, text_width_) + brackets[1];
  }

  std::string painted(const replay::Cell& cell) const {
    constexpr std::array<std::string_view, 8> kColourOfRole{"",   "2",  "1;36", "1;7",
                                                            "33", "36", "1;32", "1;7;31"};
    const replay::Look& look = story_.looks[cell.look];
    const std::string_view colour =
        style_.has_colour ? kColourOfRole[static_cast<std::size_t>(look.role)] : "";
    const std::string plain = in_brackets(cell.text, look.brackets);
    return colour.empty() ? plain : "\x1B[" + std::string(colour) + "m" + plain + "\x1B[0m";
  }

  /// One line of the panel: a margin, then what `entry` gives for each column.
  template <class Entry>
  static std::string line_of(const replay::Panel& panel, std::string margin, Entry entry) {
    for (std::size_t column = 0; column < panel.columns.size(); ++column) {
      margin += (follows_gap(panel.columns, column) ? "┊" : "") + entry(column);
    }
    return margin;
  }

  Block block_of(const replay::Panel& panel, const std::string& label) {
    const auto number = [&](int line) { return std::to_string(line + story_.first_number); };
    const std::string margin(story_.has_axes ? number(panel.rows.back()).size() + 1 : 0, ' ');
    Block block;
    // Boards of single characters read best with no digits between them.
    if (pitch() == 1) block.repeated = margin.size();
    block.width = count_characters(
        line_of(panel, margin, [&](std::size_t) { return std::string(pitch(), ' '); }));
    const std::string title =
        std::string(block.repeated, ' ') + label +
        (count_characters(panel.title) > block.width ? abridged(panel.title, block.width - 3)
                                                     : printable(panel.title));
    block.lines.push_back(padded(title, block.width));

    // Column numbers are written downwards, so that they take no more width than a cell.
    const std::size_t digits = story_.has_axes ? number(panel.columns.back()).size() : 0;
    for (std::size_t digit = 0; digit < digits; ++digit) {
      block.lines.push_back(line_of(panel, margin, [&](std::size_t column) {
        return in_brackets(right_aligned(number(panel.columns[column]), digits).substr(digit, 1),
                           "");
      }));
    }
    for (std::size_t row = 0; row < panel.rows.size(); ++row) {
      if (follows_gap(panel.rows, row)) {
        block.lines.push_back(margin +
                              replaced(std::string(block.width - margin.size(), ' '), " ", "┄"));
      }
      const std::string lead =
          story_.has_axes ? right_aligned(number(panel.rows[row]) + " ", margin.size()) : "";
      block.lines.push_back(line_of(panel, lead, [&](std::size_t column) {
        const replay::Cell& cell = panel.cells[row * panel.columns.size() + column];
        examples_.try_emplace(cell.look, cell);
        return painted(cell);
      }));
    }
    const std::size_t overhang = count_characters(block.lines[0]) - block.width;
    for (std::size_t line = 1; line < block.lines.size(); ++line)
      block.lines[line].append(overhang, ' ');
    block.width += overhang;
    return block;
  }

  void place(const Block& block) {
    constexpr std::string_view kGap = "   ";
    const std::size_t added = kGap.size() + block.width - block.repeated;
    if (row_.width + added > style_.width) end_row();
    if (row_.lines.empty()) {
      row_ = block;
      return;
    }
    assert(block.lines.size() == row_.lines.size());
    for (std::size_t line = 0; line < block.lines.size(); ++line)
      row_.lines[line].append(kGap).append(block.lines[line], block.repeated);
    row_.width += added;
  }

  void end_row() {
    if (row_.lines.empty()) return;
    for (const std::string& line : std::exchange(row_, {}).lines) {
      const std::size_t length = line.find_last_not_of(' ') + 1;
      if (length > 0) text_ += line.substr(0, length) + "\n";
    }
    for (const Text& caption : std::exchange(captions_, {})) sentence(caption);
    blank_line();
  }

  const replay::Replay& story_;
  const TerminalStyle& style_;
  std::size_t text_width_ = 1;
  bool has_brackets_ = false;
  Block row_;
  std::vector<Text> captions_;
  std::map<int, replay::Cell> examples_;  // for the legend: the first cell drawn with each look
  std::string text_;
};

}  // namespace

std::string draw_replay(const replay::Replay& story, const TerminalStyle& style) {
  std::vector<const replay::Frame*> key_frames;
  for (const replay::Frame& frame : story.frames) {
    if (frame.is_key) key_frames.push_back(&frame);
  }
  Painter painter(story, style);
  painter.frames(key_frames);
  painter.notes();
  painter.route();
  painter.blank_line();
  painter.strip();
  for (const replay::Remark& remark : story.remarks) painter.sentence(remark.text);
  if (story.mistake) {
    painter.sentence(say(replay::kMistake, ""));
    painter.sentence(*story.mistake);
  }
  return painter.take();
}

std::string draw_last_frame(const replay::Replay& story, const TerminalStyle& style) {
  Painter painter(story, style);
  painter.frames({&story.frames.back()});
  painter.route();
  return painter.take();
}

}  // namespace plegma
