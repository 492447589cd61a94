// The surest source comes first:
//
//   1. comparisons in the sections on the limits and on the input
//   2. a limit in words there: "each number will not exceed 1000"
//   3. for a value that still has no limit, the largest that the story or a subtask gives it
//
// Those of the last two kinds are marked as guesses.
#include "statement_import/limits.hpp"

#include "input_format/clauses.hpp"
#include "input_format/observing.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma::statement_import {
namespace {

using input_format::Comparison;
using input_format::Expression;
using input_format::Format;
using input_format::Link;
using input_format::Op;
using input_format::Standing;
using input_format::Variable;

/// None if the formula has a name or a sign that the notation does not know.
std::vector<Link> links_in(const std::string& formula, const Format& format) {
  std::vector<Link> links;
  try {
    for (const input_format::TokenLine& line : input_format::token_lines({formula})) {
      const input_format::ClauseParser parser(format, line);
      for (const input_format::Clause& clause : parser.clauses()) {
        for (Link& link : clause.links()) links.push_back(std::move(link));
      }
    }
  } catch (const InputError&) {
    return {};
  }
  return links;
}

class LimitReader {
 public:
  LimitReader(Format& format, const std::vector<std::string>& samples)
      : format_(format), samples_(samples) {}

  std::vector<std::string> broken;

  void read_formulas(const Sentence& sentence) {
    for (const Piece& piece : sentence.pieces) {
      for (const Link& link :
           piece.is_formula ? links_in(piece.text, format_) : std::vector<Link>()) {
        // An equation is nearly always one case of several, or an example.
        if (link.sign == "=" || add(link.text(), false)) continue;
        Format trial = format_;
        if (add_if_samples_agree(trial, link.text(), Standing::stated, {}))
          broken.push_back(link.text());
      }
    }
  }

  void read_words(const Sentence& sentence) {
    const std::vector<Piece>& pieces = sentence.pieces;
    const std::size_t verb = sentence.find("υπερβαιν ξεπερν exceed");
    if (sentence.has("απαντησ αποτελεσμ answer result")) return;
    const bool is_sum = sentence.has("θροισμ sum total");
    std::optional<std::string> name;
    std::optional<Expression> limit;
    for (std::size_t at = 0; at < pieces.size() && !limit; ++at) {
      const std::vector<Link> links =
          pieces[at].is_formula ? links_in("0 < " + pieces[at].text, format_) : std::vector<Link>();
      if (links.size() != 1) continue;
      const Expression& term = links.front().right;
      // In "N numbers, none of which exceeds 1000", N has its own limit, and is not the subject.
      const Variable* const named = find_by(format_.variables, &Variable::name, term.name);
      if (at < verb && term.op == Op::variable &&
          (is_sum || named == nullptr || !has_limit(*named)))
        name = term.name;
      if (at > verb && term.is_constant()) limit = term;
    }
    for (const Variable& variable : format_.variables) {
      if (!name && variable.loop != input_format::kWholeInput &&
          variable.kind == Variable::Kind::number && !has_limit(variable))
        name = variable.name;
    }
    if (!name || !limit) return;
    if (is_sum) {
      add("sum(" + *name + ") <= " + limit->text, true);
    } else {
      add((sentence.has("πολυτ absolute") ? "|" + *name + "|" : *name) + " <= " + limit->text,
          true);
    }
  }

  void take_largest_limits(const std::vector<Sentence>& sentences) {
    std::map<std::string, Link> largest;  // by name
    for (const Sentence& sentence : sentences) {
      for (const Piece& piece : sentence.pieces) {
        for (const Link& link :
             piece.is_formula ? links_in(piece.text, format_) : std::vector<Link>()) {
          if (link.sign[0] != '<' || link.left.op != Op::variable || !link.right.is_constant())
            continue;
          Link& known = largest.try_emplace(link.left.name, link).first->second;
          if (link.right.constant > known.right.constant) known = link;
        }
      }
    }
    for (const auto& [name, link] : largest) {
      const Variable* const variable = find_by(format_.variables, &Variable::name, name);
      if (variable != nullptr && !has_limit(*variable)) add(link.text(), true);
    }
  }

 private:
  /// Whether the statement has given it an upper bound.
  bool has_limit(const Variable& variable) const {
    const auto id = static_cast<input_format::VariableId>(&variable - format_.variables.data());
    return any_in(format_.variables, [&](const Variable& owner) {
      return any_in(owner.comparisons, [&](const Comparison& each) {
        return count_in(read_, each.text()) > 0 && each.upper_bound_of(id) != nullptr &&
               (&owner == &variable || variable.loop == owner.loop);
      });
    });
  }

  bool add(const std::string& constraint, bool is_guess) {
    constexpr std::size_t kMostTries = 300;
    if (++tries_ > kMostTries) return true;
    const bool is_added = add_if_samples_agree(format_, constraint, Standing::overriding, samples_);
    const auto note = [&](Comparison& each) {
      if (each.is_guess || count_in(read_, each.text()) > 0) return;
      read_.push_back(each.text());
      each.is_guess = is_guess;
    };
    for (Variable& variable : format_.variables) {
      std::for_each(variable.comparisons.begin(), variable.comparisons.end(), note);
      for (input_format::Total& total : variable.totals) note(total.comparison);
    }
    return is_added;
  }

  Format& format_;
  const std::vector<std::string>& samples_;
  std::vector<std::string> read_;  // the comparisons that have come from the statement
  std::size_t tries_ = 0;
};

}  // namespace

std::vector<std::string> add_stated_limits(Format& format, const std::vector<Sentence>& sentences,
                                           const std::vector<std::string>& samples) {
  LimitReader reader(format, samples);
  const auto is_binding = [](const Sentence& sentence) {
    return !sentence.is_partial() &&
           (sentence.section == Section::Kind::input || sentence.section == Section::Kind::limits);
  };
  for (const Sentence& sentence : sentences) {
    if (is_binding(sentence)) reader.read_formulas(sentence);
  }
  for (const Sentence& sentence : sentences) {
    if (is_binding(sentence)) reader.read_words(sentence);
  }
  reader.take_largest_limits(sentences);
  return reader.broken;
}

}  // namespace plegma::statement_import
