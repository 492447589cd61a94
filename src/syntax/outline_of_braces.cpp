// The outline of a source in C, C++ or Java.
#include "syntax/macros.hpp"
#include "syntax/outliner.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

class BraceOutliner : Outliner {
 public:
  using Outliner::Outliner;

  Outline read() && {
    for (const Token& directive : code_.directives()) {
      const std::vector<std::string> words = words_of(directive.text);
      if (words.size() > 2 && words[0] == "#define" && is_digit(words[2][0]))
        outline_.variables.push_back({words[1], "int", Variable::Type::integer, 0, 0, size_, true});
    }
    read_members({0, size_}, Home::global);
    return std::move(outline_);
  }

 private:
  using Home = Variable::Home;
  static constexpr std::string_view kModifiers =
      "const static final constexpr public private protected volatile register inline";

  /// Reads the declarations and functions of a whole file, a class or a namespace.
  void read_members(Span span, Home home) {
    if (++depth_ > kDeepest) span.end = 0;
    while (span.first < span.end) {
      if (at(span.first + 1) == ":") span.first += 2;  // as in `public:`
      if (at(span.first) == "template") span.first = after_template_head(span);
      const Span head{span.first, find(span, "; { =")};
      const bool is_operator = at(head.end - 1) == "operator";
      std::size_t open = is_operator ? find({head.end + 1, span.end}, "; {") : head.end;
      std::size_t parameters = find({head.first, open}, "(");
      if (at(parameters - 1) == "operator" && at(parameters + 2) == "(") parameters += 2;
      // A constructor's initialisers may have braces: `Point(int x) : x_{x}, y_{0} {`.
      while (parameters < open && open < span.end && code_.is_word(open - 1) &&
             is_at(after(open), ", {"))
        open = find({after(open), span.end}, "{");
      span.first = after(open);
      if (at(open) == "{" && (parameters < open || at(open - 1) == "static")) {
        read_function(head, parameters, open);
      } else if (at(open) == "{" && find(head, "class struct namespace interface") < open) {
        read_class({head.first, span.end}, open, home);
      } else {
        span.first = find({open, span.end}, ";") + 1;
        const Span declaration{head.first, span.first - 1};
        if (!declare_by_macro(declaration)) declare(declaration, home);
        for (Statement& body : read_lambdas({find(declaration, "="), declaration.end}))
          outline_.bodies.push_back(std::move(body));
      }
    }
    --depth_;
  }

  /// Or a namespace. Variables may follow its braces, as in `struct Edge { ... } edges[100];`.
  void read_class(Span span, std::size_t open, Home home) {
    const std::size_t word = find({span.first, open}, "class struct namespace interface");
    const bool is_record = at(word) != "namespace";
    const bool is_typedef = at(span.first) == "typedef";
    const Span rest{after(open), find({after(open), span.end}, ";")};
    const std::size_t name = word + 1 == open && is_typedef ? rest.first : word + 1;
    if (is_record)
      outline_.records.push_back({code_.is_word(name) ? std::string(at(name)) : "", open});
    const std::size_t earlier = outline_.variables.size();
    read_members({open + 1, rest.first - 1}, is_record ? Home::field : Home::global);
    close_scope(earlier, rest.first);
    if (!is_record || is_typedef || !code_.syntax().has_directives) return;
    Variable kind{"", std::string(at(name)), Variable::Type::other};
    kind.type_tokens = {name, name + 1};
    add_declarators(kind, rest, home);
  }

  /// The token after `template <...>`, whose default arguments would look like an assignment.
  std::size_t after_template_head(Span span) const {
    std::ptrdiff_t depth = 0;
    do {
      span.first = after(span.first);
      if (at(span.first) == "<") ++depth;
      if (is_at(span.first, "> >>")) depth -= std::ssize(at(span.first));
    } while (depth > 0 && span.first < span.end);
    return std::min(span.first + 1, span.end);
  }

  /// True if the function is never called. Students paste in templates that are full of those, and
  /// no edit there could help. A source with no `main` is called from a grader.
  bool is_unused(std::size_t name) const {
    const std::string& text = code_.text();
    return has_main_ && code_.is_word(name) && text.find(at(name)) == text.rfind(at(name)) &&
           !is_at(name, "main run compare compareTo toString equals hashCode operator");
  }

