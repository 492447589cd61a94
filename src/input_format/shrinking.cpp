// A step drops the items from `begin` to `end` of one count, such as N. With them go:
//
//   - those rows of each loop that N counts, and those letters of each word of length N
//   - each edge or interval that has one of them as an end, and its own count is lowered to match
//
// Any other value that N bounds is taken for an item's number, and is renumbered.
#include "input_format/shrinking.hpp"

#include <map>
#include <set>

#include "input_format/reader.hpp"
#include "util/strings.hpp"

namespace plegma::input_format {
namespace {

struct Value {
  VariableId variable;
  Cell cell;
};

struct Run {
  LoopId loop;
  std::vector<std::string_view> rows;
  std::size_t count;  // the index of the value that counts it, or SIZE_MAX
};

/// An input, cut up. The views point into `text`.
struct Parts {
  std::string text;
  std::vector<Value> values;
  std::vector<Run> runs;
};

/// Whether the expression is the variable, give or take a constant.
bool follows(const Expression& expression, VariableId id) {
  if (expression.op != Op::add && expression.op != Op::subtract) return expression.is(id);
  return expression.operands.front().is(id) && expression.operands.back().is_constant();
}

/// Whether `count` is this variable's length, or its upper bound. R <= N and L <= R make N L's too.
bool is_bounded_by(const Format& format, VariableId id, VariableId count) {
  for (const VariableId owner : format.loops[format.variables[id].loop].variables) {
    for (const Comparison& each : format.variables[owner].comparisons) {
      const Expression* const high = each.upper_bound_of(id);
      if (high == nullptr) continue;
      if (follows(*high, count)) return true;
      if (owner > id && high->is(owner) && is_bounded_by(format, owner, count)) return true;
    }
  }
  return false;
}

class Edits {
 public:
  explicit Edits(const std::string& text) : text_(text) {}

  /// Of two edits that overlap, the one that starts first and is longer wins.
  void replace(std::string_view part, std::string by) {
    edits_[{part.data() - text_.data(), -std::ssize(part)}] = std::move(by);
  }

  std::string applied() const {
    std::string edited;
    std::ptrdiff_t done = 0;
    for (const auto& [place, by] : edits_) {
      if (place.first < done) continue;
      edited.append(text_, done, place.first - done).append(by);
      done = place.first - place.second;
    }
    edited.append(text_, done);
    // A list's rows have their space before them, so a new first row has one too many.
    edited = replaced(std::move(edited), "\n ", "\n");
    return edited.starts_with(' ') ? edited.substr(1) : edited;
  }

 private:
  const std::string& text_;
  std::map<std::pair<std::ptrdiff_t, std::ptrdiff_t>, std::string> edits_;  // by offset, -length
};

class Step {
 public:
  /// `count` is the index of a value.
  Step(const Format& format, const Parts& parts, std::size_t count, int begin, int end,
       bool drops_pairs)
      : format_(format),
        parts_(parts),
        count_(count),
        begin_(begin),
        end_(end),
        drops_pairs_(drops_pairs) {
    for (VariableId other = 0; other < std::ssize(format.variables); ++other)
      is_bounded_.push_back(other > id_ && is_bounded_by(format, other, id_));
    // Its reach ends where the next case gives it a new value.
    for (last_ = count + 1; last_ < parts.values.size() && parts.values[last_].variable != id_;)
      ++last_;
  }

  std::string text() && {
    const Cell& own = parts_.values[count_].cell;
    if (format_.variables[id_].kind == Variable::Kind::word) {
      drop_letters(own.text);
    } else {
      lower(count_, end_ - begin_);
    }
    for (std::size_t at = count_ + 1; at < last_; ++at) {
      const auto& [variable, cell] = parts_.values[at];
      if (!is_bounded_[variable]) continue;
      if (format_.variables[variable].kind == Variable::Kind::word) {
        drop_letters(cell.text);
      } else {
        renumber(variable, cell);
      }
    }
    for (const Run& run : parts_.runs) drop_rows(run);
    return edits_.applied();
  }

 private:
  void lower(std::size_t count, std::int64_t by) {
    const Cell& cell = parts_.values[count].cell;
    if (!cell.text.empty()) edits_.replace(cell.text, std::to_string(cell.units - by));
  }

  void drop_letters(std::string_view word) {
    const std::size_t start = first_characters(word, begin_).size();
    edits_.replace(word.substr(start, first_characters(word, end_).size() - start), "");
  }

  void renumber(VariableId variable, const Cell& cell) {
    const std::optional<Expression> low = stated_bounds(format_, {variable}).low;
    const int first = low && low->is_constant() && low->constant == 0 ? 0 : 1;
    const std::int64_t item = cell.units - first;
    if (item < begin_ || format_.variables[variable].decimals > 0) return;
    if (item < end_) dropped_ends_.insert(cell.text.data());
    edits_.replace(cell.text, std::to_string(first + (item < end_ ? std::max(begin_ - 1, 0)
                                                                  : item - (end_ - begin_))));
  }

