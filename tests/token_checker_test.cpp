#include "formats/comparison.hpp"

#include <gtest/gtest.h>

#include "util/strings.hpp"

namespace plegma {
namespace {

bool tokens_pass(std::string_view output, std::string_view answer, std::string_view flags = "") {
  return !compare_tokens(output, answer, stated_rules({}, words_of(flags)));
}

TEST(TokenChecker, CaseAndSpacesCountOnlyWhenAsked) {
  EXPECT_TRUE(tokens_pass("\f yES\r\n2", "Yes 2\n"));
  EXPECT_FALSE(tokens_pass("yES 2\n", "Yes 2\n", "case_sensitive"));
  EXPECT_TRUE(tokens_pass("yES 2\n", "Yes 2\n", "space_change_sensitive"));
  EXPECT_FALSE(tokens_pass("Yes 2", "Yes 2\n", "space_change_sensitive"));
  EXPECT_FALSE(tokens_pass("Yes\t2\n", "Yes 2\n", "space_change_sensitive"));
  EXPECT_FALSE(tokens_pass("[", "{"));
}

TEST(TokenChecker, NumbersAreWordsUntilThereIsATolerance) {
  EXPECT_FALSE(tokens_pass("1.0", "1"));
  EXPECT_TRUE(tokens_pass("3.14e-2", "0.0314", "float_tolerance 0"));
  EXPECT_TRUE(tokens_pass("1001", "1000", "float_relative_tolerance 0.01"));
  EXPECT_FALSE(tokens_pass("1001", "1000", "float_absolute_tolerance 0.01"));
  EXPECT_TRUE(tokens_pass("0.001", "0", "float_tolerance 0.01"));
  EXPECT_FALSE(tokens_pass("0.001", "0", "float_relative_tolerance 0.01"));
  for (const char* word : {"nan", "inf", "0x1", "1e999", "1x", ""})
    EXPECT_FALSE(tokens_pass(word, "1", "float_tolerance 1e300")) << word;
  EXPECT_THROW(tokens_pass("", "", "float_tolerance"), Error);
}

TEST(TokenChecker, AMistakeHasItsPlaceAndLine) {
  const TokenMistake mistake = compare_tokens("1\n2 4\n", "1 2 3", {}).value_or(TokenMistake());
  EXPECT_EQ(mistake.place, 4U);
  EXPECT_EQ(mistake.reason.in(Language::english), "line 2: expected '3', found '4'");
}

}  // namespace
}  // namespace plegma
