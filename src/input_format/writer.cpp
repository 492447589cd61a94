// The values are chosen in the order in which they are written, each from the range that the
// earlier ones have left. A value that breaks a constraint is drawn again; failing that, its row
// is; and failing that, the whole input. Unless each constraint was checked on the way, or holds by
// how its values were drawn, the validator then reads what was written. So a combination of
// constraints that this cannot meet gives no input, and never an illegal one.
#include "input_format/writer.hpp"

#include <map>

#include "input_format/reader.hpp"
#include "model/generator.hpp"
#include "util/notation.hpp"

namespace plegma::input_format {
namespace {

class Writer {
 public:
  Writer(const Blueprint& blueprint, const Request& request, int attempt, Rng& rng)
      : blueprint_(blueprint),
        size_(request.size),
        rng_(rng),
        chooser_(blueprint, request, attempt, rng) {
    for (const Loop& loop : format_.loops) {
      for (const VariableId id : loop.parallel) states_[id].is_kept = true;
    }
  }

  std::optional<std::string> write(std::size_t likely_bytes) && {
    text_.reserve(likely_bytes);
    if (!write_rows(kWholeInput, 1, [&] { return write_blocks(format_.blocks); }))
      return std::nullopt;
    if (!is_known_legal_ && first_violation(format_, text_, Formatting::exact)) return std::nullopt;
    return std::move(text_);
  }

 private:
  /// Of one variable, in the current run of its loop.
  struct State {
    std::uint64_t hash = 0;     // of a word
    std::uint64_t written = 0;  // the value of `values_written_` just after it last was
    std::optional<DrawnColumn> column{};
    std::size_t rows_done = 0;   // that had it
    std::vector<Number> sums{};  // for each of its totals
    bool is_kept = false;
    std::vector<std::int64_t> kept{};
    std::vector<std::pair<std::int64_t, const std::string*>> marks{};  // each letter's row
    std::vector<const std::string*> alphabet{};                        // without the marks
  };

  /// One run of a loop.
  struct Pass {
    std::int64_t rows = 0;
    std::int64_t row = 0;
    std::vector<std::pair<const Trait*, HashSet>> seen{};  // where no drawn column is distinct
    bool has_totals = false;
    bool shares_equally = true;  // the sums
  };

  bool write_blocks(const std::vector<Block>& blocks) {
    return std::all_of(blocks.begin(), blocks.end(), [&](const Block& block) {
      if (block.kind == Block::Kind::line) return write_line(block);
      if (block.kind == Block::Kind::choice)
        return write_line(block.body[rng_.below(block.body.size())]);
      return write_repeat(block);
    });
  }

  bool write_line(const Block& line) {
    for (const Item& item : line.items) {
      if (item.variable == kNone) {
        text_.append(item.literal).push_back(' ');
      } else if (item.list == kNone ? !write_value(item.variable) : !write_loop(item.list, [&] {
                   return write_value(item.variable);
                 })) {
        return false;
      }
    }
    if (text_.ends_with(' ')) text_.pop_back();
    text_ += '\n';
    return true;
  }

  bool write_repeat(const Block& repeat) {
    std::string mark;
    for (const std::string& word : format_.loops[repeat.loop].end_mark) mark += word + " ";
    if (!mark.empty()) mark.back() = '\n';
    const bool is_written = write_loop(repeat.loop, [&] {
      const std::size_t start = text_.size();
      return write_blocks(repeat.body) &&
             (mark.empty() || !std::string_view(text_).substr(start).starts_with(mark));
    });
    text_ += mark;
    return is_written;
  }

  template <class WriteRow>
  bool write_loop(LoopId id, WriteRow write_row) {
    const Loop& loop = format_.loops[id];
    if (loop.open_count != kNone && !choose(loop.open_count)) return false;
    // Where an open loop ends is up to the reader.
    is_known_legal_ = is_known_legal_ && loop.open_count == kNone;
    const Number count = evaluate(loop.count, values_);
    if (!(count >= 0 && count <= Blueprint::kMostValues)) return false;
    const auto rows = static_cast<std::int64_t>(count);
    return rows == count && write_rows(id, rows, write_row);
  }