  void drop_rows(const Run& run) {
    const Loop& loop = format_.loops[run.loop];
    const bool has_pairs =
        drops_pairs_ && std::count_if(loop.variables.begin(), loop.variables.end(),
                                      [&](VariableId id) { return is_bounded_[id]; }) > 1;
    if (has_pairs) {
      int dropped = 0;
      for (const std::string_view row : run.rows) {
        const auto end = dropped_ends_.lower_bound(row.data());
        if (end == dropped_ends_.end() || *end >= row.data() + row.size()) continue;
        edits_.replace(row, "");
        ++dropped;
      }
      if (run.count != count_ && run.count != SIZE_MAX) lower(run.count, dropped);
    } else if (run.count == count_) {
      // With N-1 rows, as for the parents in a tree, it is the first item that has none.
      const std::int64_t shift = std::ssize(run.rows) - parts_.values[count_].cell.units;
      for (std::int64_t row = std::max<std::int64_t>(begin_ + shift, 0);
           row < std::min<std::int64_t>(end_ + shift, std::ssize(run.rows)); ++row)
        edits_.replace(run.rows[row], "");
    }
  }

  const Format& format_;
  const Parts& parts_;
  const std::size_t count_;
  const VariableId id_ = parts_.values[count_].variable;
  std::size_t last_;  // the end of the values that it may count or bound
  const int begin_;
  const int end_;
  const bool drops_pairs_;
  std::vector<bool> is_bounded_;  // by variable
  std::set<const char*> dropped_ends_;
  Edits edits_{parts_.text};
};

std::shared_ptr<const Parts> parts_of(const Format& format, std::string_view input) {
  const auto parts = std::make_shared<Parts>(Parts{std::string(input), {}, {}});
  std::vector<std::size_t> latest(format.variables.size(), SIZE_MAX);
  const Listener listener{
      [&](VariableId id, const Cell& cell) {
        latest[id] = parts->values.size();
        parts->values.push_back({id, cell});
      },
      [&](LoopId loop, const std::vector<std::string_view>& rows) {
        const Expression& count = format.loops[loop].count;
        const std::vector<VariableId> ids = variables_in(count);
        const bool is_plain = ids.size() == 1 && follows(count, ids.front());
        parts->runs.push_back({loop, rows, is_plain ? latest[ids.front()] : SIZE_MAX});
      }};
  return first_violation(format, parts->text, Formatting::forgiving, listener) ? nullptr : parts;
}

/// The input itself, unless the step makes it shorter or earlier in order.
Candidate step_of(const Format& format, std::shared_ptr<const Parts> parts, std::size_t count,
                  int begin, int end, bool drops_pairs) {
  return [&format, parts = std::move(parts), count, begin, end, drops_pairs] {
    std::string text = Step(format, *parts, count, begin, end, drops_pairs).text();
    return text.size() != parts->text.size() || text < parts->text ? text : parts->text;
  };
}

}  // namespace

std::vector<Candidate> shorter_inputs(const Format& format, std::string_view input) {
  constexpr std::size_t kLongestInput = 16 << 20;
  constexpr std::size_t kMostSteps = 2'000;
  const bool is_long = input.size() > kLongestInputInFull;
  const std::shared_ptr<const Parts> parts =
      input.size() > kLongestInput ? nullptr : parts_of(format, input);
  std::vector<Candidate> steps;
  if (!parts) return steps;
  std::vector<bool> bounds_any(format.variables.size());
  for (VariableId count = 0; count < std::ssize(bounds_any); ++count) {
    for (VariableId id = count + 1; id < std::ssize(bounds_any); ++id)
      bounds_any[count] = bounds_any[count] || is_bounded_by(format, id, count);
  }
  std::set<std::size_t> counts;
  for (const Run& run : parts->runs) counts.insert(run.count);
  for (std::size_t at = 0; at < parts->values.size(); ++at) {
    const auto& [id, cell] = parts->values[at];
    const Variable& variable = format.variables[id];
    const bool is_count = counts.contains(at) ||
                          (variable.kind == Variable::Kind::word && variable.choices.empty()) ||
                          (bounds_any[id] && std::cmp_less_equal(cell.units, input.size()));
    if (!is_count || cell.units < 1 || steps.size() > (is_long ? 60 : kMostSteps)) continue;
    const auto items = static_cast<int>(cell.units);
    for_each_block(items, [&, id = id](int begin, int end) {
      if (steps.size() > kMostSteps || (is_long && 9 * (end - begin) < items)) return;
      steps.push_back(step_of(format, parts, at, begin, end, true));
      if (bounds_any[id]) steps.push_back(step_of(format, parts, at, begin, end, false));
    });
  }
  return steps;
}

}  // namespace plegma::input_format
