// The leads that one trace gives.
#include "diagnosis/leads.hpp"
#include "syntax/prints.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// A value at some step, with the line that last set it.
struct SetValue {
  std::string name;
  std::string text;
  int line;  // 0 if it was not seen being set
};

/// Looks back from one step for the values of the names in a piece of the source.
class ValuesAt {
 public:
  ValuesAt(const TracedFailure& failure, std::size_t step)
      : trace_(failure.trace), code_(failure.source.code), step_(step) {}

  /// "`best` = 4 (set on line 9), `n` = 3 (set on line 4)". Empty if none is known.
  Text in(Span span) const {
    constexpr std::size_t kMostValues = 4;
    std::vector<SetValue> values;
    for (std::size_t token = span.first; token < span.end && values.size() < kMostValues; ++token) {
      if (!code_.is_word(token) || is_listed(code_.at(token - 1), ". ->")) continue;
      const std::optional<SetValue> value = value_at(token);
      if (value && find_by(values, &SetValue::name, value->name) == nullptr)
        values.push_back(*value);
    }
    Text list;
    for (const auto& [name, text, line] : values) {
      Text item = in_symbols("{0} = {1}", as_code(name), abridged(text, 40));
      if (line > 0) item = say({"{0} (set on line {1})", "{0} (από τη γραμμή {1})"}, item, line);
      list = list.empty() ? item : in_symbols("{0}, {1}", list, item);
    }
    return list;
  }

 private:
  /// Of the name that starts here, with as many of its indices as are numbers or known variables.
  std::optional<SetValue> value_at(std::size_t token) const {
    std::vector<std::string> path;
    std::size_t next = token + 1;
    for (; code_.at(next) == "[" && code_.at(next + 2) == "]"; next += 3) {
      const std::optional<SetValue> index =
          code_.is_word(next + 1) ? last_value(next + 1, {}) : std::nullopt;
      path.push_back(index ? index->text : std::string(code_.at(next + 1)));
    }
    if (code_.at(next) == "[") return std::nullopt;
    if (code_.at(next) == "." && code_.at(next + 2) != "(") {
      path.emplace_back(code_.at(next + 1));
      if (auto field = last_value(token, path, true)) return field;
      path.pop_back();
    }
    return last_value(token, path);
  }

  std::optional<SetValue> last_value(std::size_t token, const std::vector<std::string>& path,
                                     bool ends_in_field = false) const {
    std::string name = code_.text_between(token, token);
    for (const std::string& key : path)
      name += ends_in_field && &key == &path.back() ? "." + key : "[" + key + "]";
    // A round's own changes, such as its counter's, come before the rest of its line.
    const bool counts_own =
        trace_.steps[step_].kind != Step::Kind::statement || !trace_.steps[step_].output.empty();
    for (std::size_t index = step_ + (counts_own ? 1 : 0); index-- > 0;) {
      const Step& step = trace_.steps[index];
      for (auto change = step.changes.rbegin(); change != step.changes.rend(); ++change) {
        const std::size_t shared = std::min(path.size(), change->path.size());
        if (!is_named(trace_.variables[change->variable], token) ||
            !std::equal(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(shared),
                        change->path.begin()))
          continue;
        // A change to a part of it leaves the whole unknown here.
        const Value* const value = change->path.size() > path.size()
                                       ? nullptr
                                       : part_of(change->value, std::span(path).subspan(shared));
        if (value == nullptr) return std::nullopt;
        return SetValue{name, text_of(*value, "?"),
                        change->is_made && value->kind != Value::Kind::unset ? step.line : 0};
      }
      if (step.skipped > 0) break;
    }
    return std::nullopt;
  }

  bool is_named(const TracedVariable& variable, std::size_t token) const {
    const int line = code_.tokens()[token].line;
    const std::string name =
        code_.syntax().ignores_case ? lower_case(variable.name) : variable.name;
    const int depth = trace_.steps[step_].depth;
    // With no scope to go by, a caller's variable is another one, whatever its name.
    const bool is_visible = variable.first_line > 0
                                ? variable.depth <= depth
                                : variable.depth == 0 || variable.depth == depth;
    return name == code_.at(token) && is_visible && variable.first_line <= line &&
           line <= variable.last_line && !is_hidden(variable);
  }

  /// Whether the step's own call has a variable that hides this caller's, as in a recursion.
  bool is_hidden(const TracedVariable& variable) const {
    const int depth = trace_.steps[step_].depth;
    return variable.depth > 0 && variable.depth < depth &&
           any_in(trace_.variables, [&](const TracedVariable& own) {
             return own.depth == depth && own.name == variable.name &&
                    own.first_line == variable.first_line;
           });
  }

  static const Value* part_of(const Value& value, std::span<const std::string> path) {
    if (path.empty()) return &value;
    const Value* const item = find_by(value.items, &Value::key, path.front());
    return item != nullptr ? part_of(*item, path.subspan(1)) : nullptr;
  }

