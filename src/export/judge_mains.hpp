// The `main` functions of checkers and validators, in each judge's own convention.
#pragma once

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "export/stdio_source.hpp"
#include "model/checker.hpp"
#include "util/clauses.hpp"

namespace plegma {

/// Neither of the statuses that any judge takes for a verdict.
constexpr int kJuryFailure = 3;
constexpr int kKattisYes = 42;
constexpr int kKattisNo = 43;

/// Runs `work`, which returns an exit status. An Error is printed, and gives `status_on_error`.
template <class Work>
int report_errors(int status_on_error, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return status_on_error;
  }
}

/// Why the output is wrong, or nothing. Throws Error if the jury's answer is.
using Judge = std::function<std::optional<Text>(Source& input, Source& output, Source& answer)>;

inline Judge judge_by_solving(MakeChecker make_checker) {
  return [make_checker](Source& input, Source& output, Source& answer) {
    Budget budget;
    const Checker checker = make_checker(input, budget);
    require_right_answer(checker, answer);
    return checker(output);
  };
}

inline std::optional<Text> judge_files(const Judge& judge, const std::string& input_path,
                                       Source& output, const std::string& answer_path) {
  StdioSource input(input_path);
  StdioSource answer(answer_path);
  return judge(input, output, answer);
}

inline void require_arguments(int argc, std::string_view usage) {
  if (argc < 4) throw Error(say({"usage: {0}", "χρήση: {0}"}, usage));
}

/// 0 is accepted and 1 is wrong, after `report` has been given the reason.
template <class Report>
int check_files(int argc, char** argv, const Judge& judge, Report report) {
  return report_errors(kJuryFailure, [&] {
    require_arguments(argc, "checker INPUT OUTPUT ANSWER");
    StdioSource output(argv[2]);
    const std::optional<Text> reason = judge_files(judge, argv[1], output, argv[3]);
    if (reason) report(*reason);
    return reason ? 1 : 0;
  });
}

/// For oj.
inline int checker_main(int argc, char** argv, const Judge& judge) {
  return check_files(argc, argv, judge,
                     [](const Text& reason) { std::puts(reason.in(Language::english).c_str()); });
}

/// DMOJ's site keeps 50 characters of standard output, so the whole reason goes to standard error.
inline int dmoj_checker_main(int argc, char** argv, const Judge& judge) {
  return check_files(argc, argv, judge, [](const Text& reason) {
    std::puts(leading_clauses(reason.brief(), 50).c_str());
    std::fprintf(stderr, "%s\n", reason.in(Language::english).c_str());
  });
}

inline int kattis_checker_main(int argc, char** argv, const Judge& judge) {
  return report_errors(kJuryFailure, [&] {
    require_arguments(argc, "checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT");
    StdioSource output;
    const std::optional<Text> reason = judge_files(judge, argv[1], output, argv[2]);
    if (reason) {
      std::ofstream(std::string(argv[3]) + "/judgemessage.txt")
          << reason->in(Language::english) << '\n';
    }
    return reason ? kKattisNo : kKattisYes;
  });
}

/// CMS reads a score from standard output, and a message from standard error.
inline int cms_checker_main(int argc, char** argv, const Judge& judge) {
  return report_errors(kJuryFailure, [&] {
    require_arguments(argc, "checker INPUT ANSWER OUTPUT");
    StdioSource output(argv[3]);
    const std::optional<Text> reason = judge_files(judge, argv[1], output, argv[2]);
    std::puts(reason ? "0.0" : "1.0");
    std::string message = reason ? reason->in(Language::english) : "translate:success";
    // The site takes the message for a format.
    std::replace(message.begin(), message.end(), '%', '?');
    std::fprintf(stderr, "%s\n", message.c_str());
    return 0;
  });
}

/// The one argument, if there is one, is a subtask that the input must belong to.
inline int kattis_validator_main(int argc, char** argv,
                                 std::vector<int> (*validate)(Source& input)) {
  return report_errors(kKattisNo, [&] {
    StdioSource input;
    const std::vector<int> subtasks = validate(input);
    const auto is_demanded = [&](int subtask) {
      return argc < 2 || std::to_string(subtask) == argv[1];
    };
    if (std::any_of(subtasks.begin(), subtasks.end(), is_demanded)) return kKattisYes;
    throw Error(say({"the input is not in subtask {0}", "η είσοδος δεν ανήκει στο υποπρόβλημα {0}"},
                    std::string(argv[1])));
  });
}

}  // namespace plegma
