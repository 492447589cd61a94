// For Pascal, with probes/plegma_trace.pas. A routine's variables are watched from its `begin`, and
// the probe looks at all of them at every step.
#include <fmt/format.h>

#include "languages/tracing/instrumenter.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

class PascalInstrumenter final : public Instrumenter {
 public:
  using Instrumenter::Instrumenter;

 private:
  /// The dimensions of the fixed array whose type starts at this token; 0 for any other type.
  int rank_of(std::size_t type) const {
    if (at(type) == "packed") ++type;
    if (at(type) != "array") {
      const std::size_t definition = code_.find(at(type));
      return definition + 2 < type && at(definition + 1) == "=" ? rank_of(definition + 2) : 0;
    }
    const std::size_t close = code_.partner(type + 1);
    if (at(type + 1) != "[" || close >= code_.tokens().size()) return 0;
    const int rank = static_cast<int>(code_.arguments_at(type + 1).size());
    const bool names_a_type = !is_at(close + 2, "array packed");
    // A type that is defined by itself would lead here again.
    return rank + (names_a_type && code_.find(at(close + 2)) + 3 >= type ? 0 : rank_of(close + 2));
  }

  /// The compiler keeps no bounds for an array's type, so the probe is given them.
  std::string watch(const std::string& key, const std::string& name, Span type,
                    std::string_view start) const {
    std::vector<std::string> bounds;
    std::string part = name;
    constexpr int kMostRank = 5;  // as the text doubles with each
    for (int rank = rank_of(type.first); rank > 0 && rank <= kMostRank; --rank) {
      bounds.push_back(fmt::format("Ord(Low({0})), Ord(High({0}))", part));
      part += fmt::format("[Low({})]", part);
    }
    return fmt::format(
        "PlegmaWatch('{}', {}, TypeInfo({}), [{}], {}); ", key, name,
        type.end == type.first + 1 && at(type.first) != "string" ? text_of(type) : name,
        fmt::join(bounds, ", "), start);
  }

  std::string watch(const Variable& variable) const {
    if (is_listed(lower_case(variable.type_name), "text textfile"))
      return fmt::format("PlegmaFile({}); ", variable.name);
    // An open array has no type of its own.
    if (variable.home == Home::parameter && at(variable.type_tokens.first) == "array") return "";
    constexpr std::array kStarts{"PlegmaGlobal", "", "PlegmaUnset", "PlegmaParameter"};
    const bool has_value = at(variable.type_tokens.end) == "=" && variable.home == Home::local;
    return watch(key_of(variable), variable.name, variable.type_tokens,
                 has_value ? kStarts.back() : kStarts.at(static_cast<std::size_t>(variable.home)));
  }

  void add_body(const Statement& body, const Function* function) override {
    const std::size_t first = function != nullptr ? function->tokens.first : 0;
    after(body.first,
          fmt::format("PlegmaCall({});", line_of(function != nullptr ? first : body.first)));
    std::string watches;
    for (const Home home : {Home::global, Home::parameter, Home::local}) {
      for (const Variable* each : declared_in({first, body.first}, home))
        watches += each->is_constant ? "" : watch(*each);
    }
    if (function != nullptr && function->result.first < function->result.end)
      watches += watch(function->name, function->name, function->result, "PlegmaUnset");
    after(body.first, watches, Purpose::value);
    before(body.last, "; PlegmaLeave");
  }

  void add_statement(const Statement& statement, bool /*is_bare*/) override {
    // After a label, the statement is left as it is: `goto` could not reach it inside a block.
    if (at(statement.first + 1) == ":") return;
    before(statement.first, fmt::format("begin PlegmaStep({});", line_of(statement.first)));
    if (statement.kind == Kind::loop) add_loop(statement);
    if (at(statement.first) == "exit") add_exit(statement);
    for (const auto& [array, tokens, indices] : cells_stored_in(source_, statement)) {
      std::vector<std::string> numbers;
      for (const Span index : indices) numbers.push_back(fmt::format("Ord({})", text_of(index)));
      after(statement.last,
            fmt::format("; PlegmaCell('{0}', [{1}], {2}, TypeInfo({2}))", key_of(*array),
                        fmt::join(numbers, ", "), text_of(tokens)),
            Purpose::value);
    }
    after(statement.last, "end");
  }

  /// `exit(x)` becomes `f := (x); PlegmaLeave; exit`.
  void add_exit(const Statement& statement) {
    const Function* const function = function_around(statement.first);
    const bool has_value = function != nullptr && statement.last > statement.first + 2;
    if (!has_value) return before(statement.first, "PlegmaLeave;");
    instead(statement.first, function->name + " :=");
    after(statement.last, "; PlegmaLeave; exit");
  }

  void add_loop(const Statement& loop) {
    if (loop.inside.empty()) return;
    const Statement& body = loop.inside.front();
    if (at(loop.first) == "for") {
      // The counter has changed by the time that the round starts, so the probe looks before that.
      before(body.first, fmt::format("begin PlegmaCounted({});", line_of(loop.first)));
      return after(body.last, "; PlegmaLook end");
    }
    const bool is_while = at(loop.first) == "while";
    const std::size_t word = is_while ? loop.first : find({body.last + 1, loop.last}, "until");
    after(word, fmt::format("PlegmaRound({}) and (", line_of(word)));
    after(is_while ? body.first - 2 : loop.last, ")");
  }
};

}  // namespace

Insertions instrument_pascal(const OutlinedCode& source) {
  return PascalInstrumenter(source).instrument();
}

}  // namespace plegma
