#include "judge/json_report.hpp"

#include <nlohmann/json.hpp>

#include "problem/in_memory.hpp"

namespace plegma {
namespace {

using Json = nlohmann::ordered_json;

Json text_or_null(const std::optional<Text>& text, Language language) {
  return text ? Json(text->in(language)) : Json();
}

std::string written(const Json& document) {
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string grade_json(const Tester& tester, const Grade& grade, bool is_scored,
                       const std::optional<Text>& hint, Language language) {
  const Description& problem = tester.problem.description();
  Json document{{"problem", problem.id},
                {"score", is_scored ? Json(grade.score()) : Json()},
                {"max_score", problem.max_score()},
                {"compile_error", text_or_null(tester.program.compile_error(), language)},
                {"hint", text_or_null(hint, language)},
                {"subtasks", Json::array()},
                {"tests", Json::array()}};
  for (std::size_t index = 0; is_scored && index < problem.subtasks.size(); ++index) {
    document["subtasks"].push_back({{"number", index + 1},
                                    {"score", grade.subtask_scores[index]},
                                    {"max_score", problem.subtasks[index].points}});
  }
  for (const auto& [name, result] : grade.tests) {
    document["tests"].push_back({{"name", name},
                                 {"verdict", code_of(result.verdict)},
                                 {"time_ms", result.time_ms},
                                 {"memory_kb", result.memory_kb},
                                 {"message", result.message.in(language)}});
  }
  return written(document);
}

std::string search_json(const Tester& tester, const SearchResult& search, std::uint64_t seed,
                        const std::optional<Text>& hint, Language language) {
  Json document{{"problem", tester.problem.description().id},
                {"found", search.found.has_value()},
                {"seed", seed},
                {"inputs_tried", search.inputs_tried},
                {"hint", text_or_null(hint, language)}};
  if (!search.found) return written(document);
  const auto& [input, result, fully_shrunk] = *search.found;
  const Origin& origin = search.origin;
  document.update(
      {{"verdict", code_of(result.verdict)},
       {"message", result.message.in(language)},
       {"input", input},
       {"output", result.output},
       {"answer", answer_to(tester.problem, input, tester.style)},
       {"fully_shrunk", fully_shrunk},
       {"origin", {{"family", origin.family}, {"size", origin.size}, {"seed", origin.seed}}}});
  return written(document);
}

}  // namespace plegma
