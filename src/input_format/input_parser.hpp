// Reads `input`: the lines of an input, and the names of their values.
#pragma once

#include "input_format/formula_parser.hpp"

namespace plegma::input_format {

class InputParser {
 public:
  explicit InputParser(const Passage& passage) : lines_(token_lines(passage)) {
    format_.input_text = passage.text;
    if (lines_.empty()) {
      TokenLine{{}, passage.file, passage.line}.fail(
          passage.column, say({"expected the lines of an input, such as `N` and `A[N]`",
                               "αναμένονταν οι γραμμές μιας εισόδου, όπως `N` και `A[N]`"}));
    }
  }

  Format parse() && {
    format_.blocks = blocks_from(0);
    return std::move(format_);
  }

 private:
  static bool is_word(const Token& token, std::string_view word) {
    return token.kind == Token::Kind::name && token.text == word;
  }

  /// The lines that follow, as long as they are indented past this column.
  std::vector<Block> blocks_from(std::size_t outer_column) {
    std::vector<Block> blocks;
    const auto column = [&] {
      return next_ < lines_.size() ? lines_[next_].tokens.front().column : 0;
    };
    for (const std::size_t first = column(); column() > outer_column;) {
      FormulaParser line(format_, lines_[next_]);
      if (column() != first) {
        line.fail(line.peek(), say({"this line is not indented like the one above it",
                                    "αυτή η γραμμή δεν έχει την ίδια εσοχή με την προηγούμενη"}));
      }
      ++next_;
      blocks.push_back(block(line, first));
    }
    return blocks;
  }

  Block block(FormulaParser& line, std::size_t column) {
    if (is_word(line.peek(), "repeat")) return repeat(line, column);
    const bool has_choice = [&] {
      std::size_t ahead = 0;
      while (line.peek(ahead).kind != Token::Kind::end && !line.peek(ahead).is("|")) ++ahead;
      return line.peek(ahead).is("|");
    }();
    return has_choice ? choice(line) : items(line);
  }

  Block repeat(FormulaParser& line, std::size_t column) {
    line.next();
    std::optional<Expression> count;
    std::vector<std::string> end_mark;
    if (!is_word(line.peek(), "until")) {
      count = count_in(line);
    } else if (line.next(); is_word(line.peek(), "end")) {
      line.next();
    } else {
      while (std::optional<std::string> word = line.literal()) end_mark.push_back(std::move(*word));
      if (end_mark.empty() || end_mark.front().empty()) {
        line.refuse(
            say({"`end`, or a last line such as 0 0", "`end` ή τελευταία γραμμή όπως 0 0"}));
      }
    }
    line.expect(":");
    Block repeated{Block::Kind::repeat, {}, open_loop(line, std::move(count))};
    format_.loops[repeated.loop].end_mark = std::move(end_mark);
    repeated.body = line.is_at_end() ? blocks_from(column) : std::vector{block(line, column)};
    if (repeated.body.empty()) {
      line.refuse(say({"what is repeated, here or in indented lines below",
                       "αυτό που επαναλαμβάνεται, εδώ ή σε γραμμές με εσοχή παρακάτω"}));
    }
    close_loop();
    return repeated;
  }

  Block choice(FormulaParser& line) {
    Block commands{Block::Kind::choice};
    do {
      const Token& start = line.peek();
      alternative_ = alternatives_++;
      Block command = items(line);
      const auto starts_alike = [&](const Block& other) {
        return other.items.front().literal == command.items.front().literal;
      };
      if (command.items.empty() || command.items.front().literal.empty() ||
          std::any_of(commands.body.begin(), commands.body.end(), starts_alike)) {
        line.fail(start,
                  say({R"(each command starts with a word of its own, as in "add" X | "sum")",
                       R"(κάθε εντολή αρχίζει με δική της λέξη, όπως "add" X | "sum")"}));
      }
      commands.body.push_back(std::move(command));
    } while (line.take("|"));
    alternative_ = kNone;
    return commands;
  }

