// A problem's tests, made on demand, and its answers to inputs held in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"

namespace plegma {

struct TestCase {
  std::string name;
  bool is_sample;  // shown, but worth no points
  std::function<std::string()> make_input;
};

/// The samples, then the rest, smallest subtask first.
std::vector<TestCase> test_suite(const Problem& problem, std::string_view style);

/// 64-bit FNV-1a: the same everywhere, unlike std::hash.
std::uint64_t stable_hash(std::string_view bytes);

std::string generate_input(const Family& family, int size, std::uint64_t seed,
                           std::string_view style);

/// Precondition: the input has an answer.
std::string answer_to(const Problem& problem, std::string_view input, std::string_view style);

/// The subtasks that the input belongs to; none if it is not legal.
std::vector<int> subtasks_of(const Problem& problem, std::string_view input);

Checker checker_for(const Problem& problem, std::string_view input);

}  // namespace plegma
