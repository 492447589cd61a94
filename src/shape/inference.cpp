#include "shape/inference.hpp"

namespace plegma {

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

std::vector<WordTable> tables_of(std::vector<std::string> samples) {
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
  return tables;
}

std::optional<Shape> infer_shape(std::vector<std::string> samples) {
  const std::vector<WordTable> tables = tables_of(std::move(samples));
  std::optional<Shape> shape = tables.empty() ? std::nullopt : infer_structure(tables);
  if (shape) infer_values(*shape, tables);
  return shape;
}

}  // namespace plegma