  void read_function(Span head, std::size_t parameters, std::size_t open) {
    const std::size_t name = std::min(find(head, "operator"), parameters - 1);
    const bool is_constexpr = find(head, "constexpr") < head.end;
    while (is_at(head.first, kModifiers)) ++head.first;
    add_function({code_.text_between(name, parameters - 1),
                  {name, after(open)},
                  open,
                  end_of_type(head.first) == name ? Span{head.first, name} : Span()});
    const std::array sizes{outline_.bodies.size(), outline_.expressions.size(),
                           outline_.variables.size()};
    Statement body = read_body(parameters, open);
    outline_.bodies.push_back(std::move(body));
    // A `constexpr` function cannot ask which edit is on, so only its loops are kept.
    if (!is_constexpr && !is_unused(parameters - 1)) return;
    outline_.bodies.resize(sizes[0]);
    outline_.expressions.resize(sizes[1]);
    outline_.variables.resize(sizes[2]);
    mark_code({open, after(open)}, false);
  }

  /// The bodies of the lambdas in a statement: any braces that hold statements.
  std::vector<Statement> read_lambdas(Span span) {
    std::vector<Statement> bodies;
    for (std::size_t open = span.first + 1; open < span.end; ++open) {
      if (at(open) != "{" || find({open + 1, after(open)}, "; if for while") == after(open))
        continue;
      std::size_t close = open;
      while (close > span.first && at(close) != ")") --close;
      const std::size_t parameters = std::min(code_.partner(close), open);
      const std::size_t start =
          at(parameters - 1) == "]" ? std::min(code_.partner(parameters - 1), open) : parameters;
      const bool has_result = at(close + 1) == "->" && end_of_type(close + 2) == open;
      add_function({std::string(at(start - 1) == "=" ? at(start - 2) : ""),
                    {start, after(open)},
                    open,
                    has_result ? Span{close + 2, open} : Span()});
      mark_code({parameters, after(open)}, false);
      bodies.push_back(read_body(parameters, open));
      open = after(open) - 1;
    }
    return bodies;
  }

  /// False if the statement is not the use of a macro that declares variables.
  bool declare_by_macro(Span span) {
    const auto macro = macros_.find(at(span.first));
    if (macro == macros_.end() || !is_at(span.first + 1, "( ;")) return false;
    const std::vector<Span> arguments = arguments_in(span.first + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      if (!macro->second.declares(index)) continue;
      Variable& variable = outline_.variables.emplace_back(macro->second.variable);
      variable.name = at(variable.token = arguments[index].first);
    }
    return true;
  }

  Statement read_body(std::size_t parameters, std::size_t open) {
    const std::size_t earlier = outline_.variables.size();
    if (at(parameters) == "(") {
      for (const Span parameter : arguments_in(parameters)) declare(parameter, Home::parameter);
    }
    Statement body = read_statement({open, after(open)});
    close_scope(earlier, after(open));
    return body;
  }

  /// The token after `<int, int>`, if such a list opens here; otherwise `open` itself.
  std::size_t after_template(std::size_t open) const {
    constexpr std::size_t kLongest = 60;
    if (at(open) != "<" || !code_.is_word(open - 1) || outline_.find(at(open - 1), open) != nullptr)
      return open;
    std::ptrdiff_t depth = 0;
    for (std::size_t token = open; token < std::min(open + kLongest, size_); ++token) {
      if (is_at(token, "; { } && || = ==")) break;
      if (is_at(token, "> >> >>>")) depth -= std::ssize(at(token));
      depth += at(token) == "<" ? 1 : 0;
      if (depth <= 0) return token + 1;
      if (at(token) == ")") break;
      token = after(token) - 1;
    }
    return open;
  }

  std::size_t next_comma(Span span) const {
    while (span.first < span.end && at(span.first) != ",")
      span.first = std::max(after(span.first), after_template(span.first));
    return std::min(span.first, span.end);
  }

  std::vector<Span> arguments_in(std::size_t open) const {
    std::vector<Span> arguments;
    for (Span rest{open + 1, after(open) - 1}; rest.first < rest.end;
         rest.first = arguments.back().end + 1)
      arguments.push_back({rest.first, next_comma(rest)});
    return arguments;
  }

  /// Marks the span's tokens as code that edits may change, except for those that name a type.
  void mark_expression(Span span) {
    mark_code(span);
    for (std::size_t token = span.first; token < span.end; ++token)
      mark_code({token, after_template(token)}, false);
  }

  void add_values(Span span) {
    if (at(span.first) == "{" && after(span.first) == span.end && depth_ < kDeepest) {
      ++depth_;
      for (const Span element : arguments_in(span.first)) add_values(element);
      --depth_;
    } else if (span.first < span.end && find(span, "{ ->") == span.end) {
      outline_.expressions.push_back({span, false});
    }
  }

