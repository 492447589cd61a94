// For C and C++, with probes/plegma_trace.h. Each variable is watched from its declaration to the
// end of its scope, and the probe looks at all of them at every step. So it sees a change that is
// made through a pointer, or by a library.
#include <fmt/format.h>

#include "languages/tracing/instrumenter.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

class CInstrumenter final : public Instrumenter {
 public:
  CInstrumenter(const OutlinedCode& source, bool is_cpp) : Instrumenter(source), is_cpp_(is_cpp) {}

 private:
  /// `a[0][0]`, for `int a[5][5]`. `sizes` gets the array's own and each part's but the last.
  std::string first_element(const Variable& variable, std::string name,
                            std::vector<std::string>* sizes = nullptr) const {
    for (std::size_t token = variable.token + 1;
         at(token) == "[" && variable.home != Home::parameter && token < variable.declarator.end;
         token = code_.partner(token) + 1) {
      if (sizes != nullptr) sizes->push_back(", sizeof " + name);
      name += "[0]";
    }
    return name;
  }

  /// The record that a C variable, or its element, is one of; or null. C++ needs no help.
  const Record* record_of(std::string_view type) const {
    for (const Record& record : outline_.records) {
      const std::size_t close = code_.partner(record.open);
      if (!is_cpp_ && close < code_.tokens().size() &&
          (record.name == type || at(close + 1) == type) && function_around(record.open) == nullptr)
        return &record;
    }
    return nullptr;
  }

  /// The macro that tells the probe how to show the expression, which has this type.
  std::string shown(const std::string& expression, std::string_view type,
                    bool is_pointer = false) const {
    const Record* const record = is_pointer ? nullptr : record_of(type);
    return record != nullptr
               ? fmt::format("PLEGMA_RECORD({}, plegma_fields_{})", expression, record->open)
               : fmt::format("PLEGMA_VALUE({})", expression);
  }

  /// The probe's arguments for a whole variable.
  std::string shown(const Variable& variable, const std::string& name) const {
    std::vector<std::string> sizes;
    const std::string element = first_element(variable, name, &sizes);
    const bool is_pointer = variable.dimensions > std::ssize(sizes);
    return fmt::format("{}, {}{}", shown(element, variable.type_name, is_pointer), sizes.size(),
                       fmt::join(sizes, ""));
  }

  std::string spoiled(const Variable& variable) const {
    return fmt::format("PLEGMA_SPOIL({}, {}); ", variable.name,
                       first_element(variable, variable.name));
  }

  bool has_no_first_value(const Variable& variable) const {
    const Span rest{variable.token, variable.declarator.end};
    return !variable.is_static && !variable.is_constant && rest.end > 0 &&
           find(rest, "= ( { :") == rest.end;
  }

  std::string watches(const std::vector<const Variable*>& variables) const {
    std::string text;
    for (const Variable* each : variables) {
      const bool is_local = each->home == Home::local;
      const bool is_unset = is_local && has_no_first_value(*each);
      // What a local reference names may be destroyed before it is, as by a `pop`.
      const bool may_dangle =
          is_local && (is_at(each->token - 1, "& && [") || each->declarator.end == 0);
      text += fmt::format("{}PLEGMA_WATCH({}, \"{}\", {}, {}); ", is_unset ? spoiled(*each) : "",
                          each->token, key_of(*each), may_dangle ? "PLEGMA_MAY_DANGLE" : "0",
                          shown(*each, each->name));
    }
    return text;
  }

  void add_declarations() override {
    for (const Variable& each : outline_.variables) {
      if (each.home != Home::global || at(each.declaration_end) != ";" ||
          (each.is_constant && each.dimensions == 0))
        continue;
      start_site();
      after(each.declaration_end,
            fmt::format("PLEGMA_GLOBAL({}, \"{}\", {})", each.token, key_of(each),
                        shown(each, each.name)),
            Purpose::value);
    }
    for (const Record& record : outline_.records) add_fields(record);
    for (std::size_t token = 0; token < code_.tokens().size(); ++token) adapt_library_call(token);
  }

  /// A record gets a function that shows its fields: a member in C++, and one after it in C.
  void add_fields(const Record& record) {
    const std::size_t close = code_.partner(record.open);
    std::string shows;
    std::string spoils;
    for (const Variable* field : fields_of(record)) {
      if (field->is_static || at(field->token + 1) == ":") continue;
      shows += fmt::format("plegma_field(\"{}\", {}); ", field->name,
                           shown(*field, (is_cpp_ ? "this->" : "own->") + field->name));
      if (has_no_first_value(*field) && at(field->token - 1) != "&") spoils += spoiled(*field);
    }
    start_site();
    if (is_cpp_ && !shows.empty()) {
      const bool has_constructor =
          find_by(outline_.functions, &Function::name, record.name) != nullptr;
      before(close,
             fmt::format(
                 "public: void plegma_fields() const {{ {} }} void plegma_spoil_fields() {{ {} }}",
                 shows, has_constructor ? "" : spoils),
             Purpose::value);
    } else if (record_of(record.name) == &record && !record.name.empty()) {
      const std::string_view tag = at(record.open - 1) == record.name ? "struct " : "";
      after(find({close + 1, code_.tokens().size()}, ";"),
            fmt::format("static void plegma_fields_{0}(const void* address) {{ const {1}{2}* own = "
                        "address; {3} }}",
                        record.open, tag, record.name, shows),
            Purpose::value);
    }
  }

