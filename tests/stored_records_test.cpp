#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "classroom/class_record.hpp"
#include "classroom/outcome.hpp"

namespace plegma {
namespace {

TEST(StoredRecords, OneOfTheFirstReleaseWithGradeIsRead) {
  std::ostringstream text;
  text << std::ifstream(PLEGMA_TESTS "/program/grades-1/out/.plegma-grades/3156d709e085554e.json")
              .rdbuf();
  const Outcome outcome = parse_outcome(text.str()).value_or(Outcome());
  EXPECT_EQ(outcome.score, 50);
  EXPECT_EQ(outcome.example.value_or(Example()).input, "2 1\n");
}

TEST(StoredRecords, AClassKeepsItsPagesAndNoneLiesOutsideTheFolder) {
  ClassRecord record =
      parse_class_record(
          R"({"format": "plegma class 1", "sources": [], "scores": [["entry/a.c", "add"]],
      "pages": [{"id": "entry/a.c", "name": "a", "page": "pages/a-2.html"},
                {"id": "entry/b.c", "name": "b", "page": "../b.html"}]})")
          .value_or(ClassRecord());
  std::vector<Student> students{{"a", "entry/a.py", ""}, {"b", "entry/b.c", ""}};
  record.assign_pages(students);
  EXPECT_EQ(students[0].page, "pages/a-2.html");
  EXPECT_EQ(students[1].page, "pages/b.html");
}

}  // namespace
}  // namespace plegma
