// A problem that has no generator, with inputs of the shape that its tests show.
#pragma once

#include "model/forwarding.hpp"
#include "shape/shape.hpp"

namespace plegma {

class ShapedProblem final : public ForwardingProblem {
 public:
  ShapedProblem(const Problem& problem, Shape shape);

  const Shape& shape() const { return shape_; }

  std::optional<Text> lack_of(Part part) const override;
  std::optional<Generator> generator() const override;
  /// By the problem's own validator if it has one, and otherwise by the shape.
  bool is_legal(std::string_view input) const override;
  std::vector<Candidate> simpler_inputs(std::string_view input,
                                        std::string_view style) const override;

 private:
  Shape shape_;
};

/// The inputs of the problem's first tests, beginning with the samples. Long inputs are left out.
std::vector<std::string> short_inputs_of(const Problem& problem);

}  // namespace plegma
