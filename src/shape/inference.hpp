// The steps of `infer_shape`, in order.
#pragma once

#include <map>

#include "shape/reading.hpp"

namespace plegma {

/// The simplest lines and counts that explain every sample. Of its fields it knows only which are
/// numeric, and the commands' keywords.
std::optional<Shape> infer_structure(const std::vector<WordTable>& samples);

/// All that the samples hold, by where the shape puts it. It points into both.
struct Observations {
  struct Word {
    std::string text;
    FieldValues values;  // at that point
  };
  struct Lines {
    TableLines lines;
    FieldValues values;  // at their end
  };

  Observations(const Shape& shape, const std::vector<WordTable>& samples);

  std::vector<std::vector<Word>> words;  // by field
  std::map<const Block*, std::vector<Lines>> blocks;
};

/// Fills in the fields' kinds and ranges, and the blocks' traits.
void infer_values(Shape& shape, const std::vector<WordTable>& samples);

/// These two are for one block, once its fields have their ranges.
void infer_order(Shape& shape, Block& block, const std::vector<Observations::Lines>& seen);
/// `vertices` bounds the first two columns. False, with nothing changed, if they are no edges.
bool infer_edges(Shape& shape, Block& table, const std::vector<Observations::Lines>& seen,
                 const Field& vertices);

/// Other readings of the same samples, each with what its inputs may have that no sample does.
std::vector<std::pair<Shape, Text>> wider_shapes(const Shape& shape);

/// The shortest few samples, which are all that the inference reads.
std::vector<WordTable> tables_of(std::vector<std::string> samples);

/// Makes a field at least this large, if its least value is a constant.
void raise_low(Field& field, std::int64_t least);
void make_size(Field& field);

}  // namespace plegma
