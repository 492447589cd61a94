#include "formats/own_files.hpp"

#include "formats/names.hpp"
#include "formats/task_file.hpp"
#include "platform/saving.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// "hotel" for hotel.in7, as the Greek olympiad names its tests. Otherwise empty.
std::string olympiad_name_of(const TestFiles& test) {
  const std::string file = Path(test.input).filename();
  const std::string start = file.substr(0, file.find_last_not_of("0123456789") + 1);
  const std::string name = start.ends_with(".in") && start != file ? Path(start).stem().text() : "";
  return is_listed(lower_case(name), "test tests input data case") || is_named_like_sample(name)
             ? ""
             : name;
}

/// The one that all the answered tests have, but for samples, and for what a run by hand has left.
std::string common_olympiad_name(const std::vector<TestFiles>& tests) {
  std::string name;
  for (const TestFiles& test : tests) name = name.empty() ? olympiad_name_of(test) : name;
  const auto differs = [&](const TestFiles& test) {
    return olympiad_name_of(test) != name && test.input != name + ".in" && !test.answers.empty() &&
           !is_named_like_sample(test.name);
  };
  return is_plain_file_name(name) && !any_in(tests, differs) ? name : "";
}

/// Those that only a problem's author writes.
bool has_authors_files(const Contents& contents) {
  return contents.settings()["subtasks"] || contents.has(kTaskName) ||
         !contents.below("validator.").empty() || !contents.below("submissions/").empty();
}

bool has_printed_answer(const TestFiles& test) {
  return !test.answers.empty() && is_named_like_printed(test.answers.front());
}

/// Finds the pairs whose "answer" is only what a program printed, which may well be wrong.
class LeavingsFinder {
 public:
  LeavingsFinder(const Contents& contents, const std::vector<TestFiles>& tests,
                 const Layout& layout)
      : required_(layout.description.files),
        names_{folded(layout.description.id) + ".in", folded(common_olympiad_name(tests)) + ".in"} {
    std::vector<TestFiles> others = tests;
    std::erase_if(others, [&](const TestFiles& test) {
      return test.answers.empty() || has_name_for_runs(test);
    });
    is_for_practice_ = are_for_practice(contents, others, required_);
    // The problem's own tests show how its answers are named.
    std::erase_if(others, [&](const TestFiles& test) {
      return is_named_like_own_test(test) || (is_for_practice_ && !is_sample(test, required_));
    });
    has_real_tests_ = !others.empty();
    real_answers_look_printed_ = any_in(others, has_printed_answer);
  }

  bool is_left_by_a_run(const TestFiles& test) const {
    if (!has_real_tests_ || is_named_like_sample(test.name)) return false;
    if (has_name_for_runs(test)) return true;
    // `./mine < my.in > my.out`, where the real answers are named otherwise.
    return has_printed_answer(test) && !real_answers_look_printed_ &&
           (is_for_practice_ || is_named_like_own_test(test));
  }

 private:
  /// input.txt, or the name under which the problem's programs open their input.
  bool has_name_for_runs(const TestFiles& test) const {
    if (test.input == required_.input) return true;
    return !Path(test.input).has_parent_path() &&
           (test.answers.empty() || has_printed_answer(test)) &&
           (names_only_its_role(test.input) || count_in(names_, folded(test.input)) > 0);
  }

  const IoFiles& required_;
  std::array<std::string, 2> names_;
  bool is_for_practice_ = false;
  bool has_real_tests_ = false;
  bool real_answers_look_printed_ = false;
};

