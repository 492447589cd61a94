// A probe is given PLEGMA_TRACE="FIRST FROM LAST". It records the FIRST steps and those after FROM,
// only counts the rest, and stops the program after step LAST. PLEGMA_INPUT and PLEGMA_OUTPUT name
// the program's files, if it has any. The log has lines of fields, with tabs between them:
//
//     SIGN NUMBER DEPTH READ PRINTED   an event, with the bytes read and printed until then
//     + DEPTH KEY VALUE                a new variable; KEY is "NAME" or "NAME FIRST_LINE LAST_LINE"
//     = DEPTH KEY VALUE                its value has changed
//     * COUNT KEY INDEX... VALUE       a cell was stored into, perhaps beyond those in its VALUE
//     x                                a read has failed
//
// With a line as its NUMBER, an event is the start of a step: @ for a statement, o for a round, >
// for a call and < for a return to the caller. # is the first time that a line runs. With a count
// of steps, ~ is progress while none are recorded, & is where recording starts again, ! is a stop
// at LAST, and $ is the program's own end. What follows a step's event belongs to that step.
//
// A VALUE is 'TEXT, or ? if it is unset, or - if it cannot be shown. Or it is a mark, then values,
// and then ] or, if there are more, ~. The marks are [ for a list, { for a set, : for a map's
// pairs, ( for a tuple, A and the first index for an array, and . for a record, where each value
// has its field's name before it.
#include "tracing/log_reader.hpp"

#include <map>
#include <utility>

#include "platform/runner.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Fields = std::span<const std::string_view>;

std::int64_t count_in_field(std::string_view field) {
  return std::clamp<std::int64_t>(leading_number(field).value_or(0), 0, INT32_MAX);
}

/// A caller's variable changes along with a parameter that refers to it. Only the second is shown.
void hide_repeated_changes(Step& step, const std::vector<TracedVariable>& variables) {
  for (Change& change : step.changes) {
    const int depth = variables[change.variable].depth;
    if (depth == 0 || depth >= step.depth) continue;
    change.is_shown = change.is_shown && !any_in(step.changes, [&](const Change& other) {
                        return variables[other.variable].depth > depth &&
                               other.value.items == change.value.items &&
                               other.value.text == change.value.text;
                      });
  }
}

/// One line may hold several statements, as `int n; cin >> n;` does. They make one step, unless
/// that would hide a value. False if they stay apart.
bool join(Step& earlier, Step& step) {
  const bool is_idle = earlier.kind == Step::Kind::statement && !earlier.shows_something();
  const auto earlier_change = [&](const Change& change) {
    return find_by(earlier.changes, &Change::name, change.name);
  };
  const auto hides_a_value = [&](const Change& change) {
    const Change* const old = earlier_change(change);
    return old != nullptr && old->is_shown && old->value.kind != Value::Kind::unset;
  };
  if (earlier.line != step.line || earlier.depth != step.depth || step.skipped > 0 ||
      step.kind == Step::Kind::call || (step.kind == Step::Kind::round && !is_idle) ||
      any_in(step.changes, hides_a_value))
    return false;
  if (step.kind == Step::Kind::round) earlier.kind = step.kind;
  for (Change& change : step.changes) {
    for (Change& old : earlier.changes) old.is_shown = old.is_shown && old.name != change.name;
    earlier.changes.push_back(std::move(change));
  }
  earlier.input += step.input;
  earlier.output += step.output;
  earlier.input_end = step.input_end;
  earlier.output_end = step.output_end;
  earlier.has_failed_read = earlier.has_failed_read || step.has_failed_read;
  return true;
}

class LogReader {
 public:
  LogReader(std::string_view input, std::string_view output) : input_(input), output_(output) {}

  TraceLog read(std::string_view log) && {
    // A last line with no end was being written when the program died.
    for (const std::string_view line : split(log.substr(0, log.rfind('\n') + 1), '\n')) {
      const std::vector<std::string_view> fields = split(line, '\t');
      if (line == "x" && step_) step_->has_failed_read = true;
      if (fields.size() < 4 || fields[0].size() != 1) continue;
      if (line[0] == '+' || line[0] == '=') {
        read_variable(fields);
      } else if (line[0] == '*') {
        read_cell(fields);
      } else if (fields.size() == 5) {
        read_event(fields);
      }
    }
    log_.trace.lacks_the_end = log_.was_stopped || (!step_ && steps_ > 0);
    if (!log_.was_stopped) move_to(read_, output_.size());
    end_step();
    return std::move(log_);
  }

 private:
  struct Known {
    std::size_t variable;
    Value value;
    std::map<std::string, Value> far_cells{};  // by their suffix; those beyond the value's own
  };
  using Place = std::pair<int, std::string_view>;  // a depth and a key

  void read_event(Fields fields) {
    constexpr std::string_view kStepSigns = "@o><";  // in the order of the kinds
    const char sign = fields[0][0];
    const std::int64_t number = count_in_field(fields[1]);
    move_to(count_in_field(fields[3]), count_in_field(fields[4]));
    if (const std::size_t kind = kStepSigns.find(sign); kind != std::string_view::npos) {
      return start_step({static_cast<Step::Kind>(kind), static_cast<int>(number),
                         static_cast<int>(count_in_field(fields[2]))});
    }
    if (sign == '#' && number > 0) log_.lines_run.insert(static_cast<int>(number));
    if (sign == '$') log_.trace.input_end = read_;
    log_.was_stopped = log_.was_stopped || sign == '!';
    if (sign != '~' && sign != '&') return;
    end_step();
    log_.counts.push_back({number, plain_printed_});
    if (sign == '~') return;
    skipped_ = std::max<std::int64_t>(number - 1 - steps_, 1);
    known_.clear();
  }