  const Trace& trace_;
  const SourceCode& code_;
  std::size_t step_;
};

std::string word_at(std::string_view text, std::size_t offset) {
  text.remove_prefix(std::min(offset, text.size()));
  return as_code(abridged(text.substr(0, text.find_first_of(" \t\r\n")), 30));
}

/// The innermost statement that starts on the line, and the innermost `if` around that.
struct Surroundings {
  const Statement* statement = nullptr;
  const Statement* branch = nullptr;
};

Surroundings surroundings_of(const OutlinedCode& source, int line, bool wants_print) {
  Surroundings found;
  for_each_statement(source.outline.bodies, [&](const Statement& each,
                                                const Statement* /*parent*/) {
    const bool is_plain =
        each.kind == Statement::Kind::simple || each.kind == Statement::Kind::declaration;
    const bool has_print = found.statement != nullptr && is_print(source.code, *found.statement);
    if (is_plain && source.line_of(each.first) == line && !(wants_print && has_print))
      found.statement = &each;
  });
  for_each_statement(source.outline.bodies,
                     [&](const Statement& each, const Statement* /*parent*/) {
                       if (found.statement != nullptr && each.kind == Statement::Kind::branch &&
                           !each.inside.empty() && each.first < found.statement->first &&
                           found.statement->last <= each.last)
                         found.branch = &each;
                     });
  return found;
}

/// A sentence on the values that the step's statement uses; or, if it has none, on those of the
/// condition that led to it. It may be empty.
Text values_behind(const TracedFailure& failure, std::size_t index) {
  const std::vector<Step>& steps = failure.trace.steps;
  const auto [statement, branch] =
      surroundings_of(failure.source, steps[index].line, !steps[index].output.empty());
  if (statement == nullptr) return {};
  const Text own = ValuesAt(failure, index).in({statement->first, statement->last + 1});
  if (!own.empty()) return say({"There {0}.", "Εκεί ισχύει {0}."}, own);
  if (branch == nullptr) return {};
  const int line = failure.source.line_of(branch->first);
  const int depth = steps[index].depth;
  while (index > 0 && steps[index].skipped == 0 &&
         (steps[index].line != line || steps[index].depth != depth))
    --index;
  const Text values =
      steps[index].line == line
          ? ValuesAt(failure, index).in({branch->first, branch->inside.front().first})
          : Text();
  if (values.empty()) return {};
  return say({"It follows from the condition on line {0}, where {1}.",
              "Προκύπτει από τη συνθήκη στη γραμμή {0}, όπου {1}."},
             line, values);
}

Finding with_values(Finding lead, const TracedFailure& failure, std::size_t step) {
  const Text values = values_behind(failure, step);
  if (!values.empty()) lead.message = in_symbols("{0} {1}", lead.message, values);
  lead.line = failure.trace.steps[step].line;
  return lead;
}

Finding wrong_print(const TracedFailure& failure, std::size_t step, bool has_grader) {
  const Comparison& comparison = failure.comparison;
  const int line = failure.trace.steps[step].line;
  const std::string given = word_at(failure.result.output, comparison.in_output.front());
  Text message = say({"The output first goes wrong on line {0}, which prints {1}.",
                      "Η έξοδος είναι λάθος για πρώτη φορά στη γραμμή {0}, που τυπώνει {1}."},
                     line, given);
  const Statement* const statement = surroundings_of(failure.source, line, true).statement;
  if (has_grader && (statement == nullptr || !is_print(failure.source.code, *statement))) {
    message =
        say({"The output first goes wrong after line {0}, when the grader prints {1}.",
             "Η έξοδος είναι λάθος για πρώτη φορά μετά τη γραμμή {0}, όταν ο grader τυπώνει {1}."},
            line, given);
  } else if (comparison.dialogue) {
    const std::string_view turn =
        std::string_view(failure.result.output).substr(comparison.in_output.front());
    message =
        say({"The program's last turn before the verdict starts on line {0}, which prints {1}.",
             "Τα τελευταία λόγια του προγράμματος πριν από την κρίση αρχίζουν στη γραμμή {0}, "
             "που τυπώνει {1}."},
            line, as_code(abridged(turn.substr(0, turn.find('\n')), 40)));
  } else if (!comparison.in_answer.empty()) {
    message = say(
        comparison.in_answer.front() < comparison.answer.size()
            ? Phrase{"The output first differs on line {0}, which prints {1} where the "
                     "answer has {2}.",
                     "Η έξοδος διαφέρει για πρώτη φορά στη γραμμή {0}, που τυπώνει {1} εκεί όπου η "
                     "απάντηση έχει {2}."}
            : Phrase{"The output first differs on line {0}, which prints {1} after the "
                     "answer has ended.",
                     "Η έξοδος διαφέρει για πρώτη φορά στη γραμμή {0}, που τυπώνει {1} ενώ η "
                     "απάντηση έχει τελειώσει."},
        line, given, word_at(comparison.answer, comparison.in_answer.front()));
  }
  return with_values({lead::kWrongPrint, message}, failure, step);
}