  template <class WriteRow>
  bool write_rows(LoopId id, std::int64_t rows, WriteRow write_row) {
    constexpr int kTriesForARow = 40;
    const Loop& loop = format_.loops[id];
    Pass& pass = passes_[id] = {rows};
    if (!start_pass(loop, pass)) return false;
    if (rows > kSmallSize && blueprint_.has_free_rows[id] && pass.seen.empty() &&
        write_free_rows(id))
      return true;
    const std::size_t checkpoint = ranges_.checkpoint();
    const int outer_retry = retry_;
    for (; pass.row < rows; ++pass.row) {
      const std::size_t start = text_.size();
      for (int tries = 1;; ++tries) {
        const std::uint64_t written_before = values_written_;
        retry_ = std::max(outer_retry, tries - 1);
        const bool is_written =
            start_row(loop, pass) && write_row() && finish_row(loop, pass, written_before);
        ranges_.roll_back(checkpoint);
        if (is_written) break;
        text_.resize(start);
        if (id == kWholeInput || tries == kTriesForARow || is_hopeless()) return false;
      }
    }
    retry_ = outer_retry;
    return !pass.has_totals || meets_totals(loop);
  }

  /// Where each value only has a range, it is enough to check the ends of those, which halves the
  /// time for the commonest large inputs. False, with nothing written, if that fails.
  bool write_free_rows(LoopId id) {
    struct Supply {
      VariableId id;
      Bounds bounds;
      const std::int64_t* drawn;  // null if each is drawn in its turn
    };
    const Loop& loop = format_.loops[id];
    const std::int64_t rows = passes_[id].rows;
    std::vector<Supply> supplies;
    for (const VariableId each : loop.variables) {
      const Bounds bounds = ranges_.of(each);
      const std::optional<DrawnColumn>& column = states_[each].column;
      for (const std::int64_t end : {bounds.low, bounds.high}) {
        values_.units[each] = end;
        if (checks_.first_broken(each, values_) != nullptr) return false;
      }
      const auto is_outside = [&](std::int64_t value) { return !bounds.contains(value); };
      if (column && (std::ssize(column->values) < rows || any_in(column->values, is_outside)))
        return false;
      supplies.push_back({each, bounds, column ? column->values.data() : nullptr});
    }
    const char row_end = loop.is_list ? ' ' : '\n';
    // Appending each number to the text would take as long as all the rest.
    std::array<char, 4'096> buffer;
    constexpr std::ptrdiff_t kLongestNumber = 21;
    char* end = buffer.data();
    for (std::int64_t row = 0; row < rows; ++row) {
      for (const Supply& supply : supplies) {
        if (buffer.data() + buffer.size() - end < kLongestNumber)
          text_.append(buffer.data(), std::exchange(end, buffer.data()));
        const std::int64_t value = supply.drawn != nullptr
                                       ? supply.drawn[row]
                                       : chooser_.value(supply.id, supply.bounds, retry_);
        end = std::to_chars(end, end + kLongestNumber, value).ptr;
        *end++ = ' ';
      }
      end[-1] = row_end;
    }
    text_.append(buffer.data(), end);
    values_written_ += rows * supplies.size();
    return true;
  }

  bool meets_totals(const Loop& loop) const {
    for (const VariableId id : loop.variables) {
      const std::vector<Total>& totals = format_.variables[id].totals;
      for (std::size_t index = 0; index < totals.size(); ++index) {
        if (!totals[index].holds_for(states_[id].sums[index], values_)) return false;
      }
    }
    return true;
  }

  /// Retries in nested loops multiply, so they have one allowance between them.
  bool is_hopeless() const {
    return values_written_ > 20'000 + 8 * text_.size() ||
           text_.size() > 20 * Blueprint::kMostValues;
  }

  bool start_pass(const Loop& loop, Pass& pass) {
    for (const VariableId id : loop.variables) {
      State& state = states_[id];
      state.column.reset();
      state.rows_done = 0;
      state.sums.assign(format_.variables[id].totals.size(), 0);
      state.kept.clear();
      state.marks.clear();
      pass.has_totals = pass.has_totals || !state.sums.empty();
    }
    const std::size_t checkpoint = ranges_.checkpoint();
    std::optional<std::vector<DrawnColumn>> columns;
    if (pass.rows == 0 || loop.parent == kNone) {
      columns.emplace();
    } else if (share_totals(loop, pass)) {
      columns = chooser_.columns(loop, pass.rows, ranges_);
    }
    ranges_.roll_back(checkpoint);
    if (!columns) return false;
    for (DrawnColumn& column : *columns) states_[column.variable].column = std::move(column);
    pass.shares_equally = !pass.has_totals || pass.rows > kSmallSize || rng_.percent(50);
    for (const Trait& trait : loop.traits) {
      State& first = states_[trait.variables.front()];
      // One command among several takes only a part of its column.
      const bool is_whole = format_.variables[trait.variables.front()].alternative == kNone;
      if (first.column && is_whole && count_in(first.column->meets, &trait) > 0) continue;
      if (trait.kind == Trait::Kind::distinct) pass.seen.emplace_back(&trait, pass.rows);
      is_known_legal_ = is_known_legal_ && trait.kind == Trait::Kind::distinct;
      for (const std::string& letter : trait.letters)
        first.marks.emplace_back(rng_.below(std::max<std::int64_t>(pass.rows, 1)), &letter);
    }
    return true;
  }

