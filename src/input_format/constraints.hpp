// Adds `constraints` to a format. They may come in any order, so they are taken in three rounds:
// what kind of value each variable is, then the comparisons, and then the traits, which need the
// bounds that the comparisons give.
#pragma once

#include "input_format/clauses.hpp"
#include "util/lookup.hpp"

namespace plegma::input_format {

/// An overriding bound takes the place of a guessed or a constant one on the same side.
enum class Standing { stated, guessed, overriding };

/// "a-cx" gives a, b, c and x. A dash that joins no two letters or digits stands for itself.
inline std::vector<std::string> letters_in(const std::vector<std::string>& texts) {
  std::vector<std::string> letters;
  const auto add = [&](const std::string& letter) {
    if (count_in(letters, letter) == 0) letters.push_back(letter);
  };
  const auto is_range = [](char32_t first, char32_t last) {
    return first < last &&
           any_in(std::array{U"09", U"az", U"AZ", U"αω", U"ΑΩ"},
                  [&](const char32_t* ends) { return first >= ends[0] && last <= ends[1]; });
  };
  const auto add_code = [&](char32_t code) {
    constexpr char32_t kNoLetter = U'Ρ' + 1;  // the place of a capital final sigma
    if (code < 0x80) return add({static_cast<char>(code)});
    if (code != kNoLetter)
      add({static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))});
  };
  for (const std::string& text : texts) {
    for (std::size_t at = 0; at < text.size(); at += character_at(text, at).bytes) {
      const Character first = character_at(text, at);
      const std::size_t dash = at + first.bytes;
      if (dash + 1 < text.size() && text[dash] == '-' &&
          is_range(first.code, character_at(text, dash + 1).code)) {
        at = dash + 1;
        for (char32_t code = first.code; code < character_at(text, at).code; ++code) add_code(code);
      }
      add(text.substr(at, character_at(text, at).bytes));
    }
  }
  return letters;
}

inline std::string in_quotes(const std::string& word) {
  const char* const mark = word.find('"') == std::string::npos ? "\"" : "'";
  return mark + word + mark;
}

class ConstraintAdder {
 public:
  ConstraintAdder(Format& format, Standing standing) : format_(format), standing_(standing) {}

  void add(const std::vector<Passage>& passages) {
    std::vector<std::pair<TokenLine, std::vector<Clause>>> lines;
    for (const Passage& passage : passages) {
      for (const TokenLine& line : token_lines(passage)) {
        const ClauseParser parser(format_, line);
        for (Variable& variable : format_.variables) {
          if (variable.is_written() && count_in(parser.measured_words(), variable.name) > 0)
            variable.kind = Variable::Kind::word;
        }
        lines.emplace_back(line, parser.clauses());
      }
      format_.constraints_text += passage.text + "\n";
    }
    const auto for_each_clause = [&](void (ConstraintAdder::*round)(const Clause&)) {
      for (const auto& [line, clauses] : lines) {
        for (const Clause& clause : clauses) {
          line_ = &line;
          column_ = clause.column;
          (this->*round)(clause);
        }
      }
    };
    for_each_clause(&ConstraintAdder::declare);
    if (standing_ == Standing::overriding) for_each_clause(&ConstraintAdder::drop_overridden);
    for_each_clause(&ConstraintAdder::add_comparisons);
    for_each_clause(&ConstraintAdder::add_trait);
  }

 private:
  using Kind = Trait::Kind;

  [[noreturn]] void fail(const Text& cause) const { line_->fail(column_, cause); }

  void require(bool is_met, const std::string& example) const {
    if (!is_met) fail(say({"expected something like {0}", "αναμενόταν κάτι όπως {0}"}, example));
  }

  static std::string text_of(const Clause& call) {
    std::string text;
    for (const Expression& each : call.terms.front()) text += ", " + each.text;
    for (const std::string& word : call.words)
      text += ", " + (call.function == "decimals" ? word : in_quotes(word));
    return call.function + "(" + text.substr(2) + ")";
  }

  void declare(const Clause& call) {
    const std::string& function = call.function;
    if (function != "letters" && function != "one_of" && function != "decimals") return;
    const bool has_words = !call.words.empty() && count_in(call.words, "") == 0;
    const bool is_real = function == "decimals";
    require(has_words && (!is_real || (call.words.size() == 1 && call.words[0].size() == 1 &&
                                       is_digit(call.words[0][0]))),
            is_real ? "decimals(X, 2)" : function + R"((S, "ab", "cd"))");
    for (Variable& variable : format_.variables) {
      if (!variable.is_written() ||
          find_by(call.terms.front(), &Expression::name, variable.name) == nullptr)
        continue;
      variable.kind = is_real ? Variable::Kind::number : Variable::Kind::word;
      variable.decimals = is_real ? call.words[0][0] - '0' : 0;
      variable.letters =
          letters_in(function == "letters" ? call.words : std::vector<std::string>());
      variable.choices = function == "one_of" ? call.words : std::vector<std::string>();
      variable.declaration = text_of(call);
      variable.is_declaration_guessed = standing_ == Standing::guessed;
    }
  }

