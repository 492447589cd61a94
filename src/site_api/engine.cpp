#include "site_api/engine.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "model/in_memory.hpp"
#include "output_analysis/comparison.hpp"
#include "output_analysis/fixes.hpp"
#include "problems/registry.hpp"
#include "render/page.hpp"
#include "render/text_box.hpp"
#include "site_api/pastes.hpp"
#include "util/lookup.hpp"

namespace plegma::engine {
namespace {

using Json = nlohmann::json;

/// The page has a button that stops a search, so it can be given longer than a command is.
constexpr double kSecondsToSearch = 60;

/// The page offers only names that it got from here.
template <class Items, class Name>
auto named(const Items& items, Name name, std::string_view wanted) {
  const auto* const item = find_by(items, name, wanted);
  if (item == nullptr) throw std::logic_error("unknown name " + std::string(wanted));
  return *item;
}

class Exchange {
 public:
  Exchange(Json request, std::string_view input, std::string_view output)
      : request_(std::move(request)), input_(input), output_(output) {}

  Reply reply() && {
    struct Call {
      std::string_view name;
      void (Exchange::*make)();
    };
    constexpr std::array<Call, 9> kCalls{{{"test", &Exchange::test},
                                          {"generate", &Exchange::generate},
                                          {"solve", &Exchange::solve},
                                          {"check", &Exchange::check},
                                          {"verdict", &Exchange::verdict},
                                          {"puzzle", &Exchange::puzzle},
                                          {"play", &Exchange::play},
                                          {"sheet", &Exchange::sheet},
                                          {"edit", &Exchange::edit}}};
    try {
      (this->*named(kCalls, &Call::name, word("call")).make)();
    } catch (const GaveUp& error) {
      fail(error);
      reply_["notes"] = all_in_words(error.findings());
    } catch (const InputError& error) {
      fail(error);
      if (error.line > 0) reply_["place"] = {error.line, error.column};
    } catch (const Error& error) {
      fail(error);
    }
    return {reply_.dump(-1, ' ', false, Json::error_handler_t::replace), std::move(file_)};
  }

 private:
  void test() {
    const std::string style = word("style");  // the tests point into it
    file_ = named(problem_.tests(style), &TestCase::name, word("name")).make_input();
  }

  void generate() {
    const Generator generator = generator_of(problem_);
    const std::uint64_t size = by_hand::typed_number(word("size"), generator.sizes);
    const std::uint64_t seed = by_hand::typed_number(word("seed"), {0, INT64_MAX});
    file_ = generate_input(named(generator.families, &Family::name, word("family")),
                           static_cast<int>(size), seed, problem_.description().default_style());
  }

  void solve() {
    MemorySource source(input_);
    StringSink answer;
    Budget budget(kSecondsToSearch);
    const NoAnswer no_answer = problem_.solve(source, answer, "", budget);
    file_ = answer.take();
    reply_["notes"] = all_in_words(source.notes());
    if (no_answer) {
      reply_["noAnswer"] = in_words(*no_answer);
    } else {
      reply_["answer"] = box_of({say({"Answer", "Απάντηση"}), file_});
    }
    draw(nullptr);
  }

  void check() {
    MemorySource source(input_);
    MemorySource output(output_);
    Budget budget(kSecondsToSearch);
    const Checker checker = problem_.checker(source, budget);
    const std::optional<Text> reason = checker(output);
    if (const std::optional<Text> advice = reason ? advice_on_paste(input_, output_) : std::nullopt)
      throw Error(*advice);
    reply_ = {{"isRight", !reason}, {"verdict", in_words(verdict_of(reason))}};
    if (!reason) return;

    const Comparison comparison =
        compare(problem_, input_,
                answer_to(problem_, input_, word("style"), Budget(kSecondsToSearch)), output_);
    for (const Column& column : texts_of(input_, output_, comparison))
      reply_["texts"].push_back(box_of(column));
    if (std::max(input_.size(), output_.size()) <= kLongestFixed) {
      const TestOutputs test_outputs{{input_, comparison.answer, output_, &checker}};
      std::optional<Text> advice;
      if (const auto form = fix_form(problem_, test_outputs)) advice = form->advice;
      if (const auto fault = advice ? std::nullopt : find_writing_fault(test_outputs))
        advice = fault->advice;
      if (!advice && is_longer(test_outputs.front())) advice = find_surplus(test_outputs).advice();
      if (advice) reply_["finding"] = in_words(*advice);
    }
    MemorySource again(output_);
    draw(&again);
  }

