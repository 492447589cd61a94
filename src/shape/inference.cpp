#include "shape/inference.hpp"

#include <set>

namespace plegma {
namespace {

class FieldNamer {
 public:
  explicit FieldNamer(Shape& shape) : shape_(shape) {
    for (const Field& field : shape.fields) used_.insert({field.low.field, field.high.field});
  }

  void name(const std::vector<Block>& blocks, bool is_row) {
    for (const Block& block : blocks) {
      for (const FieldId id : block.fields) {
        const Field& field = shape_.fields[id];
        if (field.is_numeric() &&
            (!is_row || used_.contains(id) || field.kind == Field::Kind::size))
          name(id);
      }
      if (block.is_open) name(block.count.field);
      name(block.body, block.body.size() == 1 || block.kind == Block::Kind::commands);
    }
  }

 private:
  void name(FieldId id) {
    Field& field = shape_.fields[id];
    std::string_view& letters = field.kind == Field::Kind::size ? for_sizes_ : for_others_;
    field.name = letters.empty() ? "X" + std::to_string(id) : std::string(letters.substr(0, 1));
    letters.remove_prefix(letters.empty() ? 0 : 1);
  }

  Shape& shape_;
  std::set<FieldId> used_;
  std::string_view for_sizes_ = "NMKQPRSUVW";
  std::string_view for_others_ = "ABCDEFGH";
};

}  // namespace

Observations::Observations(const Shape& shape, const std::vector<WordTable>& samples)
    : words(shape.fields.size()) {
  const ShapeListener listener{[&](FieldId field, const std::string& word, const FieldValues& at) {
                                 words[field].push_back({word, at});
                                 return true;
                               },
                               [&](const Block& block, TableLines lines, const FieldValues& at) {
                                 blocks[&block].push_back({lines, at});
                                 return true;
                               }};
  for (const WordTable& sample : samples) read_whole(shape, sample, listener);
}

void raise_low(Field& field, std::int64_t least) {
  if (!field.low.is_constant()) return;
  field.low.offset = std::max(field.low.offset, least);
  if (field.high.is_constant()) field.high.offset = std::max(field.high.offset, field.low.offset);
}

void make_size(Field& field) {
  if (field.kind == Field::Kind::size) return;
  field = {.kind = Field::Kind::size,
           .low = Amount::constant(field.low == Amount::constant(0) ? 0 : 1),
           .high = Amount::constant(kLargestShapeSize)};
}

std::optional<Shape> infer_shape(std::vector<std::string> samples) {
  constexpr std::size_t kMostSamples = 12;
  std::stable_sort(samples.begin(), samples.end(),
                   [](const auto& left, const auto& right) { return left.size() < right.size(); });
  std::vector<WordTable> tables;
  std::size_t bytes = 0;
  for (const std::string& sample : samples) {
    bytes += sample.size();
    if (tables.size() == kMostSamples || bytes > kMostSampleBytes) break;
    tables.push_back(table_of(sample));
  }
  std::optional<Shape> shape = tables.empty() ? std::nullopt : infer_structure(tables);
  if (!shape) return std::nullopt;
  infer_values(*shape, tables);
  FieldNamer(*shape).name(shape->blocks, false);
  return shape;
}

}  // namespace plegma
