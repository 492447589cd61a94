// A problem that is another one in all but what a subclass overrides.
#pragma once

#include "model/problem.hpp"

namespace plegma {

class ForwardingProblem : public Problem {
 public:
  explicit ForwardingProblem(const Problem& problem)
      : ForwardingProblem(problem, problem.description()) {}
  ForwardingProblem(const Problem& problem, Description description)
      : Problem(std::move(description)), problem_(problem) {}

  NoAnswer solve(Source& input, Sink& output, std::string_view style,
                 Budget& budget) const override {
    return problem_.solve(input, output, style, budget);
  }
  std::vector<int> validate(Source& input) const override { return problem_.validate(input); }
  Checker checker(Source& input, Budget& budget) const override {
    return problem_.checker(input, budget);
  }
  std::vector<TestCase> tests(std::string_view style) const override {
    return problem_.tests(style);
  }
  std::optional<Text> lack_of(Part part) const override { return problem_.lack_of(part); }
  bool is_external(Part part) const override { return problem_.is_external(part); }
  const Referee* referee() const override { return problem_.referee(); }
  bool needs_solution() const override { return problem_.needs_solution(); }
  std::optional<std::string> stored_answer(std::string_view input) const override {
    return problem_.stored_answer(input);
  }
  bool can_judge(std::string_view input) const override { return problem_.can_judge(input); }
  std::vector<bool> sift(std::span<const Printed> attempts,
                         const std::function<bool()>& is_cancelled) const override {
    return problem_.sift(attempts, is_cancelled);
  }
  bool has_validator() const override { return problem_.has_validator(); }
  bool is_legal(std::string_view input) const override { return problem_.is_legal(input); }
  std::vector<std::string> file_paths() const override { return problem_.file_paths(); }
  std::optional<std::string> file(std::string_view path) const override {
    return problem_.file(path);
  }
  std::optional<Picture> picture(std::string_view text, const std::string& address) const override {
    return problem_.picture(text, address);
  }
  std::optional<Generator> generator() const override { return problem_.generator(); }
  std::string normalize(std::string_view input, std::string_view style) const override {
    return problem_.normalize(input, style);
  }
  std::vector<Candidate> simpler_inputs(std::string_view input,
                                        std::string_view style) const override {
    return problem_.simpler_inputs(input, style);
  }
  std::optional<std::size_t> locate_mistake(std::string_view input,
                                            std::string_view output) const override {
    return problem_.locate_mistake(input, output);
  }
  std::vector<Misreading> misreadings() const override { return problem_.misreadings(); }
  int hints_followed_by(std::string_view source, bool is_too_slow) const override {
    return problem_.hints_followed_by(source, is_too_slow);
  }
  std::optional<replay::Replay> explain(Source& input, Source* output,
                                        Budget& budget) const override {
    return problem_.explain(input, output, budget);
  }
  std::optional<by_hand::Rules> hand_rules() const override { return problem_.hand_rules(); }

  const Problem& original() const { return problem_; }

 private:
  const Problem& problem_;
};

}  // namespace plegma
