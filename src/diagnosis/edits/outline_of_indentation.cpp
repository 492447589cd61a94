// The outline of a source in Python.
#include "diagnosis/edits/outliner.hpp"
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
  const Token& token(std::size_t place) const { return code_.tokens()[place]; }

  /// A line goes on inside brackets, and after a backslash.
  std::size_t end_of_line(std::size_t place) const {
    do {
      place = after(place);
    } while (place < size_ &&
             (token(place).line == token(place - 1).line || at(place - 1) == "\\"));
    return place;
  }

  /// All the statements that are indented further than this.
  Statement read_block(int outer_column) {
    Statement block{Kind::block, place_, place_};
    while (place_ < size_ && token(place_).column > outer_column)
      block.last = block.inside.emplace_back(read_statement()).last;
    return block;
  }

  Statement read_statement() {
    const Span line{place_, end_of_line(place_)};
    const std::size_t colon = find(line, ":");
    if (colon == line.end || depth_ == kDeepest ||
        !is_at(place_, "if elif else for while def class try except finally with"))
      return read_simple(line);

    const std::size_t earlier = outline_.variables.size();
    const std::size_t outer_scope = scope_;
    Statement statement{is_at(place_, "if elif") ? Kind::branch : Kind::other, place_, colon};
    if (is_at(place_, "for while")) statement.kind = Kind::loop;
    if (at(place_) == "def") {
      scope_ = place_;
      for (const Span parameter : pieces_of({place_ + 3, after(place_ + 2) - 1}, ","))
        add_variable(parameter.first);
    } else if (at(place_) != "class") {
      read_code({place_, colon});
    }
    if (is_at(place_, "if elif while")) add_condition({place_ + 1, colon});

    ++depth_;
    add_body(statement, colon, line.end);
    if (statement.kind == Kind::branch && is_at(place_, "elif else") &&
        token(place_).column == token(line.first).column) {
      if (at(place_) == "elif") {
        statement.inside.push_back(read_statement());
      } else {
        add_body(statement, place_ + 1, end_of_line(place_));
      }
    }
    --depth_;
    statement.last = std::min(place_, size_) - 1;
    if (at(line.first) == "def") close_scope(earlier, place_);
    scope_ = outer_scope;
    return statement;
  }

  void add_body(Statement& statement, std::size_t colon, std::size_t line_end) {
    place_ = std::min(colon + 1, line_end);
    if (place_ < line_end) {
      statement.inside.push_back(read_simple({place_, line_end}));
    } else if (Statement block = read_block(token(statement.first).column); !block.inside.empty()) {
      statement.inside.push_back(std::move(block));
    }
  }

  Statement read_simple(Span line) {
    place_ = line.end;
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

  void read_code(Span span) {
    mark_code(span);
    for (bool is_target = false; span.first < span.end; ++span.first) {
      is_target = (is_target && at(span.first) != "in") || at(span.first - 1) == "for";
      if (!is_target) continue;
      add_variable(span.first);
      mark_code({span.first, span.first + 1}, false);
    }
  }

  /// It has no declared type, so it is a number unless it is ever used as a container.
  void add_variable(std::size_t place) {
    if (!code_.is_word(place) || any_in(outline_.variables, [&](const Variable& each) {
          return each.place == scope_ && each.name == at(place);
        }))
      return;
    bool is_container = false;
    for (std::size_t use = scope_; use < size_ && !is_container; ++use) {
      is_container = at(use) == at(place) &&
                     (is_at(use + 1, "[ .") || at(use - 2) == "len" || at(use - 1) == "in" ||
                      (at(use + 1) == "=" && is_at(use + 2, "[ { list set dict deque sorted")));
    }
    outline_.variables.push_back(
        {std::string(at(place)), "", Variable::Sort::whole, is_container ? 1 : 0, scope_});
  }

  std::size_t place_ = 0;
  std::size_t scope_ = 0;  // where the function starts
};

}  // namespace

Outline outline_of_indentation(const SourceCode& code) {
  return IndentOutliner(code).read();
}

}  // namespace plegma
