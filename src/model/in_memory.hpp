// Asks a problem about an input that is held in memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"

namespace plegma {

/// Throws Error past 512 MB.
std::string read_input(Source& source);

/// Throws Error if the input has no answer.
std::string answer_to(const Problem& problem, std::string_view input, std::string_view style,
                      Budget budget = Budget());

/// The subtasks that the input belongs to; none if it is not legal.
std::vector<int> subtasks_of(const Problem& problem, std::string_view input);

/// `input` is the test's.
TestScoring scoring_of(const Problem& problem, const TestCase& test, std::string_view input);

/// A warning, if the problem's own validator refuses one of its stored tests.
std::optional<Text> doubt_about(const Problem& problem, const std::string& test,
                                std::string_view input);

/// The samples. Where there are none, the first few tests stand in.
std::vector<TestCase> trial_tests(const Problem& problem, std::string_view style);

/// Those, and then the tests that a student has added.
std::vector<TestCase> tests_to_run(const Problem& problem, std::string_view style);

Checker checker_for(const Problem& problem, std::string_view input, DoBoth do_both = nullptr);

std::optional<replay::Replay> replay_of(const Problem& problem, std::string_view input,
                                        std::optional<std::string_view> output);

}  // namespace plegma
