#include "util/glob.hpp"

#include <gtest/gtest.h>

#include "util/base64.hpp"

namespace plegma {
namespace {

TEST(Glob, MatchesAPathOrItsFolder) {
  for (const char* pattern :
       {"tests/small/12.in", "tests/small", "tests", "*", "tests/*", "*/*/*.in", "**.in",
        "**/12.in", "tests/**/small/*", "tests/small/1?.in", "tests/small/[0-3][!3].*",
        "tests/{large,small}/*", "tests/small/1{,0}2.in"})
    EXPECT_TRUE(matches_glob(pattern, "tests/small/12.in")) << pattern;
  for (const char* pattern :
       {"tests/sm", "small", "*.in", "tests/*.in", "tests?small", "**/2.in", "tests/small/?.in",
        "tests/small/[2-9]*", "tests/{large,big}/*", "tests/small/[", "tests/small/{", ""})
    EXPECT_FALSE(matches_glob(pattern, "tests/small/12.in")) << pattern;
  EXPECT_TRUE(matches_glob("μ?κρά/*", "μικρά/1.in"));
}

TEST(Glob, NeverBacktracks) {
  std::string pattern;
  for (int star = 0; star < 40; ++star) pattern += "*{a,a}";
  EXPECT_FALSE(matches_glob(pattern + "b", std::string(200, 'a')));
}

TEST(Base64, HasTheVectorsOfRfc4648) {
  for (const auto& [bytes, text] : {std::pair{"", ""},
                                    {"f", "Zg=="},
                                    {"fo", "Zm8="},
                                    {"foo", "Zm9v"},
                                    {"foobar", "Zm9vYmFy"},
                                    {"\xFB\xFF", "+/8="}}) {
    EXPECT_EQ(as_base64(bytes), text);
    EXPECT_EQ(from_base64(text), bytes);
  }
}

}  // namespace
}  // namespace plegma