  std::size_t end_of_type(std::size_t first) const {
    constexpr std::string_view kParts = "unsigned signed long short int char double";
    if (!code_.is_word(first) || is_at(first, kNotTypes)) return first;
    for (std::size_t token = first + 1;;) {
      if ((is_at(token, ":: .") && code_.is_word(token + 1)) ||
          (at(token) == "[" && at(token + 1) == "]")) {
        token += 2;
      } else if (is_at(token, kParts) && is_at(token - 1, kParts)) {
        ++token;
      } else if (after_template(token) > token) {
        token = after_template(token);
      } else {
        return token;
      }
    }
  }

  /// False if this is no declaration.
  bool declare(Span span, Home home) {
    Variable kind{};
    for (; is_at(span.first, kModifiers) || at(span.first) == "struct"; ++span.first) {
      kind.is_constant = kind.is_constant || is_at(span.first, "const final constexpr");
      kind.is_static = kind.is_static || is_at(span.first, "static constexpr");
    }
    kind.type_tokens = {span.first, end_of_type(span.first)};
    if (kind.type_tokens.end == span.first || kind.type_tokens.end >= span.end) return false;
    kind.type_name = code_.text_between(span.first, kind.type_tokens.end - 1);
    kind.type = type_of(kind.type_tokens);
    for (; span.first < kind.type_tokens.end; ++span.first)
      kind.dimensions += is_at(span.first, kArrayTypes) ? 1 : 0;
    return add_declarators(kind, span, home);
  }

  /// False if there are none.
  bool add_declarators(Variable kind, Span span, Home home) {
    kind.home = home;
    kind.declaration_end = span.end;
    bool is_declaration = false;
    for (; span.first < span.end; span.first = next_comma(span) + 1) {
      if (!add_declarator(kind, {span.first, next_comma(span)})) break;
      is_declaration = true;
    }
    return is_declaration;
  }

  bool add_declarator(Variable variable, Span span) {
    const Home home = variable.home;
    const bool can_switch = (home == Home::local && !variable.is_static) ||
                            code_.syntax().edit_rules.has_dynamic_globals;
    variable.declarator = span;
    for (; is_at(span.first, "* & && const"); ++span.first)
      variable.dimensions += at(span.first) == "*" ? 1 : 0;
    if (at(span.first) == "[" && variable.type_name == "auto") {
      for (const Span name : arguments_in(span.first)) {
        outline_.variables.push_back(
            {std::string(at(name.first)), "auto", Variable::Type::integer, 0, name.first});
      }
      mark_expression({after(span.first), span.end});
      return true;
    }
    variable.name = at(variable.token = span.first);
    ++span.first;
    if (!code_.is_word(variable.token) ||
        (span.first < span.end && !is_at(span.first, "= [ ( { :")))
      return false;
    const bool has_arguments = at(span.first) == "(" && span.first < span.end;
    const bool names_a_type =
        code_.is_word(span.first + 1) && outline_.find(at(span.first + 1), span.first) == nullptr;
    if (has_arguments && home <= Home::field && variable.dimensions == 0 &&
        (names_a_type || at(span.first + 1) == ")"))
      return true;  // a function

    if (home != Home::parameter)
      mark_expression({span.first + (at(span.first) == "=" ? 1 : 0), span.end});
    const int own_dimensions = variable.dimensions;
    for (; at(span.first) == "["; span.first = after(span.first)) ++variable.dimensions;
    if (at(span.first) == "=" && span.first + 1 < span.end) {
      mark_code({span.first, span.first + 1}, false);
      variable.value = {span.first + 1, span.end};
    }
    // A constant may be the size of an array, and `char s[] = "..."` takes its size from the text.
    const bool is_fixed = (variable.is_constant && variable.dimensions == 0 &&
                           variable.type != Variable::Type::other) ||
                          (variable.dimensions > own_dimensions && at(span.first + 1) != "{");
    if (can_switch && !is_fixed && home != Home::parameter)
      add_first_values(variable, has_arguments ? arguments_in(span.first) : std::vector<Span>());
    outline_.variables.push_back(std::move(variable));
    return true;
  }

  void add_first_values(const Variable& variable, const std::vector<Span>& arguments) {
    if (variable.value) add_values(*variable.value);
    for (const Span argument : arguments) add_values(argument);
  }

