#include "jury/made_tests.hpp"

#include <fmt/ranges.h>

#include <deque>

#include "formats/input_settings.hpp"
#include "formats/names.hpp"
#include "languages/grader.hpp"
#include "languages/toolchain.hpp"
#include "platform/cache.hpp"
#include "platform/files.hpp"
#include "platform/helper_thread.hpp"
#include "util/parallel.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::size_t kLongestAnswer = 64 << 20;  // that a maker may print on standard error

constexpr std::string_view kAnswersAuthor = "solution";  // the file that has its name

class TestMaker {
 public:
  TestMaker(const Folder& folder, Layout& layout, const Jury& jury,
            const std::function<void(const Text&)>& progress)
      : folder_(folder), layout_(layout), jury_(jury), progress_(progress) {
    for (const TestRecipe& recipe : layout.recipes) {
      for (const std::string& path : {recipe.input, recipe.answer}) {
        if (!path.empty()) made_.push_back(path);
      }
    }
    for (const auto& [input, answer] : layout.answers_to_make) made_.push_back(answer);
  }

  void make() {
    const SharedFolder home = kept_folder(key(), [&](const Path& folder) {
      place_files_in(folder);
      make_inputs();
      if (layout_.answers_to_make.empty()) return;
      const JuryProgram& solution = first_that_compiles();
      write_file(folder / kAnswersAuthor, solution.name);
      for_each(layout_.answers_to_make,
               {"answering test {0} of {1}", "απάντηση στο αρχείο ελέγχου {0} από {1}"},
               [&](const auto& files) { make_answer(solution, files.first, files.second); });
    });
    place_files_in(*home);
    if (!layout_.answers_to_make.empty()) take_as_reference(read_file(*home / kAnswersAuthor));
    layout_.other_folders.push_back(home);
    layout_.recipes.clear();
    layout_.answers_to_make.clear();
  }

 private:
  /// Of all that the files depend on.
  std::string key() const {
    std::string all = fmt::format("{}\n", fmt::join(made_, "\n"));
    const auto add_file = [&](const std::string& path) {
      if (!path.empty() && std::find(made_.begin(), made_.end(), path) == made_.end())
        all += hex_hash(read_test_file(folder_, layout_, path));
    };
    for (const JuryProgram& maker : layout_.makers) all += digest_of(maker.file);
    for (const TestRecipe& recipe : layout_.recipes) {
      all += fmt::format("{} {} {}\n", recipe.maker.value_or(SIZE_MAX), recipe.arguments,
                         recipe.written_file);
      add_file(recipe.given);
      for (const std::string& path : recipe.files) add_file(path);
    }
    for (const auto& [input, answer] : layout_.answers_to_make) add_file(input);
    if (layout_.answers_to_make.empty()) return hex_hash(all);
    const Description& about = layout_.description;
    for (const JuryProgram& solution : layout_.solutions)
      all += hex_hash(solution.name + solution.file.source.value_or(""));
    return hex_hash(all + digest_of(with_grader(layout_.solutions.front().file, about.graders)) +
                    about.files.input.value_or("") + " " + about.files.output.value_or(""));
  }

  /// Many were written for Windows, where names such as `link` are free.
  const JuryProgram& first_that_compiles() const {
    for (const JuryProgram& solution : layout_.solutions) {
      try {
        jury_.prepare(solution);
        return solution;
      } catch (const JuryFailure&) {
        continue;
      }
    }
    return layout_.solutions.front();  // whose first run reports why it does not
  }

  void take_as_reference(const std::string& name) {
    std::vector<JuryProgram>& all = layout_.solutions;
    if (all.front().name == name) return;
    layout_.notes.push_back(
        say({"{0} gives the answers, as {1} does not compile here.",
             "Το {0} δίνει τις απαντήσεις, γιατί το {1} δεν μεταγλωττίζεται εδώ."},
            printable(name), printable(all.front().name)));
    std::stable_partition(all.begin(), all.end(),
                          [&](const JuryProgram& each) { return each.name == name; });
  }

  void place_files_in(const Path& home) {
    for (std::size_t index = 0; index < made_.size(); ++index)
      layout_.files_elsewhere[made_[index]] = home / std::to_string(index);
  }

  void save(const std::string& path, std::string_view bytes) const {
    if (!path.empty()) write_file(layout_.files_elsewhere.at(path), bytes);
  }

  /// The phrase takes an item's number, and how many there are.
  template <class Item, class Job>
  void for_each(const std::vector<Item>& items, Phrase state, Job job) const {
    std::mutex mutex;
    in_parallel(items.size(), usable_cores(), [&](std::size_t index) {
      if (const std::lock_guard lock(mutex); progress_)
        progress_(say(state, index + 1, items.size()));
      job(items[index]);
    });
  }

