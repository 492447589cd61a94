#include "tracing/folding.hpp"

#include <algorithm>

namespace plegma {
namespace {

using RowKind = FoldedRow::Kind;

class LoopFolder {
 public:
  LoopFolder(const Trace& trace, std::size_t focus) : steps_(trace.steps), focus_(focus) {}

  std::vector<FoldedRow> rows;

  void add_step(std::size_t index) {
    if (steps_[index].skipped > 0) rows.push_back({RowKind::steps, index, steps_[index].skipped});
    rows.push_back({RowKind::step, index});
  }

  void add_folded(std::size_t first, std::size_t end) {
    constexpr std::size_t kFirstRounds = 2;
    for (std::size_t index = first; index < end; ++index) {
      const std::vector<std::size_t> starts = rounds_from(index, end);
      bool is_folding = false;
      for (std::size_t round = 0; round + 1 < starts.size(); ++round) {
        const bool has_focus = starts[round] <= focus_ && focus_ < starts[round + 1];
        if (round < kFirstRounds || round + 2 == starts.size() || has_focus ||
            starts.size() <= kFirstRounds + 3) {
          is_folding = false;
          add_step(starts[round]);
          add_folded(starts[round] + 1, starts[round + 1]);
        } else if (is_folding) {
          ++rows.back().count;
        } else {
          is_folding = true;
          rows.push_back({RowKind::rounds, starts[round]});
        }
      }
      add_step(index = starts.back());
    }
  }

 private:
  /// The steps at which this loop starts its rounds, until it is left or steps are missing. For a
  /// step that starts no round, only that step.
  std::vector<std::size_t> rounds_from(std::size_t first, std::size_t end) const {
    const Step& head = steps_[first];
    std::vector<std::size_t> starts{first};
    for (std::size_t index = first + 1; head.kind == Step::Kind::round && index < end; ++index) {
      const Step& step = steps_[index];
      const bool is_round = step.depth == head.depth && step.kind == Step::Kind::round;
      const bool is_another_call = step.depth == head.depth && step.kind == Step::Kind::call;
      if (step.depth < head.depth || step.skipped > 0 || is_another_call ||
          (is_round && step.line < head.line))
        break;
      if (is_round && step.line == head.line) starts.push_back(index);
    }
    return starts;
  }

  const std::vector<Step>& steps_;
  std::size_t focus_;
};

/// The steps from one row up to another, with those that the trace itself lacks.
std::int64_t steps_between(const Trace& trace, const FoldedRow& first, std::size_t end) {
  std::int64_t count = 0;
  for (std::size_t index = first.step; index < end; ++index)
    count += 1 + trace.steps[index].skipped;
  return count;
}

}  // namespace

std::vector<FoldedRow> folded(const Trace& trace, std::size_t most_rows) {
  if (trace.steps.empty()) return {};
  const std::size_t focus = trace.wrong_step.value_or(trace.steps.size() - 1);
  LoopFolder folder(trace, focus);
  for (std::size_t index = 0; index < trace.steps.size(); ++index) folder.add_step(index);
  std::vector<FoldedRow>& rows = folder.rows;
  if (rows.size() <= most_rows) return rows;
  rows.clear();
  folder.add_folded(0, trace.steps.size());
  if (rows.size() <= most_rows) return rows;
  std::erase_if(rows, [&](const FoldedRow& row) {
    const Step& step = trace.steps[row.step];
    return row.kind == RowKind::step && row.step + 3 < focus && !step.shows_something() &&
           step.kind != Step::Kind::call;
  });
  if (rows.size() <= most_rows) return rows;

  const auto at_focus = std::find_if(rows.begin(), rows.end(), [&](const FoldedRow& row) {
    return row.kind == RowKind::step && row.step == focus;
  });
  const auto room = static_cast<std::ptrdiff_t>(most_rows) - 2;
  const std::ptrdiff_t end =
      std::min(std::ssize(rows), std::max(at_focus - rows.begin() + 3, room));
  if (end < std::ssize(rows)) {
    const FoldedRow rest{RowKind::steps, rows[end].step,
                         steps_between(trace, rows[end], trace.steps.size())};
    rows.resize(end);
    rows.push_back(rest);
  }
  if (end <= room) return rows;
  const auto first = rows.begin() + room / 3;
  const auto last = rows.begin() + end - (room - room / 3);
  const std::int64_t gap = last->kind == RowKind::step ? trace.steps[last->step].skipped : 0;
  *first = {RowKind::steps, first->step, steps_between(trace, *first, last->step) + gap};
  rows.erase(first + 1, last);
  return rows;
}

}  // namespace plegma