  /// On a test of the suite, with no reason and no picture.
  void verdict() {
    test();
    reply_["isRight"] = accepts(checker_for(problem_, std::exchange(file_, {})), output_);
  }

  void puzzle() {
    Rng rng(request_.at("seed"));
    file_ = rules().puzzle(request_.at("level"), rng);
  }

  // Here and in `edit`, a tap may have been aimed at a picture that has since got smaller.
  void play() {
    std::vector<by_hand::Move> moves = request_.at("moves");
    const int cells = by_hand::count_cells(rules().play(input_, {}).picture);
    std::erase_if(moves, [&](by_hand::Move move) { return move >= cells; });
    const by_hand::Position position = rules().play(input_, moves);
    const std::optional<Text>& refusal = position.picture.mistake;
    reply_ = {{"picture", replay_data(position.picture, {}, language_)},
              {"answer", position.answer},
              {"isSolved", position.is_solved}};
    if (position.button) reply_["button"] = in_words(*position.button);
    if (refusal) reply_["refusal"] = in_words(say({"No — {0}.", "Όχι — {0}."}, *refusal));
  }

  void sheet() {
    const by_hand::Sheet sheet = rules().sheet(input_);
    reply_["picture"] = replay_data(sheet.picture, {}, language_);
    for (const auto& [label, value] : sheet.fields)
      reply_["fields"].push_back({{"label", in_words(label)}, {"value", std::to_string(value)}});
    for (const auto& [label, takes_number] : sheet.tools)
      reply_["tools"].push_back({{"label", in_words(label)}, {"takesNumber", takes_number}});
  }

  void edit() {
    by_hand::Edit change{request_.at("control"), std::nullopt, word("number")};
    if (request_.contains("cell")) change.cell = request_["cell"].get<int>();
    const bool is_gone = change.cell >= by_hand::count_cells(rules().sheet(input_).picture);
    file_ = is_gone ? input_ : rules().edited(input_, change);
  }

  void draw(Source* output) {
    MemorySource source(input_);
    Budget budget(kSecondsToSearch);
    if (const std::optional<replay::Replay> story = problem_.explain(source, output, budget))
      reply_["replay"] = replay_data(*story, say({"Replay", "Αναπαραγωγή"}), language_);
  }

  void fail(const Error& error) {
    reply_ = {{"error", in_words(error.message())}};
    file_.clear();
  }

  Json box_of(const Column& column) const {
    const TextBox box = text_box(column);
    Json json{{"title", in_words(column.title)}, {"first", box.first_number}, {"lines", box.lines}};
    if (box.marked) json["marked"] = *box.marked;
    if (box.extent) json["extent"] = in_words(*box.extent);
    return json;
  }

  const std::string& in_words(const Text& text) const { return text.in(language_); }
  Json all_in_words(const std::vector<Text>& texts) const {
    Json words = Json::array();
    for (const Text& text : texts) words.push_back(in_words(text));
    return words;
  }

  std::string word(const char* key) const { return request_.value(key, ""); }
  by_hand::Rules rules() const { return problem_.hand_rules().value(); }

  Json request_;
  std::string_view input_;
  std::string_view output_;
  const Problem& problem_ =
      named(built_in_problems(), &RegisteredProblem::id, word("problem")).get();
  Language language_ = word("language") == "el" ? Language::greek : Language::english;
  Json reply_ = Json::object();
  std::string file_;
};

}  // namespace

Reply respond(std::string_view request, std::string_view input, std::string_view output) {
  return Exchange(Json::parse(request), input, output).reply();
}

}  // namespace plegma::engine