  void make_inputs() const {
    for_each(layout_.makers,
             {"compiling the jury's program {0} of {1}",
              "μεταγλώττιση του προγράμματος {0} από {1} της επιτροπής"},
             [&](const JuryProgram& program) { jury_.prepare(program); });
    // A maker that writes files makes several tests in one run.
    std::vector<std::vector<const TestRecipe*>> runs;
    std::map<std::pair<std::optional<std::size_t>, Arguments>, std::size_t> writing_runs;
    for (const TestRecipe& recipe : layout_.recipes) {
      const std::size_t run =
          recipe.written_file.empty()
              ? runs.size()
              : writing_runs.try_emplace({recipe.maker, recipe.arguments}, runs.size())
                    .first->second;
      if (run == runs.size()) runs.emplace_back();
      runs[run].push_back(&recipe);
    }
    for_each(runs, {"making test {0} of {1}", "δημιουργία του αρχείου ελέγχου {0} από {1}"},
             [&](const std::vector<const TestRecipe*>& recipes) { follow(recipes); });
  }

  void follow(const std::vector<const TestRecipe*>& recipes) const {
    const TestRecipe& first = *recipes.front();
    if (!first.maker) {
      save(first.input, "");
      return save(first.answer, "");
    }
    const JuryProgram& maker = layout_.makers[*first.maker];
    const std::string given =
        first.given.empty() ? "" : read_test_file(folder_, layout_, first.given);
    RunRequest request = jury_.usual_request();
    request.standard_input = given;
    std::deque<std::string> texts;
    for (const std::string& path : first.files)
      request.files.push_back({path, texts.emplace_back(read_test_file(folder_, layout_, path))});
    if (!first.answer.empty()) request.limits.whole_error_bytes = kLongestAnswer;
    const RunResult run = jury_.run(maker, request, first.arguments);
    const std::string printed = output_for(first.input, maker, run);
    for (const TestRecipe* recipe : recipes) {
      const std::optional<std::string> input =
          recipe->written_file.empty() ? printed : written_by(run, recipe->written_file);
      if (!input) {
        jury_.fail(maker, say({"it wrote no file {0}", "δεν έγραψε αρχείο {0}"},
                              quote(recipe->written_file)));
      }
      if (input->find('\0') != std::string::npos) {
        jury_.fail(maker,
                   unsupported(say({"tests that are not text", "έλεγχοι που δεν είναι κείμενο"})));
      }
      save(recipe->input, *input);
    }
    if (run.errors.size() > kLongestAnswer)
      jury_.fail(maker, say({"its answer has over 64 MB", "η απάντησή του ξεπερνά τα 64 MB"}));
    save(first.answer, run.errors);
  }

  /// Polygon takes "4" or "04" for the fourth test.
  static std::optional<std::string> written_by(const RunResult& run, const std::string& name) {
    for (const char* zeros : {"", "0", "00"}) {
      if (auto bytes = is_plain_file_name(name) ? file_left_by(run, zeros + name) : std::nullopt)
        return bytes;
    }
    return std::nullopt;
  }

  /// Throws JuryFailure, which names the test's file, unless the run has ended well.
  std::string output_for(const std::string& path, const JuryProgram& program,
                         const RunResult& run) const {
    if (run.report.ended_well() && run.open_output) return read_all(*run.open_output());
    jury_.fail(program,
               in_symbols("{0}: {1}", printable(path),
                          run.report.ended_well() ? say({"it wrote no output", "δεν έγραψε έξοδο"})
                                                  : jury_.describe_ending(run)));
  }

  void make_answer(const JuryProgram& solution, const std::string& input_path,
                   const std::string& answer_path) const {
    const IoFiles& files = layout_.description.files;
    const std::string input = read_test_file(folder_, layout_, input_path);
    RunRequest request = jury_.usual_request();
    request.standard_input = input;
    request.output_file = files.output;
    if (files.input) request.files = {{*files.input, input}};
    save(answer_path, output_for(input_path, solution, jury_.run(solution, request, {})));
  }

  const Folder& folder_;
  Layout& layout_;
  const Jury& jury_;
  const std::function<void(const Text&)>& progress_;
  std::vector<std::string> made_;  // their paths, in the order of their numbers in the cache
};

}  // namespace

void make_missing_files(const Folder& folder, Layout& layout, const Jury& jury,
                        const std::function<void(const Text& state)>& progress) {
  if (!layout.recipes.empty() || !layout.answers_to_make.empty())
    TestMaker(folder, layout, jury, progress).make();
}

}  // namespace plegma
