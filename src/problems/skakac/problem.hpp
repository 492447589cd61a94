// Skakac, as the tools see it.
#pragma once

#include "model/built_in.hpp"

namespace plegma::skakac {

class SkakacProblem final : public BuiltInProblem {
 public:
  SkakacProblem();

  NoAnswer solve(Source& input, Sink& output, std::string_view style,
                 Budget& budget) const override;
  std::vector<int> validate(Source& input) const override;
  Checker checker(Source& input, Budget& budget) const override;
  std::string normalize(std::string_view input, std::string_view style) const override;
  int hints_followed_by(std::string_view source, bool is_too_slow) const override;

  // In generating.cpp, shrinking.cpp, explaining.cpp and by_hand.cpp.
  std::vector<Recipe> recipes() const override;
  std::optional<Generator> generator() const override;
  std::vector<Candidate> simpler_inputs(std::string_view input,
                                        std::string_view style) const override;
  std::vector<Misreading> misreadings() const override;
  std::optional<replay::Replay> explain(Source& input, Source* output,
                                        Budget& budget) const override;
  std::optional<by_hand::Rules> hand_rules() const override;
};

const Problem& problem();

/// This folder's files, which the build supplies.
EmbeddedFiles files();

}  // namespace plegma::skakac