/// A read past the end may be harmless. One that stops in the middle of the input is not.
Finding failed_read(const TracedFailure& failure, const Step& step) {
  const std::string_view input = text_read(failure.input, failure.result);
  const std::size_t rest = input.find_first_not_of(" \t\r\n", step.input_end);
  // A number that is too large for its type is taken whole, and the read then fails.
  const std::vector<std::string> taken = words_of(step.input);
  if (!taken.empty() && has_number_above(taken.back(), INT32_MAX)) {
    const bool has_ended = rest == std::string_view::npos;
    return {has_ended ? lead::kFailedRead : code::kBadRead,
            say({"A read on line {0} fails, and the last thing that it took is {1}. Check that its "
                 "type can hold that.",
                 "Μια ανάγνωση στη γραμμή {0} αποτυγχάνει, και το τελευταίο που πήρε είναι το {1}. "
                 "Έλεγξε ότι χωράει στον τύπο της."},
                step.line, word_at(taken.back(), 0)),
            step.line};
  }
  if (rest == std::string_view::npos) {
    return {lead::kFailedRead,
            say({"A read on line {0} fails, as the input has ended.",
                 "Μια ανάγνωση στη γραμμή {0} αποτυγχάνει, γιατί η είσοδος έχει τελειώσει."},
                step.line),
            step.line};
  }
  return {code::kBadRead,
          say({"This read fails where the input goes on with {0}. Check the type that it reads, "
               "and what was read before it.",
               "Αυτή η ανάγνωση αποτυγχάνει εκεί όπου η είσοδος συνεχίζει με {0}. Έλεγξε τον τύπο "
               "που διαβάζει, και τι διαβάστηκε πριν από αυτήν."},
              word_at(input, rest)),
          step.line};
}

std::optional<Finding> last_step(const TracedFailure& failure) {
  const Trace& trace = failure.trace;
  if (trace.lacks_the_end) return std::nullopt;
  const std::size_t last = trace.steps.size() - 1;
  const int line = trace.steps[last].line;
  if (failure.result.verdict == Verdict::runtime_error) {
    return with_values({lead::kLastStep, say({"The last line that runs is {0}.",
                                              "Η τελευταία γραμμή που εκτελείται είναι η {0}."},
                                             line)},
                       failure, last);
  }
  const Comparison& comparison = failure.comparison;
  if (comparison.in_answer.empty() || comparison.in_output.front() < failure.result.output.size())
    return std::nullopt;
  return Finding{lead::kLastStep,
                 say({"The program ends after line {0}, and has not printed the answer's {1}.",
                      "Το πρόγραμμα τελειώνει μετά τη γραμμή {0}, χωρίς να έχει τυπώσει το {1} της "
                      "απάντησης."},
                     line, word_at(comparison.answer, comparison.in_answer.front())),
                 line};
}

}  // namespace

std::vector<Finding> leads_in_trace(const TracedFailure& failure, bool has_grader) {
  const Trace& trace = failure.trace;
  if (trace.steps.empty() || trace.agreement == Trace::Agreement::different) return {};
  std::vector<Finding> leads;
  const std::span<const Step> before_wrong =
      std::span(trace.steps).first(trace.wrong_step.value_or(trace.steps.size() - 1) + 1);
  if (const Step* const step = find_by(before_wrong, &Step::has_failed_read, true))
    leads.push_back(failed_read(failure, *step));
  if (trace.wrong_step) {
    leads.push_back(wrong_print(failure, *trace.wrong_step, has_grader));
  } else if (std::optional<Finding> last = last_step(failure)) {
    leads.push_back(std::move(*last));
  }
  return leads;
}

std::optional<Finding> unread_input(const TracedFailure& failure) {
  const Trace& trace = failure.trace;
  // If nothing at all was seen to be read, the program may read in a way that the probe misses.
  if (trace.agreement != Trace::Agreement::same || trace.input_end.value_or(0) == 0 ||
      failure.result.verdict != Verdict::wrong_answer)
    return std::nullopt;
  const std::string_view input = failure.input;
  const std::size_t start = input.find_first_not_of(" \t\r\n", trace.input_end.value_or(0));
  if (start == std::string_view::npos) return std::nullopt;
  return Finding{
      lead::kUnreadInput,
      say({"The program never reads the end of the input, from {0} on the input's line {1}.",
           "Το πρόγραμμα δεν διαβάζει ποτέ το τέλος της εισόδου, από το {0} στη γραμμή {1} της "
           "εισόδου."},
          word_at(input, start), 1 + count_in(input.substr(0, start), '\n'))};
}

}  // namespace plegma
