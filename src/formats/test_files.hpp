// Pairs inputs with answers. Their paths differ only in words for "input" and for "answer":
//
//   1.in               1.out, 1.ans           in/t1.txt      out/t1.txt
//   name.in1           name.out1              a_input1.txt   a_output1.txt
//   name.in.1a         name.out.1a            8.inp          8.sol
//   input/input0.txt   output/output0.txt     01             01.a
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "util/message.hpp"

namespace plegma {

struct TestFiles {
  std::string name;  // the input's path, less a final ".in"
  std::string input;
  std::vector<std::string> answers;  // the likeliest first: 1.out may be what a program printed
};

struct SortedFiles {
  std::vector<TestFiles> tests;  // in natural order
  std::vector<std::string> answers_without_input;
  std::vector<std::string> others;
};

/// A file without a partner counts as half a test only if its name leaves no doubt.
SortedFiles sort_test_files(std::vector<std::string> paths);

bool is_named_like_sample(std::string_view path);

/// "1.out" or "output.txt", as a program's output may be named; and not "1.ans".
bool is_named_like_printed(std::string_view path);

/// "input.txt" or "in.txt", with nothing to tell one test from another.
bool names_only_its_role(std::string_view path);

Text answer_without_input(const std::string& shown_path);

}  // namespace plegma
