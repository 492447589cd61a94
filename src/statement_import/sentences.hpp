// A statement's text as sentences, each a run of words and formulas.
#pragma once

#include "statement_import/page.hpp"

namespace plegma::statement_import {

struct Piece {
  std::string text;  // a formula's TeX, or a word in lower case and without accents
  bool is_formula = false;
};

/// An item of a list counts as one, as its first words may say to which tests all of it applies.
struct Sentence {
  Section::Kind section;
  std::vector<Piece> pieces{};

  /// The index of the first word that has one of the stems; the number of pieces if none has.
  std::size_t find(std::string_view stems) const;
  bool has(std::string_view stems) const { return find(stems) < pieces.size(); }

  /// Whether it speaks of only some of the tests, as a subtask does.
  bool is_partial() const;
};

/// Of every section but those on the samples. Where a text marks no formulas, as one that was
/// copied from a browser does not, they are told by their look.
std::vector<Sentence> sentences_of(const Page& page);

}  // namespace plegma::statement_import
