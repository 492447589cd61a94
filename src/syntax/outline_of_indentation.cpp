// The outline of a source in Python.
#include "syntax/outliner.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

class IndentOutliner : Outliner {
 public:
  using Outliner::Outliner;

  Outline read() && {
    if (size_ > 0) outline_.bodies.push_back(read_block(0));
    return std::move(outline_);
  }

 private:
  const Token& token_at(std::size_t token) const { return code_.tokens()[token]; }

  /// The token after the logical line that starts here. Such a line continues inside brackets, and
  /// after a backslash.
  std::size_t end_of_line(std::size_t token) const {
    do {
      token = after(token);
    } while (token < size_ &&
             (token_at(token).line == token_at(token - 1).line || at(token - 1) == "\\"));
    return token;
  }

  /// Reads the statements that are indented further than `outer_column`.
  Statement read_block(int outer_column) {
    Statement block{Kind::block, next_, next_};
    while (next_ < size_ && token_at(next_).column > outer_column)
      block.last = block.inside.emplace_back(read_statement()).last;
    return block;
  }

  Statement read_statement() {
    const Span line{next_, end_of_line(next_)};
    const std::size_t colon = find(line, ":");
    if (colon == line.end || depth_ == kDeepest ||
        !is_at(next_, "if elif else for while def class try except finally with"))
      return read_simple(line);

    const std::size_t earlier = outline_.variables.size();
    const std::size_t outer_scope = scope_;
    Statement statement{is_at(next_, "if elif") ? Kind::branch : Kind::other, next_, colon};
    if (is_at(next_, "for while")) statement.kind = Kind::loop;
    if (at(next_) == "def") {
      scope_ = next_;
      for (const Span parameter : code_.arguments_at(next_ + 2)) add_variable(parameter.first);
    } else if (at(next_) != "class") {
      read_code({next_, colon});
    }
    if (is_at(next_, "if elif while")) add_condition({next_ + 1, colon});

    ++depth_;
    add_body(statement, colon, line.end);
    if (statement.kind == Kind::branch && is_at(next_, "elif else") &&
        token_at(next_).column == token_at(line.first).column) {
      if (at(next_) == "elif") {
        statement.inside.push_back(read_statement());
      } else {
        add_body(statement, next_ + 1, end_of_line(next_));
      }
    }
    --depth_;
    statement.last = std::min(next_, size_) - 1;
    if (statement.kind == Kind::loop) add_loop({line.first, next_});
    if (at(line.first) == "def") {
      add_function({std::string(at(line.first + 1)), {line.first, next_}});
      close_scope(earlier, next_);
    }
    scope_ = outer_scope;
    return statement;
  }

  void add_body(Statement& statement, std::size_t colon, std::size_t line_end) {
    next_ = std::min(colon + 1, line_end);
    if (next_ < line_end) {
      statement.inside.push_back(read_simple({next_, line_end}));
    } else if (Statement block = read_block(token_at(statement.first).column);
               !block.inside.empty()) {
      statement.inside.push_back(std::move(block));
    }
  }

  Statement read_simple(Span line) {
    next_ = line.end;
    if (is_at(line.first, "import from global nonlocal @"))
      return {Kind::declaration, line.first, line.end - 1};
    const std::vector<Span> sides = pieces_of(line, "=");
    for (const Span side : std::span(sides).first(sides.size() - 1)) {
      for (const Span target : pieces_of(side, ",")) {
        if (target.end == target.first + 1) add_variable(target.first);
      }
    }
    read_code(line);
    return {Kind::simple, line.first, line.end - 1};
  }

  void add_comprehensions(Span span) {
    for (std::size_t open = span.first; open < span.end; ++open) {
      const Span inside{open + 1, after(open) - 1};
      if (find(inside, "for") < inside.end) add_loop({open, after(open)});
    }
  }

  void read_code(Span span) {
    mark_code(span);
    add_comprehensions(span);
    for (bool is_target = false; span.first < span.end; ++span.first) {
      is_target = (is_target && at(span.first) != "in") || at(span.first - 1) == "for";
      if (!is_target) continue;
      add_variable(span.first);
      mark_code({span.first, span.first + 1}, false);
    }
  }

  /// Adds the variable at this token. Python declares no type, so it is taken for a number unless
  /// it is ever used as a container.
  void add_variable(std::size_t token) {
    if (!code_.is_word(token) || any_in(outline_.variables, [&](const Variable& each) {
          return each.token == scope_ && each.name == at(token);
        }))
      return;
    bool is_container = false;
    for (std::size_t use = scope_; use < size_ && !is_container; ++use) {
      is_container = at(use) == at(token) &&
                     (is_at(use + 1, "[ .") || at(use - 2) == "len" || at(use - 1) == "in" ||
                      (at(use + 1) == "=" && is_at(use + 2, "[ { list set dict deque sorted")));
    }
    outline_.variables.push_back(
        {std::string(at(token)), "", Variable::Type::integer, is_container ? 1 : 0, scope_});
  }

  std::size_t next_ = 0;
  std::size_t scope_ = 0;  // where the function starts
};

}  // namespace

Outline outline_of_indentation(const SourceCode& code) {
  return IndentOutliner(code).read();
}

}  // namespace plegma
