// The outline of a source in Pascal.
#include "syntax/outliner.hpp"

namespace plegma {
namespace {

class KeywordOutliner : Outliner {
 public:
  using Outliner::Outliner;

  Outline read() && {
    // A unit's interface has only the headings of its routines.
    if (at(0) == "unit") next_ = find({0, size_}, "implementation") + 1;
    read_routine();
    return std::move(outline_);
  }

 private:
  using Home = Variable::Home;

  /// Reads a procedure or a function: its declarations, and then its body.
  void read_routine() {
    std::string_view section;
    while (next_ < size_ && at(next_) != "begin") {
      const Span line{next_, find({next_, size_}, "; begin record")};
      if (is_at(next_, "var const type label uses program")) {
        section = at(next_++);
      } else if (is_at(next_, "procedure function") && depth_ < kDeepest) {
        read_inner_routine(line);
      } else if (at(line.end) == "record") {
        next_ = find({line.end, size_}, "end") + 1;
      } else {
        if (section == "var" || section == "const")
          declare(line, section == "const", depth_ == 0 ? Home::global : Home::local);
        next_ = line.end + (at(line.end) == "begin" ? 0 : 1);
      }
    }
    if (next_ < size_) outline_.bodies.push_back(read_statement());
  }

  void read_inner_routine(Span head) {
    const std::size_t earlier = outline_.variables.size();
    if (const std::size_t open = head.first + 2; at(open) == "(") {
      for (const Span group : pieces_of({open + 1, after(open) - 1}, ";"))
        declare(group, false, Home::parameter);
    }
    next_ = head.end + 1;
    ++depth_;
    const std::size_t bodies = outline_.bodies.size();
    if (at(next_) != "forward") read_routine();
    --depth_;
    add_function(
        {code_.text_between(head.first + 1, head.first + 1),
         {head.first, next_},
         outline_.bodies.size() > bodies ? outline_.bodies.back().first : SourceCode::kNowhere,
         {std::min(find(head, ":") + 1, head.end), head.end}});
    close_scope(earlier, next_);
  }

  /// Reads a declaration such as `a, b: integer` or `n = 5`.
  void declare(Span span, bool is_constant, Home home) {
    if (is_at(span.first, "var const out")) ++span.first;
    const std::size_t names_end = find(span, ": =");
    const std::size_t equals = find(span, "=");
    const Span type = names_end < equals ? Span{names_end + 1, equals} : Span{};
    int dimensions = 0;
    for (std::size_t token = type.first; token < type.end; ++token)
      dimensions += is_at(token, "array ,") ? 1 : 0;
    mark_code({equals + 1, span.end});
    const Variable::Type found = type.end > 0 || equals + 1 >= size_ ||
                                         code_.tokens()[equals + 1].kind != Token::Kind::number
                                     ? type_of(type)
                                     : Variable::Type::integer;
    for (std::size_t name = span.first; name < names_end; name += 2) {
      outline_.variables.push_back({std::string(at(name)),
                                    code_.text_between(type.first, type.end - 1), found, dimensions,
                                    name, SourceCode::kNowhere, is_constant, type});
      outline_.variables.back().home = home;
    }
  }

  std::size_t end_of_simple() const {
    return find({next_, size_}, "; end else until except finally");
  }

  /// Moves past the word, and gives what came before it.
  Span take_until(std::string_view word) {
    const Span span{next_ + 1, find({next_ + 1, size_}, word)};
    mark_code(span);
    next_ = span.end + 1;
    return span;
  }

  void add_body(Statement& statement) {
    if (end_of_simple() > next_) statement.inside.push_back(read_statement());
  }

  /// Reads statements up to `end` or `until`. In a `case`, each of them has labels before it.
  void read_list(Statement& block, bool has_labels) {
    while (next_ < size_ && !is_at(next_, "end until")) {
      if (at(next_) == "else") has_labels = false;
      if (end_of_simple() == next_) {
        ++next_;
        continue;
      }
      if (has_labels) next_ = find({next_, size_}, ":") + 1;
      add_body(block);
    }
  }

  Statement read_statement() {
    Statement statement{Kind::other, next_, next_};
    const std::string_view word = ++depth_ > kDeepest ? "" : at(next_);
    if (is_one_of(word, {"begin", "try", "case"})) {
      if (word == "begin") statement = {Kind::block, next_, next_, {}, true};
      if (word == "case") next_ = take_until("of").end;
      ++next_;
      read_list(statement, word == "case");
      ++next_;
    } else if (word == "repeat") {
      statement.kind = Kind::loop;
      Statement body{Kind::block, ++next_, next_};
      read_list(body, false);
      if (!body.inside.empty())
        statement.inside = {{Kind::block, body.first, body.inside.back().last, body.inside}};
      const std::size_t condition = ++next_;
      add_condition({condition, next_ = end_of_simple()});
    } else if (is_one_of(word, {"if", "while", "for", "with"})) {
      read_compound(statement);
    } else {
      statement.kind = Kind::simple;
      mark_code({statement.first, next_ = end_of_simple()});
    }
    --depth_;
    statement.last = std::min(next_, size_) - 1;
    if (statement.kind == Kind::loop) add_loop({statement.first, next_});
    return statement;
  }

  void read_compound(Statement& statement) {
    const std::string_view word = at(next_);
    if (word != "with") statement.kind = word == "if" ? Kind::branch : Kind::loop;
    const Span head = take_until(word == "if" ? "then" : "do");
    if (word == "if" || word == "while") add_condition(head);
    add_body(statement);
    if (word != "if" || at(next_) != "else") return;
    ++next_;
    add_body(statement);
  }

  std::size_t next_ = 0;
};

}  // namespace

Outline outline_of_keywords(const SourceCode& code) {
  return KeywordOutliner(code).read();
}

}  // namespace plegma