  /// The probe must know the open files, and how far each has been read.
  void adapt_library_call(std::size_t token) {
    if (at(token) == "register") {
      start_site();
      return instead(token, "");
    }
    const std::size_t close = code_.partner(token + 1);
    if (!is_at(token, "fopen fclose sync_with_stdio") || at(token + 1) != "(") return;
    start_site();
    if (at(token) == "sync_with_stdio") {
      if (close > token + 2) before(token + 2, "true ||");
    } else if (at(token) == "fclose") {
      before(token + 2, "(FILE*)plegma_closing(");
      before(close, ")");
    } else {
      before(at(token - 2) == "std" ? token - 2 : token, "(FILE*)plegma_opened(");
      after(close, fmt::format(", {})", contains_any(at(close - 1), {"r"}) ? 1 : 0));
    }
  }

  void add_body(const Statement& body, const Function* function) override {
    // Braces that hold statements are also GCC's `({ ... })`, which is no call.
    if (function == nullptr || at(body.first - 1) == "(") return;
    after(body.first, fmt::format("PLEGMA_CALL({}, {});", line_of(function->tokens.first),
                                  function->name == "main" ? 1 : 0));
    after(body.first, watches(declared_in({function->tokens.first, body.first}, Home::parameter)),
          Purpose::value);
  }

  void add_statement(const Statement& statement, bool is_bare) override {
    if (is_at(statement.first, "; typedef using static_assert")) return;
    const std::string step = fmt::format("plegma_step({});", line_of(statement.first));
    const bool has_block = is_bare || statement.kind == Kind::loop;
    if (has_block) before(statement.first, "{");
    if (statement.kind == Kind::loop) {
      add_loop(statement, step);
    } else {
      before(statement.first, step);
      add_values(statement);
    }
    if (has_block) after(statement.last, "}");
  }

  void add_values(const Statement& statement) {
    if (statement.kind == Kind::declaration) {
      after(statement.last,
            watches(declared_in({statement.first, statement.last + 1}, Home::local)),
            Purpose::value);
    }
    if (statement.kind != Kind::simple) return;
    if (const Function* const function =
            at(statement.first) == "return" ? function_around(statement.first) : nullptr) {
      show_result(statement, fmt::format("plegma_result_is({});",
                                         shown("plegma_result", text_of(function->result))));
    }
    check_read(statement);
    for (const auto& [array, tokens, indices] : cells_stored_in(source_, statement)) {
      std::string numbers;
      for (const Span index : indices) numbers += fmt::format(", (long)({})", text_of(index));
      if (std::ssize(indices) < array->dimensions && !is_cpp_) continue;
      after(statement.last,
            fmt::format("PLEGMA_CELL(\"{}\", {}, {}{});", key_of(*array),
                        shown(text_of(tokens), array->type_name), indices.size(), numbers),
            Purpose::value);
    }
  }

  /// Only a read that is a whole statement is checked, as its failure goes unnoticed.
  void check_read(const Statement& statement) {
    const std::size_t name = statement.first + (at(statement.first) == "std" ? 2 : 0);
    const std::size_t close = statement.last - 1;
    if (at(name + 1) == ">>" && is_cpp_) {
      after(statement.last,
            fmt::format("if (!{}) plegma_scanned(0, 1);", text_of({statement.first, name + 1})),
            Purpose::value);
    } else if (is_at(name, "scanf fscanf") && code_.partner(name + 1) == close) {
      const auto values = std::ssize(code_.arguments_at(name + 1)) - (at(name) == "scanf" ? 1 : 2);
      // `%n` reads nothing, and `%[` fails on an empty line, which is often meant.
      if (values == 0 || contains_any(text_of({name, close}), {"%n", "%[", "[^"})) return;
      before(statement.first, "plegma_scanned(", Purpose::value);
      before(statement.last, fmt::format(", {})", values), Purpose::value);
    }
  }

  void add_loop(const Statement& loop, const std::string& step) {
    const Span head = head_of(loop);
    if (loop.inside.empty() || head.first >= head.end) return;
    const std::string round = fmt::format("plegma_round({})", line_of(head.first));
    const std::vector<const Variable*> counters = declared_in(head, Home::local);
    const std::size_t first_semicolon = find(head, ";");
    if (is_at(loop.first, "while do")) return before(head.first, round + ",");
    if (first_semicolon == head.end) {
      // A loop over a container, or a macro for one.
      const Statement& body = loop.inside.front();
      before(loop.first, step);
      before(body.first, "{ " + round + ";");
      before(body.first, watches(counters), Purpose::value);
      return after(body.last, "}");
    }
    before(loop.first, round + ";");
    const std::size_t second_semicolon = find({first_semicolon + 1, head.end}, ";");
    after(second_semicolon, round + (second_semicolon + 1 < head.end ? "," : ""));
    if (counters.empty()) return;
    // `for (int i = 0; ...)` becomes `int i = 0; WATCH(i); for (; ...)`.
    instead(loop.first, "", Purpose::value);
    instead(loop.first + 1, "", Purpose::value);
    after(first_semicolon, watches(counters) + "for (;", Purpose::value);
  }

  const bool is_cpp_;
};

}  // namespace

Insertions instrument_c(const OutlinedCode& source) {
  return CInstrumenter(source, false).instrument();
}

Insertions instrument_cpp(const OutlinedCode& source) {
  return CInstrumenter(source, true).instrument();
}

}  // namespace plegma
