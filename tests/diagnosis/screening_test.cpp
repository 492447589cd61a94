#include "mutation/screening.hpp"

#include <gtest/gtest.h>

#include "languages/program_file.hpp"

namespace plegma {
namespace {

JobResult hang() {
  return {JobResult::End::timed_out, "", 0, 12'000};
}

JobResult crash_after(std::int64_t microseconds) {
  return {JobResult::End::crashed, "", 0, microseconds};
}

/// A program with one trap, which is around its loop's body.
class OneTrap {
 public:
  OneTrap(const std::string& file, const std::string& source) : code_(code_of(file, source)) {}

  Screening after(const JobResult& plain, const JobResult& trapped) const {
    return {code_, std::vector{&trap_}, std::vector{plain, trapped}};
  }

  bool keeps_edit_after(const JobResult& plain, const JobResult& trapped) const {
    return after(plain, trapped).may_matter(trap_.edit);
  }

 private:
  SourceCode code_;
  Trap trap_ = traps_for(code_, outline_of(code_), false).back();
};

TEST(Screening, SkipsWhatAProgramHangsBefore) {
  const OneTrap program("a.c", "int main() { while (n) m++; }");
  EXPECT_FALSE(program.keeps_edit_after(hang(), hang()));
  EXPECT_TRUE(program.keeps_edit_after(hang(), crash_after(300)));
  EXPECT_TRUE(program.keeps_edit_after(crash_after(300), crash_after(300)));
  EXPECT_TRUE(program.keeps_edit_after(JobResult(), JobResult())) << "neither was started";
}

TEST(Screening, SkipsNothingWhereATrapMayHaveBeenCaught) {
  const OneTrap program("a.py", "while True:\n  try:\n    n = 1\n  except:\n    n = 2\n");
  EXPECT_TRUE(program.keeps_edit_after(hang(), hang()));
}

TEST(Screening, GivesAnEditTimeByWhatTheProgramNeeds) {
  const OneTrap program("a.c", "int main() { while (n) m++; }");
  EXPECT_EQ(program.after(hang(), crash_after(300)).milliseconds(std::nullopt, 12), 3);
  EXPECT_EQ(program.after(hang(), crash_after(300)).milliseconds(2'000, 12), 8);
  EXPECT_EQ(program.after(hang(), crash_after(9'000)).milliseconds(std::nullopt, 12), 12);
  EXPECT_EQ(program.after(hang(), hang()).milliseconds(300, 12), 12);
  EXPECT_EQ(program.after(crash_after(300), crash_after(300)).milliseconds(std::nullopt, 12), 12);
}

}  // namespace
}  // namespace plegma
