// Stands in for an interactor that is not written yet. Each test is a sample's dialogue: the
// program is given the jury's lines, and can be judged only for as long as it says what the sample
// does.
#pragma once

#include "judge/referee.hpp"

namespace plegma {

class SampleReplay final : public Referee {
 public:
  TestRun play(const Program& program, const RunRequest& request,
               const TestCase* test) const override;
};

}  // namespace plegma