  Block items(FormulaParser& line) {
    Block made;
    while (!line.is_at_end() && !line.peek().is("|")) {
      if (std::optional<std::string> word = line.literal()) {
        if (!word->empty()) made.items.push_back({std::move(*word)});
      } else if (line.peek().kind == Token::Kind::name) {
        made.items.push_back(value_or_list(line));
      } else {
        line.refuse(
            say({"a name such as N, or a list such as A[N]", "όνομα όπως N ή λίστα όπως A[N]"}));
      }
      line.take(",");
    }
    return made;
  }

  Item value_or_list(FormulaParser& line) {
    const Token& token = line.next();
    const std::string name = declared_name(token);
    if (visible_variable(format_, name, here()) != kNone) {
      line.fail(token, say({"the name {0} is taken; choose another",
                            "το όνομα {0} χρησιμοποιείται ήδη· διάλεξε άλλο"},
                           name));
    }
    if (!line.take("[")) return {{}, declare(line, name, Variable::Kind::number)};
    const LoopId list =
        open_loop(line, line.peek().is("]") ? std::nullopt : std::optional(count_in(line)));
    format_.loops[list].is_list = true;
    line.expect("]");
    if (line.peek().is("[")) {
      line.fail(token,
                say({"write a table as `repeat N: A[M]`", "γράψε τον πίνακα ως `repeat N: A[M]`"}));
    }
    const VariableId id = declare(line, name, Variable::Kind::number);
    close_loop();
    return {{}, id, list};
  }

  Viewpoint here() const {
    return {loop_, alternative_, static_cast<VariableId>(format_.variables.size()) - 1};
  }

  Expression count_in(FormulaParser& line) const {
    const Token& start = line.peek();
    Expression count = line.formula();
    bool is_known = !has_sum(count);
    for_each_variable(count, [&](Expression& leaf) {
      leaf.variable = visible_variable(format_, leaf.name, here());
      is_known = is_known && leaf.variable != kNone;
    });
    if (is_known) return count;
    line.fail(start, say({"{0} has no single value here, so it cannot be a count",
                          "το {0} δεν έχει μία μόνο τιμή εδώ, οπότε δεν μπορεί να είναι πλήθος"},
                         count.text));
  }

  VariableId declare(const FormulaParser& line, std::string name, Variable::Kind kind) {
    constexpr std::size_t kMostVariables = 200;
    if (format_.variables.size() == kMostVariables)
      line.fail(line.peek(), say({"the format is too long", "η μορφή είναι υπερβολικά μεγάλη"}));
    const auto id = static_cast<VariableId>(format_.variables.size());
    format_.variables.push_back({std::move(name), kind, loop_, alternative_});
    if (format_.variables.back().is_written()) format_.loops[loop_].variables.push_back(id);
    return id;
  }

  /// With no count, the loop is open. Its count variable then comes just before its row number.
  LoopId open_loop(const FormulaParser& line, std::optional<Expression> count) {
    Loop loop{loop_};
    if (count) loop.count = std::move(*count);
    if (!count) loop.open_count = declare(line, "", Variable::Kind::count);
    loop_ = static_cast<LoopId>(format_.loops.size());
    format_.loops.push_back(std::move(loop));
    const VariableId row = declare(line, std::string(kRowName), Variable::Kind::row);
    format_.loops[loop_].row = row;
    return loop_;
  }

  /// An open loop's count is named after its first value.
  void close_loop() {
    Loop& loop = format_.loops[loop_];
    loop_ = loop.parent;
    if (loop.open_count == kNone) return;
    const auto first = std::find_if(format_.variables.begin() + loop.row, format_.variables.end(),
                                    [](const Variable& each) { return each.is_written(); });
    const std::string name = "count(" + (first == format_.variables.end() ? "" : first->name) + ")";
    format_.variables[loop.open_count].name = name;
    loop.count = {Op::variable, 0, name, name, loop.open_count};
  }

  std::vector<TokenLine> lines_;
  std::size_t next_ = 0;
  Format format_;
  LoopId loop_ = kWholeInput;
  int alternative_ = kNone;
  int alternatives_ = 0;
};

/// Throws InputError, with the line and the column.
inline Format parse_input(const Passage& passage) {
  return InputParser(passage).parse();
}

}  // namespace plegma::input_format
