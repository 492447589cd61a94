// Writes the site as one page: the scripts and styles of web/, the problems' texts, and the engine.
// Arguments: the engine's script, its WebAssembly in base64, and the page to write.
#include <nlohmann/json.hpp>

#include "model/in_memory.hpp"
#include "platform/files.hpp"
#include "problems/registry.hpp"
#include "render/html.hpp"
#include "render/page.hpp"
#include "render/web_files.hpp"
#include "site/words.hpp"
#include "statement/editorial.hpp"
#include "statement/markup.hpp"
#include "statement/statement.hpp"
#include "util/embedded.hpp"

namespace plegma::site {

/// The files of web/site/, which the build supplies.
EmbeddedFiles site_files();  // NOLINT(misc-use-internal-linkage)

namespace {

using Json = nlohmann::json;

Json generator_data(const Generator& generator, Language language) {
  Json data{{"sizes", {generator.sizes.min, generator.sizes.max}}};
  for (const Family& family : generator.families)
    data["families"].push_back({{"name", family.name}, {"about", family.description.in(language)}});
  return data;
}

/// One moment from the middle of the input's replay.
replay::Replay cover_of(const Problem& problem, std::string_view input) {
  replay::Replay story = replay_of(problem, input, std::nullopt).value();
  story.frames = {story.frames[story.frames.size() / 2]};
  story.has_axes = false;
  story.cell_facts.clear();
  return story;
}

/// Nothing, for a problem that cannot be done by hand.
std::optional<Json> problem_data(const Problem& problem, Language language) {
  const std::optional<by_hand::Rules> rules = problem.hand_rules();
  if (!rules) return std::nullopt;
  const Description& about = problem.description();
  const std::string_view style = about.default_style();
  Rng rng(1);
  const std::string puzzle = rules->puzzle(0, rng);
  const replay::Replay cover = cover_of(problem, rules->puzzle(1, rng));
  Json data{{"id", about.id},
            {"title", about.title.in(language)},
            {"origin", about.origin.in(language)},
            {"summary", say(rules->summary).in(language)},
            {"howToPlay", say(rules->how_to_play).in(language)},
            {"styles", about.styles},
            {"firstPuzzle", puzzle},
            {"cover", replay_data(cover, {}, language)},
            {"generator", generator_data(generator_of(problem), language)},
            {"statement", as_html(statement_of(problem, style, language, Medium::page))},
            {"editorial", as_html(editorial_of(problem, language, false))}};
  const std::vector<Hint> hints = hints_of(problem, language);
  for (std::size_t number = 1; number <= hints.size(); ++number) {
    data["hints"].push_back({{"title", hint_title(about, hints, number).in(language)},
                             {"question", as_html(hints[number - 1].question)},
                             {"answer", as_html(hints[number - 1].answer)}});
  }
  for (const TestCase& test : problem.tests(style)) {
    const char* const size = test.is_small ? "smallTests" : "largeTests";
    const std::string input = test.make_input();
    data["tests"].push_back({{"name", test.name},
                             {"group", test.is_sample ? "samples" : size},
                             {"subtasks", scoring_of(problem, test, input).needed_by}});
    if (test.is_sample) data["samples"].push_back(input);
  }
  for (const auto& [points, condition] : about.subtasks)
    data["subtasks"].push_back({{"points", points}, {"condition", condition.in(language)}});
  return data;
}

Json data_in(Language language) {
  Json data;
  for (const auto& [key, phrase] : kSiteWords)
    data["words"][key] = say(phrase, "{0}", "{1}", "{2}").in(language);
  for (const RegisteredProblem& each : built_in_problems()) {
    if (std::optional<Json> problem = problem_data(each.get(), language))
      data["problems"].push_back(std::move(*problem));
  }
  return data;
}

std::string page_with(const std::string& engine_script, const std::string& engine_code) {
  const Json data{
      {"en", data_in(Language::english)},
      {"el", data_in(Language::greek)},
      {"worker", engine_script + joined_files(site_files(), {"worker.js"})},
      {"engine", engine_code},
      {"scripts",
       {{"run.bat", embedded_text(site_files(), "run.bat")},
        {"run.sh", embedded_text(site_files(), "run.sh")}}},
      // For shadow trees, which keep the handout's styles off the boards.
      {"boardStyles", joined_files(web_files(), {"palette.css", "board.css", "replay.css"}) +
                          joined_files(site_files(), {"shadow.css"})},
      {"replayMarkup", embedded_text(web_files(), "replay.html")}};
  const std::string styles = joined_files(web_files(), {"palette.css", "board.css", "figure.css",
                                                        "handout.css", "lines.css"}) +
                             joined_files(site_files(), {"site.css"});
  const std::string scripts =
      joined_files(web_files(), {"board.js", "replay.js", "copying.js"}) +
      joined_files(site_files(), {"parts.js", "engine.js", "boards.js", "text_field.js", "read.js",
                                  "play.js", "editor.js", "explore.js", "zip.js", "suite.js",
                                  "check.js", "progress.js", "site.js"});
  const std::string head = joined_files(site_files(), {"head.html"}) + element("style", styles);
  const std::string body = joined_files(site_files(), {"body.html"}) +
                           data_element("site", data.dump()) +
                           element("script", scripts, R"( type="module")");
  return "<!doctype html>\n" +
         element("html", element("head", head) + element("body", body), R"( lang="en")");
}

}  // namespace
}  // namespace plegma::site

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  plegma::write_file(
      argv[3], plegma::site::page_with(plegma::read_file(argv[1]), plegma::read_file(argv[2])));
}
