// Tells inputs and answers by their names, as the common tools and olympiads give them:
//
//   1.in              1.out or 1.ans        most tools
//   name.in1          name.out1             the Greek olympiad
//   name.in.1a        name.out.1a           COCI
//   input/input0.txt  output/output0.txt    CMS
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace plegma {

struct TestFiles {
  std::string name;  // the input's path, less a final ".in"
  std::string input;
  std::vector<std::string> answers;  // none, one, or both a .out and a .ans
};

struct SortedFiles {
  std::vector<TestFiles> tests;  // in natural order
  std::vector<std::string> answers_without_input;
  std::vector<std::string> others;
};

SortedFiles sort_test_files(std::vector<std::string> paths);

Text answer_without_input(const std::string& shown_path);

/// Runs of digits compare as numbers, so that 2 comes before 10.
bool is_naturally_before(std::string_view first, std::string_view second);

}  // namespace plegma
