// Reads an input by its format, and finds the first thing in it that is not legal.
#pragma once

#include <functional>

#include "input_format/checks.hpp"
#include "input_format/traits.hpp"
#include "input_format/units.hpp"
#include "model/lines.hpp"
#include "util/lookup.hpp"

namespace plegma::input_format {

struct Violation {
  std::size_t offset;
  Text cause;
};

/// Hears of an input's parts as they are read. Each text is a view into the input.
struct Listener {
  std::function<void(VariableId, const Cell&)> on_value{};
  /// At the end of one run of a loop.
  std::function<void(LoopId, const std::vector<std::string_view>& rows)> on_loop{};
};

class Reader {
 public:
  /// A forgiving reader takes any spaces, empty lines, CR LF and leading zeros.
  Reader(const Format& format, std::string_view input, Formatting formatting,
         const Listener& listener)
      : format_(format),
        input_(input),
        is_exact_(formatting == Formatting::exact),
        listener_(listener) {
    for (const Loop& loop : format.loops) {
      for (const VariableId id : loop.parallel) states_[id].is_kept = true;
      for (const Trait& trait : loop.traits) {
        for (const VariableId id : trait.variables) states_[id].is_kept = true;
      }
    }
    for (std::size_t id = 0; id < states_.size(); ++id) {
      for (const std::string& letter : format.variables[id].letters)
        states_[id].has_byte.at(static_cast<unsigned char>(letter[0])) = letter.size() == 1;
    }
  }

  /// Throws Violation.
  void read() {
    start_loop(format_.loops[kWholeInput], 1);
    read_blocks(format_.blocks);
    end_loop(format_.loops[kWholeInput]);
    if (!is_exact_) skip(true);
    if (at_ < input_.size()) refuse(say({"the end of the input", "το τέλος της εισόδου"}));
  }

 private:
  struct State {
    bool is_kept = false;              // in its column
    std::array<bool, 256> has_byte{};  // as a letter
    std::vector<Number> sums{};        // for each of its totals
  };