  bool start_row(const Loop& loop, const Pass& pass) {
    return (loop.row == kNone || set(loop.row, pass.row + 1)) &&
           std::all_of(loop.parallel.begin(), loop.parallel.end(),
                       [&](VariableId id) { return set(id, states_[id].kept[pass.row]); });
  }

  bool finish_row(const Loop& loop, Pass& pass, std::uint64_t written_before) {
    const auto is_in_row = [&](VariableId id) { return states_[id].written > written_before; };
    for (auto& [trait, seen] : pass.seen) {
      std::uint64_t hash = 0;
      for (const VariableId id : trait->variables)
        hash = mixed(hash, states_[id].hash + values_.units[id]);
      if (is_in_row(trait->variables.front()) && !seen.insert(hash)) return false;
    }
    for (const VariableId id : loop.variables) {
      if (!is_in_row(id)) continue;
      State& state = states_[id];
      ++state.rows_done;
      if (state.is_kept) state.kept.push_back(values_.units[id]);
      for (std::size_t index = 0; index < state.sums.size(); ++index)
        state.sums[index] += evaluate(format_.variables[id].totals[index].term(), values_);
    }
    return true;
  }

  /// Narrows this row's terms, so that the rows after it can still meet each sum.
  bool share_totals(const Loop& loop, const Pass& pass) {
    const Number rows_after = pass.rows - pass.row - 1;
    for (std::size_t at = 0; pass.has_totals && at < loop.variables.size(); ++at) {
      const VariableId id = loop.variables[at];
      const std::vector<Total>& totals = format_.variables[id].totals;
      for (std::size_t index = 0; index < totals.size(); ++index) {
        const Total& total = totals[index];
        const Relation relation = total.comparison.relation;
        const Number margin = relation == Relation::less ? ranges_.value_of(id, 1) : Number{0};
        const Number left = evaluate(total.bound(), values_) - states_[id].sums[index];
        const Interval each = blueprint_.ranges.interval_of(total.term());
        Interval allowed;
        if (relation == Relation::equal || !total.is_sum_first())
          allowed.low = left + margin - rows_after * each.high;
        if (relation == Relation::equal || total.is_sum_first()) {
          allowed.high = pass.shares_equally ? (left - margin) / (rows_after + 1)
                                             : left - margin - rows_after * each.low;
        }
        if (!ranges_.constrain(total.term(), allowed)) return false;
      }
    }
    return true;
  }

  bool set(VariableId id, std::int64_t units) {
    values_.units[id] = units;
    const std::size_t checkpoint = ranges_.checkpoint();
    if (checks_.first_broken(id, values_) == nullptr && ranges_.choose(id, units)) return true;
    ranges_.roll_back(checkpoint);
    return false;
  }

  bool choose(VariableId id) {
    constexpr int kNeighbours = 4;
    constexpr int kMostDraws = 24;
    State& state = states_[id];
    state.written = ++values_written_;
    if (id == blueprint_.size) return set(id, size_);
    if (const std::optional<DrawnColumn>& column = state.column) {
      const bool has_more = state.rows_done < column->values.size();
      if (has_more && set(id, column->values[state.rows_done])) return true;
      if (!column->meets.empty()) return false;
    }
    const Bounds bounds = ranges_.of(id);
    for (int draws = 0; draws < kMostDraws; ++draws) {
      const std::int64_t units = chooser_.value(id, bounds, retry_ + draws);
      if (set(id, units)) return true;
      // A constraint such as U != V or A % 2 = 0 is met by a value next to it.
      for (int step = 1; draws == 0 && step <= kNeighbours; ++step) {
        const std::int64_t distance = (step + 1) / 2;
        if (step % 2 == 1 ? units >= bounds.low + distance && set(id, units - distance)
                          : units <= bounds.high - distance && set(id, units + distance))
          return true;
      }
    }
    return false;
  }

