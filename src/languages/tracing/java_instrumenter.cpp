// For Java, with probes/PlegmaTrace.java. A local variable has no address there, so the probe is
// told its value after each assignment. It keeps the objects, and looks into them at every step.
#include <fmt/format.h>

#include "languages/tracing/instrumenter.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

class JavaInstrumenter final : public Instrumenter {
 public:
  using Instrumenter::Instrumenter;

 private:
  /// A call for each local one of them, each followed by `separator`.
  std::string told(std::string_view method, const std::vector<const Variable*>& variables,
                   std::string_view separator = ";") const {
    std::string text;
    for (const Variable* each : variables) {
      if (each->home <= Home::field) continue;
      text += fmt::format("PlegmaTrace.{}(\"{}\", {}){} ", method, key_of(*each), each->name,
                          separator);
    }
    return text;
  }

  void add_declarations() override {
    for (const Record& record : outline_.records) {
      if (!any_in(fields_of(record), std::mem_fn(&Variable::is_static))) continue;
      start_site();
      before(code_.partner(record.open),
             fmt::format("static {{ PlegmaTrace.watch({}.class); }}", record.name), Purpose::value);
    }
  }

  bool has_this(const Function& function) const {
    std::size_t token = function.tokens.first;
    while (!is_at(token, "; { } static") && token > 0) --token;
    return code_.is_word(function.tokens.first) && at(token) != "static";
  }

  void add_body(const Statement& body, const Function* function) override {
    if (function == nullptr || at(function->tokens.first - 1) == "record" ||
        at(body.first - 1) == "static")
      return;
    const bool calls_constructor = is_at(body.first + 1, "super this") && at(body.first + 2) == "(";
    const std::size_t start = calls_constructor ? code_.partner(body.first + 2) + 1 : body.first;
    after(start, fmt::format("PlegmaTrace.call({}); try {{", line_of(function->tokens.first)));
    after(start,
          (has_this(*function) ? "PlegmaTrace.declare(\"this\", this); " : "") +
              told("declare", declared_in({function->tokens.first, body.first}, Home::parameter)),
          Purpose::value);
    before(body.last, "} finally { PlegmaTrace.leave(); }");
  }

  void add_statement(const Statement& statement, bool is_bare) override {
    if (at(statement.first) == ";" ||
        (is_at(statement.first, "super this") && at(statement.first + 1) == "("))
      return;
    // A label must stay next to its loop.
    const bool has_label = at(statement.first - 1) == ":" && is_at(statement.first - 3, "; { }") &&
                           at(statement.first - 2) != "default";
    const std::size_t start = statement.first - (has_label ? 2 : 0);
    const bool is_counting =
        at(statement.first) == "for" && find(head_of(statement), ";") < head_of(statement).end;
    before(start, fmt::format("{}PlegmaTrace.{}({});", is_bare ? "{ " : "",
                              is_counting ? "round" : "step", line_of(statement.first)));
    if (statement.kind == Kind::loop) {
      add_loop(statement);
    } else if (statement.kind == Kind::branch) {
      tell_after_condition(head_of(statement), head_of(statement));
    } else if (statement.kind != Kind::other) {
      add_values(statement);
    }
    if (is_bare) after(statement.last, "}");
  }

  void add_values(const Statement& statement) {
    show_result(statement, "PlegmaTrace.result(plegma_result);");
    if (is_at(statement.first, "return break continue throw yield")) return;
    const Span own{statement.first,
                   statement.inside.empty() ? statement.last : statement.inside.front().first};
    const std::vector<const Variable*> declared =
        declared_in({statement.first, statement.last + 1}, Home::local);
    std::vector<const Variable*> stored = variables_stored_in(source_, own);
    std::erase_if(stored, [&](const Variable* each) { return count_in(declared, each) > 0; });
    std::string text = told("assign", stored);
    for (const Variable* each : declared) {
      text += each->value
                  ? told("declare", {each})
                  : fmt::format("PlegmaTrace.declare(\"{}\", PlegmaTrace.UNSET); ", key_of(*each));
    }
    for (const auto& [array, tokens, indices] : cells_stored_in(source_, statement)) {
      std::string numbers;
      for (const Span index : indices) numbers += ", " + text_of(index);
      text +=
          fmt::format("PlegmaTrace.cell(\"{}\", {}{}); ", key_of(*array), text_of(tokens), numbers);
    }
    after(statement.last, text, Purpose::value);
  }

  /// Once the condition is worked out, tells the values of the variables that `stores` assigns to.
  void tell_after_condition(Span condition, Span stores) {
    const std::string calls = told("assign", variables_stored_in(source_, stores), ",");
    if (calls.empty() || condition.first >= condition.end) return;
    before(condition.first, "PlegmaTrace.first(", Purpose::value);
    before(condition.end, ", " + calls + "true)", Purpose::value);
  }

  void add_loop(const Statement& loop) {
    const Span head = head_of(loop);
    if (loop.inside.empty() || head.first >= head.end) return;
    const std::string round = fmt::format("PlegmaTrace.round({})", line_of(head.first));
    const std::size_t first_semicolon = find(head, ";");
    if (first_semicolon < head.end) {
      const std::size_t second_semicolon = find({first_semicolon + 1, head.end}, ";");
      after(second_semicolon, round + (second_semicolon + 1 < head.end ? "," : ""));
      tell_after_condition({first_semicolon + 1, second_semicolon}, head);
    } else if (at(loop.first) == "for" || text_of(head) == "true") {
      // Java must still see that `while (true)` never ends, so its condition stays as it is.
      const Statement& body = loop.inside.front();
      before(body.first, "{ " + round + ";");
      before(body.first, told("declare", declared_in(head, Home::local)), Purpose::value);
      after(body.last, "}");
    } else {
      before(head.first, round + " && (");
      tell_after_condition(head, head);
      before(head.end, ")");
    }
  }
};

}  // namespace

Insertions instrument_java(const OutlinedCode& source) {
  return JavaInstrumenter(source).instrument();
}

}  // namespace plegma