  static bool is_gap(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

  void skip(bool line_ends) {
    while (at_ < input_.size() && (is_gap(input_[at_]) || (line_ends && input_[at_] == '\n')))
      ++at_;
  }

  std::string_view word_here() const {
    std::size_t end = at_;
    while (end < input_.size() &&
           (input_[end] > ' ' || (!is_gap(input_[end]) && input_[end] != '\n')))
      ++end;
    return input_.substr(at_, end - at_);
  }

  std::size_t offset_of(std::string_view part) const { return part.data() - input_.data(); }

  [[noreturn]] static void fail(std::size_t offset, Text cause) {
    // NOLINTNEXTLINE(bugprone-std-exception-baseclass): it never leaves this file
    throw Violation{offset, std::move(cause)};
  }

  [[noreturn]] void refuse(const Text& expected) const {
    const std::string_view word = word_here();
    Text found = to_text(quote(word.empty() ? input_.substr(at_, 1) : word));
    if (at_ == input_.size()) {
      found = say({"the end of the input", "το τέλος της εισόδου"});
    } else if (input_[at_] == '\n') {
      found = say({"the end of the line", "το τέλος της γραμμής"});
    }
    fail(at_,
         say({"expected {0}, found {1}", "αναμενόταν {0}, αλλά βρέθηκε {1}"}, expected, found));
  }

  /// Moves to the next word of the line, and returns it. It is empty if there is none.
  std::string_view next_word() {
    if (!is_exact_) skip(!is_in_line_);
    if (is_exact_ && is_in_line_) {
      if (at_ == input_.size() || input_[at_] != ' ') return {};
      ++at_;
    }
    return word_here();
  }

  std::string_view peek_word() {
    const std::size_t start = at_;
    const std::string_view word = next_word();
    at_ = start;
    return word;
  }

  void pass(std::string_view word) {
    at_ += word.size();
    is_in_line_ = true;
  }

  bool take_literal(const std::string& literal) {
    if (next_word() != literal) return false;
    pass(literal);
    return true;
  }

  bool take_line_end() {
    if (!is_exact_ && !is_in_line_) return true;
    if (!is_exact_) skip(false);
    if (at_ == input_.size() ? is_exact_ : input_[at_] != '\n') return false;
    at_ = std::min(at_ + 1, input_.size());
    is_in_line_ = false;
    return true;
  }

  void read_blocks(const std::vector<Block>& blocks) {
    for (const Block& block : blocks) {
      if (block.kind == Block::Kind::line) read_line(block);
      if (block.kind == Block::Kind::choice) read_line(chosen_line(block));
      if (block.kind != Block::Kind::repeat) continue;
      const Loop& loop = format_.loops[block.loop];
      read_loop(
          block.loop, [&] { return take_end_of(loop); }, [&] { read_blocks(block.body); });
    }
  }

  const Block& chosen_line(const Block& choice) {
    const std::string_view word = peek_word();
    for (const Block& line : choice.body) {
      if (word == line.items.front().literal) return line;
    }
    std::string keywords;
    for (const Block& line : choice.body)
      keywords += (keywords.empty() ? "" : " | ") + quote(line.items.front().literal);
    next_word();
    refuse(to_text(keywords));
  }

  void read_line(const Block& line) {
    for (const Item& item : line.items) {
      if (item.list != kNone) {
        read_loop(
            item.list, [&] { return peek_word().empty(); }, [&] { read_value(item.variable); });
      } else if (item.variable != kNone) {
        read_value(item.variable);
      } else if (!take_literal(item.literal)) {
        refuse(to_text(quote(item.literal)));
      }
    }
    if (take_line_end()) return;
    if (!peek_word().empty()) next_word();
    refuse(say({"the end of the line", "το τέλος της γραμμής"}));
  }

  /// Whether an open repetition ends here. If it ends with a mark, that is read.
  bool take_end_of(const Loop& loop) {
    if (!is_exact_) skip(true);
    if (loop.end_mark.empty()) return at_ == input_.size();
    const std::size_t start = at_;
    std::string mark;
    if (std::all_of(loop.end_mark.begin(), loop.end_mark.end(),
                    [&](const std::string& word) { return take_literal(word); }) &&
        take_line_end())
      return true;
    at_ = start;
    is_in_line_ = false;
    if (at_ < input_.size()) return false;
    for (const std::string& word : loop.end_mark) mark += (mark.empty() ? "" : " ") + word;
    refuse(to_text(quote(mark)));
  }

  template <class HasEnded, class ReadRow>
  void read_loop(LoopId id, HasEnded has_ended, ReadRow read_row) {
    const Loop& loop = format_.loops[id];
    const bool is_open = loop.open_count != kNone;
    const Number stated = is_open ? 0 : evaluate(loop.count, values_);
    const auto refuse_count = [&] {
      fail(at_, say({"{0} cannot be a count here{1}", "το {0} δεν μπορεί να είναι πλήθος εδώ{1}"},
                    loop.count.text, values_in(loop.count, {})));
    };
    if (!(stated >= 0)) refuse_count();
    const auto count = static_cast<std::int64_t>(std::min<Number>(stated, input_.size() + 2));
    if (count != stated && stated <= input_.size()) refuse_count();
    start_loop(loop, count);
    std::vector<std::string_view> rows;
    std::int64_t done = 0;
    for (; is_open ? !has_ended() : done < count; ++done) {
      // Only rows that read nothing could go on for longer.
      if (done > static_cast<std::int64_t>(input_.size())) refuse_count();
      const std::size_t start = at_;
      values_.units[loop.row] = done + 1;
      for (const VariableId other : loop.parallel)
        values_.units[other] = columns_[other][done].units;
      read_row();
      if (listener_.on_loop) rows.push_back(input_.substr(start, at_ - start));
    }
    if (is_open) set(loop.open_count, {done, input_.substr(last_word_, 0)});
    end_loop(loop);
    if (listener_.on_loop) listener_.on_loop(id, rows);
  }

  void start_loop(const Loop& loop, std::size_t rows) {
    for (const VariableId id : loop.variables) {
      columns_[id].clear();
      if (states_[id].is_kept) columns_[id].reserve(rows);
      states_[id].sums.assign(format_.variables[id].totals.size(), 0);
    }
  }

  void end_loop(const Loop& loop) const {
    for (const VariableId id : loop.variables) {
      const std::vector<Total>& totals = format_.variables[id].totals;
      for (std::size_t index = 0; index < totals.size(); ++index) {
        const Number sum = states_[id].sums[index];
        if (totals[index].holds_for(sum, values_)) continue;
        fail(last_word_,
             say({"{0} does not hold: the sum is {1}", "δεν ισχύει {0}: το άθροισμα είναι {1}"},
                 totals[index].comparison.text(), text_of(sum, id)));
      }
    }
    for (const Trait& trait : loop.traits) {
      const std::optional<Breach> breach = TraitChecker(format_, trait, columns_, values_).check();
      if (!breach) continue;
      const Column& column = columns_[trait.variables.front()];
      fail(breach->row < column.size() ? offset_of(column[breach->row].text) : last_word_,
           say({"{0} does not hold: {1}", "δεν ισχύει {0}: {1}"}, printable(trait.text),
               breach->cause));
    }
  }

  void read_value(VariableId id) {
    const Variable& variable = format_.variables[id];
    const std::string_view word = next_word();
    if (word.empty()) refuse(to_text(variable.name));
    const Cell cell{
        variable.kind == Variable::Kind::word ? length_of(word, id) : number_in(word, variable),
        word};
    last_word_ = at_;
    pass(word);
    if (states_[id].is_kept) columns_[id].push_back(cell);
    set(id, cell);
    for (std::size_t index = 0; index < variable.totals.size(); ++index)
      states_[id].sums[index] += evaluate(variable.totals[index].term(), values_);
  }

  void set(VariableId id, const Cell& cell) {
    values_.units[id] = cell.units;
    if (const Comparison* const broken = checks_.first_broken(id, values_)) refuse(*broken, cell);
    if (listener_.on_value) listener_.on_value(id, cell);
  }

  [[noreturn]] void refuse(const Comparison& broken, const Cell& cell) const {
    fail(offset_of(cell.text), say({"{0} does not hold{1}", "δεν ισχύει {0}{1}"}, broken.text(),
                                   values_in(broken.left, broken.right)));
  }

  std::int64_t number_in(std::string_view word, const Variable& variable) const {
    const std::optional<std::int64_t> units = parse_units(word, variable.decimals);
    const std::string_view digits = word.substr(word[0] == '-' ? 1 : 0);
    const bool is_plain = units && (word[0] != '-' || *units != 0) &&
                          (digits.size() == 1 || digits[0] != '0' || digits[1] == '.');
    if (units && (is_plain || !is_exact_)) return *units;
    refuse_number(variable);
  }

  [[noreturn]] void refuse_number(const Variable& variable) const {
    if (variable.decimals > 0) {
      refuse(say({"{0}, a number with up to {1} decimals", "το {0}, αριθμός με έως {1} δεκαδικά"},
                 variable.name, variable.decimals));
    }
    refuse(say({"{0}, a whole number", "το {0}, ακέραιος αριθμός"}, variable.name));
  }

  std::int64_t length_of(std::string_view word, VariableId id) const {
    const Variable& variable = format_.variables[id];
    const auto refuse_word = [&](std::size_t at, std::string_view part) {
      fail(at_ + at, say({"{0} does not allow {1}", "το {0} δεν επιτρέπει το {1}"},
                         printable(variable.declaration), quote(part)));
    };
    if (!variable.choices.empty() && count_in(variable.choices, word) == 0) refuse_word(0, word);
    std::int64_t length = 0;
    for (std::size_t at = 0; at < word.size(); ++length) {
      if (states_[id].has_byte[static_cast<unsigned char>(word[at])]) {
        ++at;
        continue;
      }
      const std::string_view letter = word.substr(at, character_at(word, at).bytes);
      if (!variable.letters.empty() && count_in(variable.letters, letter) == 0)
        refuse_word(at, letter);
      at += letter.size();
    }
    return length;
  }

  std::string text_of(Number value, VariableId id) const {
    constexpr Number kLargest = 9.2e18L;
    const Number units = std::round(value * raised(10, format_.variables[id].decimals));
    if (std::fabs(units) < kLargest)
      return units_text(static_cast<std::int64_t>(units), format_.variables[id].decimals);
    return units < 0 ? "< -9*10^18" : "> 9*10^18";
  }

  /// ": K = 7, N = 5"
  std::string values_in(const Expression& first, const Expression& second) const {
    std::string text;
    std::vector<VariableId> seen;
    for (const Expression* side : {&first, &second}) {
      for_each_variable(*side, [&](const Expression& leaf) {
        if (count_in(seen, leaf.variable) > 0) return;
        seen.push_back(leaf.variable);
        text += (text.empty() ? ": " : ", ") + leaf.text + " = " +
                text_of(values_[leaf.variable], leaf.variable);
      });
    }
    return text;
  }

  const Format& format_;
  const std::string_view input_;
  const bool is_exact_;
  const Listener& listener_;
  std::size_t at_ = 0;
  std::size_t last_word_ = 0;  // its offset
  bool is_in_line_ = false;    // a word of this line has been read
  const Checks checks_{format_};
  Values values_ = values_for(format_);
  std::vector<State> states_ = std::vector<State>(format_.variables.size());
  std::vector<Column> columns_ = std::vector<Column>(format_.variables.size());
};

/// Nothing if the input is legal.
inline std::optional<Violation> first_violation(const Format& format, std::string_view input,
                                                Formatting formatting = Formatting::forgiving,
                                                const Listener& listener = {}) {
  try {
    Reader(format, input, formatting, listener).read();
    return std::nullopt;
  } catch (Violation& violation) {
    return std::move(violation);
  }
}

}  // namespace plegma::input_format