  bool write_value(VariableId id) {
    const Variable& variable = format_.variables[id];
    const Pass& pass = passes_[variable.loop];
    if (pass.has_totals && !share_totals(format_.loops[variable.loop], pass)) return false;
    const std::size_t start = text_.size();
    if (!variable.choices.empty()) {
      const std::string& word =
          variable.choices[chooser_.letter(id, variable.choices.size(), 0, 1, retry_)];
      text_ += word;
      states_[id].written = ++values_written_;
      if (!set(id, static_cast<std::int64_t>(count_characters(word)))) return false;
    } else if (!choose(id) || (variable.kind == Variable::Kind::word && !write_letters(id))) {
      return false;
    }
    if (variable.kind == Variable::Kind::word) {
      states_[id].hash = stable_hash(std::string_view(text_).substr(start));
    } else {
      append_units(text_, values_.units[id], variable.decimals);
    }
    text_ += ' ';
    return true;
  }

  bool write_letters(VariableId id) {
    State& state = states_[id];
    const Variable& variable = format_.variables[id];
    if (state.alphabet.empty()) {
      for (const std::string& letter : variable.letters) {
        if (!any_in(state.marks, [&](const auto& mark) { return *mark.second == letter; }))
          state.alphabet.push_back(&letter);
      }
    }
    const std::int64_t length = values_.units[id];
    std::map<std::int64_t, const std::string*> marks;  // by their place in this word
    for (const auto& [row, letter] : state.marks) {
      if (row != passes_[variable.loop].row) continue;
      if (std::ssize(marks) == length) return false;
      while (!marks.emplace(rng_.below(length), letter).second) {
      }
    }
    if (state.alphabet.empty() || length > 4 * Blueprint::kMostValues) return false;
    for (std::int64_t at = 0; at < length; ++at) {
      const auto mark = marks.find(at);
      const std::string& letter =
          mark != marks.end()
              ? *mark->second
              : *state.alphabet[chooser_.letter(id, state.alphabet.size(), at, length, retry_)];
      for (const char byte : letter) text_ += byte;
    }
    values_written_ += length / 8;
    return true;
  }

  const Blueprint& blueprint_;
  const Format& format_ = blueprint_.format;
  const std::int64_t size_;
  Rng& rng_;
  Chooser chooser_;
  Ranges ranges_ = blueprint_.ranges;
  const Checks checks_{format_};
  Values values_ = values_for(format_);
  std::vector<State> states_ = std::vector<State>(format_.variables.size());
  std::vector<Pass> passes_ = std::vector<Pass>(format_.loops.size());
  std::string text_;
  std::uint64_t values_written_ = 0;  // with those that were taken back
  int retry_ = 0;                     // of the row that is being written
  bool is_known_legal_ = true;        // so that it need not be read again, which takes as long
};

/// About how many values the input will have. Throws NoInput if they are too many.
std::size_t likely_values(const Blueprint& blueprint, const Request& request) {
  const bool has_cases =
      blueprint.second != kNone && blueprint.format.variables[blueprint.second].loop != kWholeInput;
  const std::optional<Extent> extent = blueprint.extent_at(
      request.size, request.others.value_or(has_cases ? kSmallSize : request.size));
  if (!extent) return 0;
  if (extent->values <= Blueprint::kMostValues) return static_cast<std::size_t>(extent->values);
  throw NoInput(say({"an input of size {0} would have more than {1} values",
                     "μια είσοδος μεγέθους {0} θα είχε πάνω από {1} τιμές"},
                    with_thousands(request.size),
                    with_thousands(static_cast<std::uint64_t>(Blueprint::kMostValues))));
}

}  // namespace

std::string write_input(const Blueprint& blueprint, const Request& request, Rng& rng) {
  const std::int64_t scale =
      blueprint.counts.empty() ? 0 : std::max(request.size, request.others.value_or(0));
  constexpr std::size_t kBytesInAValue = 11;
  const std::size_t values = scale > kSmallSize ? likely_values(blueprint, request) : 0;
  const int attempts = scale > 1'000 ? 4 : 24;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::optional<std::string> input =
        Writer(blueprint, request, attempt, rng).write(kBytesInAValue * values);
    if (input) return std::move(*input);
  }
  throw NoInput(say({"no input of size {0} was found that meets the constraints",
                     "δεν βρέθηκε είσοδος μεγέθους {0} που να τηρεί τους περιορισμούς"},
                    with_thousands(request.size)));
}

}  // namespace plegma::input_format