  /// Gives the expression's variables their ids. False if one has no value at that point.
  bool bind(Expression& expression, VariableId last) const {
    const Viewpoint from = viewpoint_of(format_, last);
    if (expression.op == Op::variable) {
      VariableId& id = expression.variable = visible_variable(format_, expression.name, from);
      if (id == kNone) id = parallel_variable(format_, expression.name, from);
      return id != kNone;
    }
    for (Expression& operand : expression.operands) {
      if (!bind(operand, last)) return false;
    }
    // |S| is a word's length, which is the value that it has in a formula.
    if (expression.op == Op::absolute && is_word(expression.operands.front())) {
      expression = Expression(expression.operands.front());
      expression.text = "len(" + expression.name + ")";
    }
    return true;
  }

  bool is_word(const Expression& leaf) const {
    return leaf.op == Op::variable && format_.variables[leaf.variable].kind == Variable::Kind::word;
  }

  /// The clause's comparisons, each with the variable that it belongs to. A name that stands in
  /// several places of the input gives a comparison for each.
  std::vector<std::pair<VariableId, Comparison>> comparisons_in(const Clause& clause) const {
    std::vector<std::pair<VariableId, Comparison>> all;
    if (!clause.function.empty()) return all;
    require(!clause.signs.empty(), "1 <= N <= 100");
    for (const auto& [left, sign, right] : clause.links()) {
      Relation relation = sign.size() == 1 ? Relation::less : Relation::at_most;
      if (sign == "=" || sign == "!=") relation = sign == "=" ? Relation::equal : Relation::unequal;
      const bool is_swapped = sign.front() == '>';
      instantiate({is_swapped ? right : left, relation, is_swapped ? left : right,
                   standing_ == Standing::guessed},
                  all);
    }
    return all;
  }

  void instantiate(const Comparison& pattern,
                   std::vector<std::pair<VariableId, Comparison>>& all) const {
    const std::size_t before = all.size();
    for (VariableId id = 0; id < static_cast<VariableId>(format_.variables.size()); ++id) {
      Comparison bound = pattern;
      if (format_.variables[id].kind == Variable::Kind::row || !bind(bound.left, id) ||
          !bind(bound.right, id) || count_in(variables_in(bound.left, bound.right), id) == 0)
        continue;
      if (bound.left.op == Op::absolute && bound.relation <= Relation::at_most) {
        bound.left = Expression(bound.left.operands.front());
        Comparison lower = bound;
        lower.left = combine(Op::subtract, constant(0), bound.right, negated(bound.right.text));
        lower.right = bound.left;
        all.emplace_back(id, std::move(lower));
      }
      all.emplace_back(id, std::move(bound));
    }
    if (all.size() > before) return;
    fail(say({"{0} does not compare values that the input has at one point",
              "το {0} δεν συγκρίνει τιμές που υπάρχουν στο ίδιο σημείο της εισόδου"},
             pattern.text()));
  }

  static std::string negated(const std::string& text) {
    return text.find_first_of("+-") == std::string::npos ? "-" + text : "-(" + text + ")";
  }

  void drop_overridden(const Clause& clause) {
    for (const auto& [last, added] : comparisons_in(clause)) {
      for (const VariableId id : variables_in(added.left, added.right)) drop_bounds(id, added);
    }
  }

  void drop_bounds(VariableId id, const Comparison& added) {
    const auto is_overridden = [&](const Comparison& old) {
      const auto yields = [&](const Expression* was, const Expression* is) {
        return was != nullptr && is != nullptr &&
               (old.is_guess || (was->is_constant() && is->is_constant()));
      };
      return old.text() != added.text() &&
             (yields(old.lower_bound_of(id), added.lower_bound_of(id)) ||
              yields(old.upper_bound_of(id), added.upper_bound_of(id)));
    };
    Variable& variable = format_.variables[id];
    const bool was_permutation = any_in(variable.comparisons, [&](const Comparison& old) {
      return old.is_implied && is_overridden(old);
    });
    erase_where(variable.comparisons, is_overridden);
    erase_where(format_.loops[variable.loop].traits, [&](const Trait& trait) {
      return was_permutation && trait.variables == std::vector{id};
    });
  }