void drop_leavings(const Contents& contents, SortedFiles& files, Layout& layout) {
  const LeavingsFinder finder(contents, files.tests, layout);
  std::erase_if(files.tests, [&](const TestFiles& test) {
    if (!finder.is_left_by_a_run(test)) return false;
    if (test.answers.empty() || test.input == layout.description.files.input) return true;
    contents.account_for(test.input);
    contents.account_for(test.answers.front());
    layout.notes.push_back(
        say({"{0} looks like a program's output, so {1} is no test. If the answer is right, name "
             "the two as my1.in and my1.ans.",
             "Το {0} μοιάζει με έξοδο προγράμματος, οπότε το {1} δεν είναι αρχείο ελέγχου. Αν η "
             "απάντηση είναι σωστή, ονόμασε τα δύο αρχεία όπως my1.in και my1.ans."},
            contents.shown(test.answers.front()), printable(test.input)));
    return true;
  });
  // An output with a number in its name may belong to a test whose input is lost.
  std::erase_if(files.answers_without_input, [&](const std::string& path) {
    const bool is_printed = !Path(path).has_parent_path() && is_named_like_printed(path) &&
                            !any_in(path, is_digit) && !is_named_like_sample(path);
    return path == layout.description.files.output || (is_printed && !files.tests.empty()) ||
           Path(path).filename() == "a.out";  // what a compiler leaves
  });
}

}  // namespace

bool is_sample(const TestFiles& test, const IoFiles& required) {
  return is_named_like_sample(test.name) || test.input == required.input;
}

bool is_named_like_own_test(const TestFiles& test) {
  return has_word(test.name, "my mine own custom mytest myinput δικο δικα δικη μου diko mou");
}

bool are_for_practice(const Contents& contents, const std::vector<TestFiles>& tests,
                      const IoFiles& required) {
  constexpr std::size_t kSmallestSuite = 3;
  std::set<Path> sample_folders;
  std::vector<TestFiles> others;
  for (const TestFiles& test : tests) {
    if (is_sample(test, required)) {
      sample_folders.insert(Path(test.input).parent_path());
    } else if (!is_named_like_own_test(test)) {
      others.push_back(test);
    }
  }
  if (sample_folders.empty() || others.empty()) return !sample_folders.empty();
  // `plegma receive` writes this key, and only samples. In any other folder, 1.in begins a suite.
  const bool is_received = static_cast<bool>(contents.settings()["source_url"]);
  const auto is_of_a_suite = [&](const TestFiles& test) {
    const Path folder = Path(test.input).parent_path();
    return (!folder.empty() && !sample_folders.contains(folder)) ||
           !olympiad_name_of(test).empty() ||
           (!is_received && is_listed(Path(test.name).filename().text(), "0 1 00 01 000 001"));
  };
  return others.size() < kSmallestSuite && !has_authors_files(contents) &&
         !any_in(others, is_of_a_suite);
}

void drop_own_files(const Contents& contents, SortedFiles& files, Layout& layout,
                    const std::vector<Path>& named_files) {
  drop_leavings(contents, files, layout);
  const IoFiles& required = layout.description.files;
  std::vector<TestFiles>& tests = files.tests;
  const bool has_suite = any_in(tests, [&](const TestFiles& test) {
    return !test.answers.empty() && !is_sample(test, required) && !is_named_like_own_test(test);
  });
  const bool has_olympiad_names = !common_olympiad_name(tests).empty();
  const bool is_for_practice = are_for_practice(contents, tests, required);
  // An author's solution gives the answers that are missing. A student's is no judge of them.
  const bool has_answers_to_give = !layout.solutions.empty() && !is_for_practice;
  std::erase_if(tests, [&](const TestFiles& test) {
    if (!test.answers.empty() || is_named_like_sample(test.name) || has_answers_to_give)
      return false;
    if (!layout.lone_input) layout.lone_input = input_without_answer(contents, test);
    const bool is_out_of_pattern = has_olympiad_names ? olympiad_name_of(test).empty() : !has_suite;
    return is_for_practice || is_out_of_pattern || is_named_like_own_test(test) ||
           any_in(named_files, [&](const Path& named) {
             return is_same_file(named, contents.folder().place_of(test.input));
           });
  });
}

Text input_without_answer(const Contents& contents, const TestFiles& test) {
  return say({"{0} is an input without its answer: add the answer, or a solution such as {1}",
              "το {0} είναι είσοδος χωρίς την απάντησή της: πρόσθεσε την απάντηση ή μια λύση "
              "όπως {1}"},
             contents.shown(test.input), contents.shown("solution.cpp"));
}

}  // namespace plegma