  /// Reads the first statement of the span, which must not be empty.
  Statement read_statement(Span span) {
    const std::size_t earlier = outline_.variables.size();
    Statement statement{Kind::other, span.first, span.end - 1};
    if (++depth_ <= kDeepest) {
      // A word with arguments and a body is taken for a macro for a loop, such as `rep(i, n)`.
      const bool has_head =
          code_.is_word(span.first) && at(span.first + 1) == "(" &&
          !is_at(span.first, "return else throw") && !macros_.contains(at(span.first)) &&
          (is_at(span.first, "if for while") || at(after(span.first + 1)) == "{" ||
           code_.is_word(after(span.first + 1)));
      if (at(span.first) == "{") {
        read_block(statement, span);
      } else if (has_head || is_at(span.first, "if do try")) {
        read_compound(statement, span);
      } else {
        read_simple(statement, span);
      }
    }
    --depth_;
    statement.last = std::min(statement.last, span.end - 1);
    if (statement.kind == Kind::loop) add_loop({statement.first, statement.last + 1});
    if (statement.kind != Kind::declaration) close_scope(earlier, statement.last + 1);
    return statement;
  }

  void read_block(Statement& block, Span span) {
    block = {Kind::block, span.first, std::min(after(span.first), span.end) - 1, {}, true};
    for (std::size_t token = span.first + 1; token < block.last; ++token) {
      if (is_at(token, "case default") || (code_.is_word(token) && at(token + 1) == ":")) {
        block.is_bracketed = false;
        token = find({token, block.last}, ": ->");
      } else {
        token = block.inside.emplace_back(read_statement({token, block.last})).last;
      }
    }
  }

  void read_simple(Statement& statement, Span span) {
    span.end = find(span, ";");
    statement.last = span.end;
    const bool declares = is_at(span.first, "struct class enum using typedef") ||
                          (is_at(span.first, "super this") && at(span.first + 1) == "(");
    const bool is_declaration = declare_by_macro(span) || declare(span, Home::local) || declares;
    statement.kind = is_declaration ? Kind::declaration : Kind::simple;
    if (!is_declaration) mark_expression(span);
    if (!declares) statement.inside = read_lambdas(span);
    if (is_at(span.first, "struct class") && find(span, "{") < span.end)
      read_members(span, Home::local);
  }

  void read_loop_head(std::size_t open) {
    const std::vector<Span> parts = pieces_of({open + 1, after(open) - 1}, ";");
    if (!declare(parts[0], Home::local)) {
      mark_expression(parts[0]);
      if (at(parts[0].first + 1) == "=") add_values({parts[0].first + 2, next_comma(parts[0])});
    }
    if (parts.size() != 3) return;
    add_condition(parts[1]);
    mark_expression({parts[1].first, parts[2].end});
  }

  void read_head(Statement& statement, std::size_t word) {
    const Span inside{word + 2, after(word + 1) - 1};
    if (at(word) == "for") return read_loop_head(word + 1);
    if (is_at(word, "try catch")) return;
    if (is_at(word, "if while") && find(inside, ";") == inside.end) add_condition(inside);
    mark_expression(inside);
    mark_code({word, word + 1}, word == statement.first);
    const bool is_macro = !is_at(word, "if while switch synchronized");
    if (is_macro && outline_.find(at(inside.first), word) == nullptr) {
      outline_.variables.push_back(
          {std::string(at(inside.first)), "int", Variable::Type::integer, 0, inside.first});
      mark_code({inside.first, inside.first + 1}, false);
    }
  }

  void read_compound(Statement& statement, Span span) {
    const std::size_t first = span.first;
    if (!is_at(first, "switch try synchronized"))
      statement.kind = at(first) == "if" ? Kind::branch : Kind::loop;
    for (bool goes_on = true; goes_on;) {
      const std::size_t word = span.first++;
      if (at(word) == "if" && at(span.first) == "constexpr") {
        span.first = after(span.first + 1);
      } else if (at(span.first) == "(" && !is_at(word, "else do")) {
        read_head(statement, word);
        span.first = after(span.first);
      }
      if (span.first >= span.end) return;
      statement.last = statement.inside.emplace_back(read_statement(span)).last;
      span.first = statement.last + 1;
      goes_on =
          (at(word) == "if" && at(span.first) == "else") || is_at(span.first, "catch finally");
      if (goes_on) mark_code({first, first + 1}, false);  // such an `if` cannot become a `while`
    }
    if (at(first) != "do" || at(span.first + 1) != "(") return;
    read_head(statement, span.first);
    statement.last = after(span.first + 1);
  }

  const std::map<std::string, DeclaringMacro, std::less<>> macros_ = declaring_macros(code_);

  const bool has_main_ = code_.find("main") != SourceCode::kNowhere ||
                         any_in(code_.directives(), [](const Token& each) {
                           return contains_any(each.text, {" main"});
                         });
};

}  // namespace

Outline outline_of_braces(const SourceCode& code) {
  return BraceOutliner(code).read();
}

}  // namespace plegma