  template <class Items, class Predicate>
  static void erase_where(Items& items, Predicate matches) {
    items.erase(std::remove_if(items.begin(), items.end(), matches), items.end());
  }

  void add_comparisons(const Clause& clause) {
    for (auto& [id, comparison] : comparisons_in(clause)) {
      check_numbers(comparison);
      note_parallel_variables(id, comparison);
      Variable& variable = format_.variables[id];
      if (has_sum(comparison.left) || has_sum(comparison.right)) {
        variable.totals.push_back(total_of(comparison, variable.loop));
        continue;
      }
      const Expression* const low = comparison.lower_bound_of(id);
      const Expression* const high = comparison.upper_bound_of(id);
      comparison.is_soft = comparison.is_guess && comparison.relation != Relation::equal &&
                           ((high != nullptr && high->is_constant()) ||
                            (low != nullptr && low->is_constant() && low->constant < -1));
      const std::string text = comparison.text();
      erase_where(variable.comparisons, [&](const Comparison& old) { return old.text() == text; });
      variable.comparisons.push_back(std::move(comparison));
    }
  }

  void check_numbers(const Comparison& comparison) const {
    constexpr Number kPastSixtyFourBits = 9.3e18L;
    for (const VariableId id : variables_in(comparison.left, comparison.right)) {
      const Variable& variable = format_.variables[id];
      const Token* const unclear = find_by(line_->tokens, &Token::may_be_decimal, true);
      if (variable.decimals > 0 && unclear != nullptr) {
        line_->fail(unclear->column,
                    say({"{0} has decimals, so this point is unclear: write {1}, or add a 0 to it",
                         "το {0} έχει δεκαδικά, οπότε αυτή η τελεία είναι ασαφής: γράψε {1} ή "
                         "πρόσθεσε ένα 0 στο τέλος"},
                        variable.name, unclear->text));
      }
      const Expression* const high = comparison.upper_bound_of(id);
      if (high == nullptr || high->constant * raised(10, variable.decimals) < kPastSixtyFourBits)
        continue;
      fail(say({R"({0} does not fit in 64 bits; describe it as a word, with letters({0}, "0-9"))",
                R"(το {0} δεν χωρά σε 64 bit· περίγραψέ το ως λέξη, με letters({0}, "0-9"))"},
               variable.name));
    }
  }

  void note_parallel_variables(VariableId last, const Comparison& comparison) {
    const LoopId loop = format_.variables[last].loop;
    std::vector<VariableId>& parallel = format_.loops[loop].parallel;
    for (const VariableId id : variables_in(comparison.left, comparison.right)) {
      if (!format_.is_within(loop, format_.variables[id].loop) && count_in(parallel, id) == 0)
        parallel.push_back(id);
    }
  }

  Total total_of(const Comparison& comparison, LoopId loop) const {
    Total total{comparison};
    const bool is_plain = (comparison.left.op == Op::sum) != (comparison.right.op == Op::sum) &&
                          comparison.relation != Relation::unequal;
    require(is_plain && !has_sum(total.term()) && !has_sum(total.bound()), "sum(N) <= 2*10^5");
    if (loop == kWholeInput || !format_.is_fixed_in(total.bound(), loop)) {
      fail(say({"a sum is over a list or repeated lines, and its bound must come before them",
                "ένα άθροισμα αφορά λίστα ή επαναλαμβανόμενες γραμμές, και το όριό του πρέπει να "
                "προηγείται"}));
    }
    return total;
  }

  void add_trait(const Clause& call) {
    const auto index = std::find(kCalls.begin(), kCalls.end(), call.function) - kCalls.begin();
    if (call.function.empty() || index < 3) return;
    bool is_added = false;
    for (VariableId last = 0; last < static_cast<VariableId>(format_.variables.size()); ++last) {
      std::vector<VariableId> ids;
      for (const Expression& each : call.terms.front())
        ids.push_back(visible_variable(format_, each.name, viewpoint_of(format_, last)));
      const auto is_apart = [&](VariableId id) {
        return id == kNone || !format_.variables[id].is_written() ||
               format_.variables[id].loop != format_.variables[last].loop;
      };
      if (count_in(ids, last) != 1 || any_in(ids, is_apart)) continue;
      add_trait_of(call, {Kind::distinct, ids, text_of(call), standing_ == Standing::guessed});
      is_added = true;
    }
    if (is_added) return;
    fail(say({"{0} needs different values of one list or one repeated line",
              "το {0} χρειάζεται διαφορετικές τιμές μίας λίστας ή μίας επαναλαμβανόμενης γραμμής"},
             text_of(call)));
  }

