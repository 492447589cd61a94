#include "report/json_report.hpp"

#include <nlohmann/json.hpp>

#include "model/in_memory.hpp"
#include "render/excerpt.hpp"
#include "report/points_json.hpp"
#include "report/trace_report.hpp"

namespace plegma {
namespace {

using Json = nlohmann::ordered_json;

Json text_or_null(const std::optional<Text>& text, Language language) {
  return text ? Json(text->in(language)) : Json();
}

Json to_json(const std::vector<Finding>& findings, Language language) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    list.push_back(
        {{"code", finding.code},
         {"line", finding.line ? Json(*finding.line) : Json()},
         {"column", finding.line && finding.column > 0 ? Json(finding.column) : Json()},
         {"message", finding.message.in(language)},
         {"edit",
          finding.edit ? Json{{"line", finding.edit->line}, {"text", finding.edit->text}} : Json()},
         {"test", finding.test ? Json(*finding.test) : Json()},
         {"incidental", finding.is_incidental}});
  }
  return list;
}

Json to_json(const GradedTest& test, Language language, bool shows_passes = false) {
  const TestResult& result = test.result;
  Json json{{"name", test.name},
            {"verdict", code_of(result.verdict)},
            {"time_ms", result.time_ms},
            {"memory_kb", result.memory_kb},
            {"message", result.message.in(language)},
            {"stderr", result.errors},
            {"credit", result.verdict == Verdict::accepted ? 1.0 : result.credit},
            {"checker_crashed", result.checker_crashed}};
  if (result.dialogue && (result.failed() || shows_passes))
    json["dialogue"] = result.dialogue->text;
  return json;
}

void add_scores(Json& document, const Evaluation& evaluation, Language language) {
  const Description& problem = evaluation.tester.problem.description();
  const Grade& grade = evaluation.grade;
  document.update({{"score", evaluation.is_scored() ? points_json(grade.score()) : Json()},
                   {"max_score", points_json(problem.max_score())},
                   {"samples_only", problem.has_only_samples},
                   {"compile_error", text_or_null(evaluation.program->compile_error(), language)},
                   {"next_hint", evaluation.next_hint ? Json(*evaluation.next_hint) : Json()},
                   {"subtasks", Json::array()},
                   {"tests", Json::array()}});
  for (std::size_t index = 0; evaluation.is_scored() && index < problem.subtasks.size(); ++index) {
    document["subtasks"].push_back({{"number", index + 1},
                                    {"score", points_json(grade.subtask_scores[index])},
                                    {"max_score", points_json(problem.subtasks[index].points)}});
  }
  for (const GradedTest& test : grade.tests) document["tests"].push_back(to_json(test, language));
}

void add_search(Json& document, const Evaluation& evaluation, const StressPlan& plan,
                Language language) {
  const SearchResult& search = evaluation.search;
  document.update({{"found", search.found.has_value()},
                   {"seed", plan.seed},
                   {"inputs_tried", search.inputs_tried},
                   {"largest_size", search.largest_size},
                   {"largest_compared_size", search.largest_compared_size},
                   {"full_size", Json::array()},
                   {"shape", plan.guessed_format ? Json(*plan.guessed_format) : Json()}});
  for (const FullSizeRun& run : search.full_size) {
    document["full_size"].push_back({{"kind", run.input.kind.in(language)},
                                     {"compared", run.was_compared},
                                     {"checked", run.was_checked}});
  }
  if (!search.found) return;
  const auto& [input, result, fully_shrunk, needs_its_size] = *search.found;
  const Origin& origin = search.origin;
  const Problem& problem = evaluation.tester.problem;
  document.update({{"verdict", code_of(result.verdict)},
                   {"message", result.message.in(language)},
                   {"input", input},
                   {"output", result.output.substr(0, TestResult::kKeptOutput)},
                   {"stderr", result.errors},
                   {"answer", !result.dialogue && problem.can_judge(input)
                                  ? Json(answer_to(problem, input, evaluation.tester.style))
                                  : Json()},
                   {"fully_shrunk", fully_shrunk},
                   {"origin",
                    {{"family", origin.family},
                     {"size", origin.size},
                     {"seed", origin.seed},
                     {"test", origin.is_test ? Json(origin.family) : Json()}}}});
  if (result.dialogue) document["dialogue"] = result.dialogue->text;
}

void add_runs(Json& document, const Evaluation& evaluation, Language language) {
  document.update({{"compile_error", text_or_null(evaluation.program->compile_error(), language)},
                   {"tests", Json::array()}});
  for (std::size_t index = 0; index < evaluation.inputs.size(); ++index) {
    const TestResult& result = evaluation.grade.tests[index].result;
    const Comparison comparison = compare(evaluation.tester, evaluation.inputs[index], result);
    Json test = to_json(evaluation.grade.tests[index], language, true);
    test["output"] = result.output.substr(0, TestResult::kKeptOutput);
    test["answer"] =
        comparison.has_answer ? Json(comparison.answer.substr(0, TestResult::kKeptOutput)) : Json();
    test["first_difference"] = nullptr;
    if (!comparison.in_output.empty()) {
      const TextPosition position = position_in(result.output, comparison.in_output.front());
      test["first_difference"] = {{"line", position.line}, {"column", position.column}};
    }
    document["tests"].push_back(test);
  }
}

}  // namespace

std::string json_of(const Evaluation& evaluation, Language language) {
  Json document{{"problem", evaluation.tester.problem.description().id}};
  if (std::holds_alternative<RunPlan>(evaluation.plan)) add_runs(document, evaluation, language);
  if (std::holds_alternative<JudgePlan>(evaluation.plan))
    add_scores(document, evaluation, language);
  if (const auto* const plan = std::get_if<StressPlan>(&evaluation.plan))
    add_search(document, evaluation, *plan, language);
  if (std::holds_alternative<TracePlan>(evaluation.plan)) {
    add_runs(document, evaluation, language);
    if (evaluation.trace)
      document.update(trace_json(*evaluation.trace, {code_of(*evaluation.program)}));
  }
  document["assumptions"] = Json::array();
  for (const auto& [part, message] : evaluation.assumptions)
    document["assumptions"].push_back({{"part", part}, {"message", message.in(language)}});
  document["findings"] = to_json(evaluation.findings, language);
  document["search_note"] = text_or_null(evaluation.search_note, language);
  document["leads"] = Json::array();
  for (const Finding& lead : evaluation.leads) {
    document["leads"].push_back({{"code", lead.code},
                                 {"line", lead.line ? Json(*lead.line) : Json()},
                                 {"message", lead.message.in(language)}});
  }
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace plegma
