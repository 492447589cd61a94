#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "languages/reports/compiler_messages.hpp"
#include "languages/reports/fault.hpp"
#include "languages/reports/samples.hpp"
#include "util/pattern.hpp"
#include "util/quantities.hpp"

namespace plegma {
namespace {

/// What a real tool said of a source called "mine".
std::string said(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(PLEGMA_TESTS "/diagnosis/said/" + name + ".txt").rdbuf();
  return text.str();
}

std::optional<Fault> read_sanitizer_report(std::string_view errors, std::string_view source_name) {
  const std::vector<Fault> faults = read_sanitizer_reports(errors, source_name);
  return faults.empty() ? std::nullopt : std::optional(faults.front());
}

TEST(ToolReports, GiveTheStudentsLineAndTheValues) {
  using enum Fault::Kind;
  struct Case {
    decltype(&read_java_report) read;
    std::string file;
    Fault wanted;
  };
  const std::vector<Case> cases{
      {read_sanitizer_report, "gcc-vector", {.kind = index, .line = 10, .index = 7, .size = 5}},
      {read_sanitizer_report, "gcc-heap", {.kind = index, .line = 12, .index = 4, .size = 4}},
      {read_sanitizer_report, "gcc-array", {.kind = index, .line = 13, .index = 4, .size = 4}},
      {read_sanitizer_report, "gcc-at", {.kind = index, .line = 18, .index = 9, .size = 5}},
      {read_sanitizer_report, "gcc-return", {.kind = no_return, .line = 6}},
      {read_sanitizer_report, "gcc-empty", {.kind = empty, .line = 16}},
      {read_sanitizer_report, "gcc-global", {.kind = overrun, .line = 19, .name = "nm"}},
      {read_sanitizer_report, "gcc-local", {.kind = overrun, .line = 25, .name = "loc"}},
      {read_sanitizer_report, "gcc-recursion", {.kind = recursion, .line = 8}},
      {read_sanitizer_report, "gcc-overflow", {.kind = overflow, .line = 22, .name = "int"}},
      {read_valgrind_report, "valgrind", {.kind = unset, .line = 25}},
      {read_pascal_report, "pascal", {.kind = index, .line = 12}},
      {read_java_report, "java", {.kind = index, .line = 4, .index = 5, .size = 3}},
      {read_python_report,
       "python",
       {.kind = index, .line = 2, .name = "a", .index = 4, .size = 1}},
  };
  const auto essence = [](const Fault& fault) {
    return std::tuple(fault.kind, fault.line, fault.name, fault.index, fault.size);
  };
  for (const auto& [read, file, wanted] : cases) {
    const std::string own_errors = "my debugging, with mine:99 in it\n";
    const std::optional<Fault> fault = read(own_errors + said(file), "mine");
    ASSERT_TRUE(fault) << file;
    EXPECT_EQ(essence(*fault), essence(wanted)) << file;
    EXPECT_FALSE(read(own_errors, "mine")) << file;
  }
}

TEST(ToolReports, HoldTheFaultThatCameAfterAnOverflow) {
  const std::string report = said("gcc-overflow") + said("gcc-overflow") + said("gcc-array");
  EXPECT_THAT(read_sanitizer_reports(report, "mine"),
              testing::ElementsAre(testing::Field(&Fault::kind, Fault::Kind::overflow),
                                   testing::Field(&Fault::kind, Fault::Kind::index)));
}

TEST(ToolReports, PutAnErrorInAHeaderAtTheLineThatLedToIt) {
  const CompilerMessage error = read_compiler_messages(said("gcc-template"), "mine").at(0);
  EXPECT_EQ(std::pair(error.is_error, error.line), std::pair(true, 4));
  EXPECT_THAT(error.text, testing::StartsWith("no match for 'operator<'"));
  EXPECT_EQ(read_compiler_messages(said("python-indent"), "mine").at(0).line, 2);
  EXPECT_FALSE(read_compiler_messages(said("fpc"), "mine").at(0).is_error);
}

TEST(ToolReports, ResolveInlinedLinesAndDropASampleThatWasCutShort) {
  const std::string text = said("samples");
  const std::vector<Sample> samples = read_samples(text, read_line_table(text, "mine"));
  ASSERT_EQ(samples.size(), 2U);
  EXPECT_THAT(samples[0].lines, testing::ElementsAre(7, 20));
  EXPECT_EQ(std::pair(samples[1].kind, samples[1].value),
            std::pair(Sample::Kind::heap, std::int64_t{4096}));
}

TEST(Pattern, TakesLittleAndStaysOnOneLine) {
  EXPECT_THAT(match("a: 1\nb: 2: 3", "b: {}: {}").value(), testing::ElementsAre("2", "3"));
  EXPECT_FALSE(match("a: 1\nb", "a{}b"));
}

TEST(Quantities, AreWrittenAsEachLanguageDoes) {
  EXPECT_EQ(decimal(1234.5).in(Language::greek), "1.234,5");
  EXPECT_EQ(decimal(0.05).in(Language::english), "0.05");
  EXPECT_EQ(amount_of_memory(3'844'003'844).in(Language::greek), "3,6 GB");
  EXPECT_EQ(rough_duration(2'950).in(Language::english), "50 minutes");
}

}  // namespace
}  // namespace plegma