  void add_trait_of(const Clause& call, Trait trait) {
    const std::string& function = call.function;
    const Variable& first = format_.variables[trait.variables.front()];
    const auto add = [&](Kind kind) {
      trait.kind = kind;
      format_.loops[first.loop].traits.push_back(trait);
    };
    if (function == "once") {
      trait.letters = letters_in(call.words);
      require(trait.variables.size() == 1 && !first.letters.empty() && !trait.letters.empty(),
              R"(letters(S, ".#AB"), once(S, "AB"))");
      return add(Kind::once);
    }
    const bool is_listed = first.loop != kWholeInput && call.words.empty();
    if (function == "distinct") {
      require(is_listed, "A[N], distinct(A)");
      return add(Kind::distinct);
    }
    const bool are_numbers = is_listed && !any_in(trait.variables, [&](VariableId id) {
                               return format_.variables[id].kind != Variable::Kind::number;
                             });
    for (const auto& [name, kind] :
         {std::pair("simple", Kind::simple), std::pair("connected", Kind::connected),
          std::pair("tree", Kind::tree), std::pair("acyclic", Kind::acyclic)}) {
      if (function != name) continue;
      require(are_numbers && trait.variables.size() == 2 && first.alternative == kNone,
              "repeat M: U V, " + function + "(U, V)");
      find_vertices(trait, kind == Kind::tree);
      return add(kind);
    }
    require(are_numbers && trait.variables.size() == 1, "A[N], " + function + "(A)");
    if (function == "sorted" || function == "increasing") add(Kind::sorted);
    if (function == "reverse_sorted" || function == "decreasing") add(Kind::reverse_sorted);
    if (function == "permutation") bound_permutation(trait);
    if (function != "sorted" && function != "reverse_sorted") add(Kind::distinct);
  }

  void find_vertices(Trait& graph, bool is_tree) {
    const Loop& loop = format_.loops[format_.variables[graph.variables.front()].loop];
    const auto [low, high] = stated_bounds(format_, graph.variables);
    if (!is_tree && (!low || !high)) {
      fail(say({"{0} needs to know the vertices: add a line such as 1 <= U, V <= N",
                "το {0} χρειάζεται να ξέρει τις κορυφές: πρόσθεσε γραμμή όπως 1 <= U, V <= N"},
               graph.text));
    }
    graph.low = low.value_or(constant(1, "1"));
    const Expression& edges = loop.count;
    const bool cancels_out = edges.op == Op::subtract && edges.operands[1].is_constant() &&
                             graph.low.is_constant() &&
                             edges.operands[1].constant == graph.low.constant;  // as in N-1+1
    graph.high = high.value_or(
        cancels_out ? edges.operands[0]
                    : combine(Op::add, graph.low, edges, edges.text + "+" + graph.low.text));
    if (low && high) return;
    for (const VariableId id : graph.variables) imply_bounds(id, graph.low, graph.high);
  }

  /// It counts from 1, unless a constraint gives it another least value.
  void bound_permutation(const Trait& trait) {
    const VariableId id = trait.variables.front();
    const Expression& count = format_.loops[format_.variables[id].loop].count;
    const Expression low = stated_bounds(format_, {id}).low.value_or(constant(1, "1"));
    require(low.is_constant() && format_.loops[format_.variables[id].loop].open_count == kNone,
            "A[N], permutation(A)");
    const auto shift = static_cast<long long>(low.constant) - 1;
    imply_bounds(id, low,
                 shift == 0 ? count
                            : combine(Op::add, count, constant(shift),
                                      count.text + (shift > 0 ? "+" : "") + std::to_string(shift)));
  }

  void imply_bounds(VariableId id, const Expression& low, const Expression& high) {
    Variable& variable = format_.variables[id];
    const Expression self{Op::variable, 0, variable.name, variable.name, id};
    const bool is_guess = standing_ == Standing::guessed;
    variable.comparisons.push_back({low, Relation::at_most, self, is_guess, true});
    variable.comparisons.push_back({self, Relation::at_most, high, is_guess, true});
  }

  Format& format_;
  Standing standing_;
  const TokenLine* line_ = nullptr;  // of the clause that is being added
  std::size_t column_ = 0;
};

/// Throws InputError, with the line and the column. The format is then left half changed.
inline void add_constraints(Format& format, const std::vector<Passage>& passages,
                            Standing standing = Standing::stated) {
  ConstraintAdder(format, standing).add(passages);
}

}  // namespace plegma::input_format