  void move_to(std::size_t read, std::size_t printed) {
    constexpr std::size_t kMostKept = 4'000;  // bytes of one step's input or output
    read = std::clamp(read, read_, input_.size());
    printed = std::clamp(printed, printed_, output_.size());
    const std::string_view input = input_.substr(read_, read - read_);
    const std::string output =
        as_written(std::string(output_.substr(printed_, printed - printed_)));
    read_ = read;
    printed_ = printed;
    plain_printed_ += output.size();
    if (!step_) return;
    step_->input.append(input.substr(0, kMostKept));
    step_->output.append(output, 0, kMostKept);
    step_->input_end = read_;
    step_->output_end = plain_printed_;
  }

  void start_step(Step step) {
    end_step();
    if (++steps_ > 3 * kStepsKept) return;
    if (step.kind == Step::Kind::call)
      known_.erase(known_.lower_bound({step.depth, ""}), known_.end());
    step.skipped = std::exchange(skipped_, 0);
    step.changes = std::exchange(waiting_, {});
    step.input_end = read_;
    step.output_end = plain_printed_;
    step_ = std::move(step);
  }

  void end_step() {
    if (!step_) return;
    Step step = std::exchange(step_, std::nullopt).value_or(Step());
    std::vector<Step>& steps = log_.trace.steps;
    hide_repeated_changes(step, log_.trace.variables);
    // Line 0 is what runs after `main`, such as the flushing of the output.
    if (step.line == 0 && !steps.empty()) {
      steps.back().output += step.output;
      steps.back().output_end = step.output_end;
    } else if (step.line == 0 || (step.kind == Step::Kind::resume && !step.shows_something())) {
      skipped_ = step.skipped;
      waiting_ = std::move(step.changes);
    } else if (steps.empty() || !join(steps.back(), step)) {
      steps.push_back(std::move(step));
    }
  }

  Known& known_at(const Place& place) {
    std::vector<TracedVariable>& variables = log_.trace.variables;
    const auto [number, is_new] = numbers_.try_emplace(place, variables.size());
    if (is_new) {
      std::vector<std::string> words = words_of(place.second);
      const bool has_scope = words.size() == 3;
      words.resize(3);
      variables.push_back({printable(words[0]), place.first,
                           static_cast<int>(count_in_field(words[1])),
                           has_scope ? static_cast<int>(count_in_field(words[2])) : INT32_MAX});
    }
    return known_.try_emplace(place, Known{number->second, {}}).first->second;
  }

  void add_change(const Known& known, const ChangedPart& part, bool is_shown) {
    constexpr std::size_t kMostChanges = 2'000;  // of one step
    std::vector<Change>& changes = step_ ? step_->changes : waiting_;
    if (changes.size() == kMostChanges) return;
    Change change{known.variable, part.path,
                  log_.trace.variables[known.variable].name + part.suffix,
                  without_untouched_cells(*part.value), is_shown && step_};
    change.value.key.clear();
    for (Change& earlier : changes) {
      if (earlier.variable == change.variable && earlier.name == change.name)
        earlier.is_shown = false;
    }
    changes.push_back(std::move(change));
  }

  void read_variable(Fields fields) {
    const bool is_new = fields[0] == "+";
    const auto depth = static_cast<int>(count_in_field(fields[1]));
    Value value = parse_value(fields.subspan(3));
    if (value.kind == Value::Kind::hidden) return;
    Known& known = known_at({depth, fields[2]});
    if (is_new) known.value = {};
    for (const ChangedPart& part : differences(known.value, value)) {
      if (part.path.empty()) known.far_cells.clear();
      add_change(known, part, !is_new || depth > 0);
    }
    known.value = std::move(value);
  }

  /// The key's variable in the innermost call that has one. A pointer has none until now.
  Known& owner_of_cell(std::string_view key) {
    const auto found = std::find_if(known_.rbegin(), known_.rend(), [&](const auto& each) {
      return each.first.second == key && each.first.first <= step_->depth;
    });
    return found != known_.rend() ? found->second
                                  : known_at({contains_any(key, {" "}) ? step_->depth : 0, key});
  }

  void read_cell(Fields fields) {
    const auto count = static_cast<std::size_t>(count_in_field(fields[1]));
    if (!step_ || count == 0 || fields.size() <= 3 + count) return;
    Known& known = owner_of_cell(fields[2]);
    const Value value = parse_value(fields.subspan(3 + count));
    ChangedPart cell{{}, "", &value};
    const Value* listed = &known.value;  // null once the path leaves the cells that are listed
    for (const std::string_view index : fields.subspan(3, count)) {
      if (listed != nullptr && !listed->is_sequence() && listed->kind != Value::Kind::hidden)
        return;
      cell.path.push_back(printable(index));
      cell.suffix += "[" + cell.path.back() + "]";
      if (listed != nullptr) listed = find_by(listed->items, &Value::key, cell.path.back());
    }
    if (listed != nullptr || value.kind == Value::Kind::hidden ||
        known.far_cells[cell.suffix] == value)
      return;
    known.far_cells[cell.suffix] = value;
    add_change(known, cell, true);
  }

  const std::string_view input_;
  const std::string_view output_;
  TraceLog log_;
  std::optional<Step> step_;     // none while no steps are recorded
  std::vector<Change> waiting_;  // values that are known before the next step starts
  std::map<Place, Known> known_;
  std::map<Place, std::size_t> numbers_;  // of the variables
  std::int64_t steps_ = 0;
  std::int64_t skipped_ = 0;
  std::size_t read_ = 0;
  std::size_t printed_ = 0;
  std::size_t plain_printed_ = 0;
};

}  // namespace

TraceLog read_trace_log(std::string_view log, std::string_view input, std::string_view output) {
  return LogReader(input, output).read(log);
}

}  // namespace plegma
