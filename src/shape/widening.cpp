// A few samples often have a property that the statement does not promise. These are the two cases
// in which a program that relies on it is a usual mistake.
#include <set>

#include "shape/inference.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// False if the blocks have no graph that is connected, other than a tree.
bool allow_several_parts(Shape& shape, std::vector<Block>& blocks) {
  bool is_changed = false;
  for (Block& block : blocks) {
    if ((block.traits & trait::kConnected) != 0 && block.count.is_a_field()) {
      block.traits &= ~trait::kConnected;
      shape.fields[block.count.field].low = Amount::constant(1);
      is_changed = true;
    }
    is_changed = allow_several_parts(shape, block.body) || is_changed;
  }
  return is_changed;
}

void find_grids(const std::vector<Block>& blocks, std::set<FieldId>& grids) {
  for (const Block& block : blocks) {
    if (block.row() != nullptr && block.row()->fields.size() == 1) grids.insert(block.sequence());
    find_grids(block.body, grids);
  }
}

/// A word of small letters may have any of them, unless it is a row of a grid. Any other word may
/// have the letters of a word with which it shares some, as a pattern may have those of its text.
bool allow_more_letters(Shape& shape) {
  const Words alphabet = letters_of("abcdefghijklmnopqrstuvwxyz");
  std::set<FieldId> grids;
  find_grids(shape.blocks, grids);
  const std::vector<Field> original = shape.fields;
  bool is_changed = false;
  for (FieldId id = 0; id < std::ssize(original); ++id) {
    Field& field = shape.fields[id];
    if (field.kind != Field::Kind::word || (grids.contains(id) && field.low == field.high))
      continue;
    const auto is_among = [](const Words& letters) {
      return [&letters](const std::string& letter) { return count_in(letters, letter) > 0; };
    };
    std::set<std::string> letters(field.symbols.begin(), field.symbols.end());
    if (std::all_of(letters.begin(), letters.end(), is_among(alphabet)))
      letters.insert(alphabet.begin(), alphabet.end());
    for (const Field& other : original) {
      if (other.kind == Field::Kind::word && any_in(other.symbols, is_among(field.symbols)))
        letters.insert(other.symbols.begin(), other.symbols.end());
    }
    is_changed = is_changed || letters.size() > field.symbols.size();
    field.symbols.assign(letters.begin(), letters.end());
  }
  return is_changed;
}

}  // namespace

std::vector<std::pair<Shape, Text>> wider_shapes(const Shape& shape) {
  std::vector<std::pair<Shape, Text>> shapes;
  if (Shape wider = shape; allow_several_parts(wider, wider.blocks)) {
    shapes.emplace_back(wider,
                        say({"its graph is not connected, though every sample's is",
                             "ο γράφος της δεν είναι συνεκτικός, ενώ σε κάθε παράδειγμα είναι"}));
  }
  if (Shape wider = shape; allow_more_letters(wider)) {
    shapes.emplace_back(wider,
                        say({"it has a letter that no sample has in that place",
                             "έχει χαρακτήρα που κανένα παράδειγμα δεν έχει σε εκείνη τη θέση"}));
  }
  return shapes;
}

}  // namespace plegma
