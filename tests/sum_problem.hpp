// A toy problem that is made at run time: add up some numbers. "3 1 2\n" has the answer "6\n".
#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {

using Numbers = std::vector<std::uint64_t>;

inline Numbers numbers_in(std::string_view input) {
  Numbers numbers;
  for (const std::string_view word : split(input.substr(0, input.find('\n')), ' '))
    numbers.push_back(parse_digits(word).value_or(0));
  return numbers;
}

inline std::string as_line(const Numbers& numbers) {
  std::string line;
  for (const std::uint64_t number : numbers)
    line += (line.empty() ? "" : " ") + std::to_string(number);
  return line + "\n";
}

inline std::string sum_of(std::string_view input) {
  const Numbers numbers = numbers_in(input);
  return as_line({std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0})});
}

/// Has none of the optional parts but an English statement. The first of its tests is a sample.
/// Numbers must be positive, and subtask 1 has at most two.
class BareSum : public Problem {
 public:
  explicit BareSum(std::vector<std::string> inputs = {})
      : Problem({"sum",
                 to_text("Sum"),
                 to_text("a test"),
                 {1, 64, 8},
                 {},
                 {{30, to_text("two")}, {70, to_text("any")}},
                 {}}),
        inputs_(std::move(inputs)) {}

  NoAnswer solve(Source& input, Sink& output, std::string_view /*style*/,
                 Budget& /*budget*/) const override {
    output.write(sum_of(read_all(input)));
    return std::nullopt;
  }

  std::vector<int> validate(Source& input) const override {
    const Numbers numbers = numbers_in(read_all(input));
    if (numbers.empty() || std::count(numbers.begin(), numbers.end(), 0) > 0)
      throw InputError(to_text("illegal"));
    return numbers.size() <= 2 ? std::vector{1, 2} : std::vector{2};
  }

  Checker checker(Source& input, Budget& /*budget*/) const override {
    return [right = sum_of(read_all(input))](Source& output) {
      return read_all(output) == right ? std::nullopt : std::optional(to_text("not the sum"));
    };
  }

  std::vector<TestCase> tests(std::string_view /*style*/) const override {
    std::vector<TestCase> tests;
    for (const std::string& input : inputs_) {
      tests.push_back(
          {"test-" + std::to_string(tests.size()), tests.empty(), [&input] { return input; }});
    }
    return tests;
  }

  std::optional<std::string> file(std::string_view path) const override {
    return path == "statement.en.md" ? std::optional<std::string>("Add the numbers.\n")
                                     : std::nullopt;
  }

 private:
  std::vector<std::string> inputs_;
};

/// Also generates and shrinks.
class Sum final : public BareSum {
 public:
  using BareSum::BareSum;

  std::optional<Generator> generator() const override {
    const auto generate = [](int size, Rng& rng, std::string_view /*style*/) {
      Numbers numbers(size);
      for (std::uint64_t& number : numbers) number = rng.between<std::uint64_t>(1, 99);
      return as_line(numbers);
    };
    return Generator{to_text("count"), {1, 20}, {{"random", to_text("any"), generate}}};
  }

  std::vector<Candidate> simpler_inputs(std::string_view input,
                                        std::string_view /*style*/) const override {
    Candidates<Numbers> steps(numbers_in(input), as_line);
    for (std::ptrdiff_t at = 0; at < std::ssize(steps.original()); ++at) {
      steps.add([at](Numbers& copy) { copy.erase(copy.begin() + at); });
      steps.add([at](Numbers& copy) { --copy[at]; });
    }
    return steps.take();
  }
};

}  // namespace plegma
