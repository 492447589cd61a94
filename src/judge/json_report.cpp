#include "judge/json_report.hpp"

#include <nlohmann/json.hpp>

#include "judge/points_json.hpp"
#include "problem/in_memory.hpp"
#include "render/excerpt.hpp"

namespace plegma {
namespace {

using Json = nlohmann::ordered_json;

Json text_or_null(const std::optional<Text>& text, Language language) {
  return text ? Json(text->in(language)) : Json();
}

Json to_json(const std::vector<Finding>& findings, Language language) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    list.push_back({{"code", finding.code},
                    {"line", finding.line ? Json(*finding.line) : Json()},
                    {"message", finding.message.in(language)},
                    {"test", finding.test ? Json(*finding.test) : Json()}});
  }
  return list;
}

Json to_json(const GradedTest& test, Language language) {
  const TestResult& result = test.result;
  return {{"name", test.name},
          {"verdict", code_of(result.verdict)},
          {"time_ms", result.time_ms},
          {"memory_kb", result.memory_kb},
          {"message", result.message.in(language)},
          {"stderr", result.errors},
          {"credit", result.verdict == Verdict::accepted ? 1.0 : result.credit},
          {"checker_crashed", result.checker_crashed}};
}

void add_notes(Json& document, const ProgramNotes& notes, Language language) {
  document["hint"] = text_or_null(notes.hint, language);
  document["findings"] = to_json(notes.findings, language);
}

std::string written(const Json& document) {
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string grade_json(const Tester& tester, const Grade& grade, bool is_scored,
                       const ProgramNotes& notes, Language language) {
  const Description& problem = tester.problem.description();
  Json document{{"problem", problem.id},
                {"score", is_scored ? points_json(grade.score()) : Json()},
                {"max_score", points_json(problem.max_score())},
                {"compile_error", text_or_null(tester.program.compile_error(), language)}};
  add_notes(document, notes, language);
  document["next_hint"] = notes.next_hint ? Json(*notes.next_hint) : Json();
  document["subtasks"] = Json::array();
  document["tests"] = Json::array();
  for (std::size_t index = 0; is_scored && index < problem.subtasks.size(); ++index) {
    document["subtasks"].push_back({{"number", index + 1},
                                    {"score", points_json(grade.subtask_scores[index])},
                                    {"max_score", points_json(problem.subtasks[index].points)}});
  }
  for (const GradedTest& test : grade.tests) document["tests"].push_back(to_json(test, language));
  return written(document);
}

std::string search_json(const Tester& tester, const SearchResult& search, std::uint64_t seed,
                        const ProgramNotes& notes, Language language) {
  Json document{{"problem", tester.problem.description().id},
                {"found", search.found.has_value()},
                {"seed", seed},
                {"inputs_tried", search.inputs_tried},
                {"largest_size", search.largest_size}};
  add_notes(document, notes, language);
  if (!search.found) return written(document);
  const auto& [input, result, fully_shrunk] = *search.found;
  const Origin& origin = search.origin;
  document.update({{"verdict", code_of(result.verdict)},
                   {"message", result.message.in(language)},
                   {"input", input},
                   {"output", result.output.substr(0, TestResult::kKeptOutput)},
                   {"stderr", result.errors},
                   {"answer", answer_to(tester.problem, input, tester.style)},
                   {"fully_shrunk", fully_shrunk},
                   {"origin",
                    {{"family", origin.family},
                     {"size", origin.size},
                     {"seed", origin.seed},
                     {"test", origin.is_test ? Json(origin.family) : Json()}}}});
  return written(document);
}

std::string runs_json(const Tester& tester, const std::vector<std::string>& inputs,
                      const std::vector<GradedTest>& tests, const ProgramNotes& notes,
                      Language language) {
  Json document{{"problem", tester.problem.description().id},
                {"compile_error", text_or_null(tester.program.compile_error(), language)}};
  add_notes(document, notes, language);
  document["tests"] = Json::array();
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const TestResult& result = tests[index].result;
    const Comparison comparison = compare(tester, inputs[index], result);
    Json test = to_json(tests[index], language);
    test["output"] = result.output.substr(0, TestResult::kKeptOutput);
    test["answer"] = comparison.answer.substr(0, TestResult::kKeptOutput);
    test["first_difference"] = nullptr;
    if (!comparison.in_output.empty()) {
      const TextPosition position = position_in(result.output, comparison.in_output.front());
      test["first_difference"] = {{"line", position.line}, {"column", position.column}};
    }
    document["tests"].push_back(test);
  }
  return written(document);
}

}  // namespace plegma
