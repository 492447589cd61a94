#include "jury/folder_inputs.hpp"

#include <set>

#include "formats/input_settings.hpp"
#include "input_format/generating.hpp"
#include "input_format/shrinking.hpp"
#include "input_format/validator.hpp"
#include "shape/simpler_text.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// With its line.
std::optional<Text> violation_of(const input_format::Format& format, std::string_view input,
                                 Formatting formatting) {
  const std::optional<input_format::Violation> violation =
      first_violation(format, input, formatting);
  if (!violation) return std::nullopt;
  return say({"line {0}: {1}", "γραμμή {0}: {1}"},
             1 + count_in(input.substr(0, violation->offset), '\n'), violation->cause);
}

}  // namespace

bool FolderInputs::is_stated() const {
  return !layout_.validators.empty() || (layout_.inputs && !layout_.inputs->is_guess);
}

const input_format::Description* FolderInputs::binding_description() const {
  const bool yields = layout_.inputs && layout_.inputs->is_guess && !layout_.validators.empty();
  return yields ? nullptr : layout_.inputs.get();
}

std::vector<int> FolderInputs::validate(std::string_view input, const Source& source) const {
  std::set<int> subtasks;
  Text objection;
  for (const Validation& validation : layout_.validations) {
    const std::optional<Text> reason = jury_.objection_to(input, validation);
    if (reason) objection = *reason;
    if (!reason) subtasks.insert(validation.subtasks.begin(), validation.subtasks.end());
  }
  if (const input_format::Description* const described = binding_description()) {
    const std::vector<int> met =
        input_format::validate(described->format, described->subtasks, input, source);
    if (!subtasks.empty()) {
      objection = say({"it meets the constraints of no subtask",
                       "δεν τηρεί τους περιορισμούς κανενός υποπροβλήματος"});
    }
    if (!described->subtasks.empty())
      std::erase_if(subtasks, [&](int subtask) { return count_in(met, subtask) == 0; });
  }
  if (subtasks.empty())
    throw InputError(in_symbols("{0}: {1}", printable(source.name()), objection));
  return {subtasks.begin(), subtasks.end()};
}

std::optional<Text> FolderInputs::objection_of_validators(std::string_view input) const {
  std::optional<Text> objection;
  // The subtasks are tried from the last, as its limits are usually the widest.
  for (std::size_t index = layout_.validations.size(); index-- > 0;) {
    std::optional<Text> own = jury_.objection_to(input, layout_.validations[index]);
    if (!own) return std::nullopt;
    if (!objection) objection = std::move(own);
  }
  return objection;
}

std::optional<Text> FolderInputs::objection_to(std::string_view input) const {
  const std::optional<Text> violation =
      layout_.inputs && !layout_.inputs->is_guess
          ? violation_of(layout_.inputs->format, input, Formatting::forgiving)
          : std::nullopt;
  return violation ? violation : objection_of_validators(input);
}

std::optional<Text> FolderInputs::objection_to_test(const FolderTest& test) const {
  const std::string input = read_test_file(folder_, layout_, test.input);
  const input_format::Description* const described = binding_description();
  if (auto violation = described != nullptr
                           ? violation_of(described->format, input, Formatting::exact)
                           : std::nullopt)
    return violation;
  if (test.validations.empty()) return objection_of_validators(input);
  for (const std::size_t index : test.validations) {
    const Validation& validation = layout_.validations[index];
    std::optional<Text> objection = jury_.objection_to(input, validation);
    if (!objection && described != nullptr && !described->subtasks.empty())
      objection = violation_of(described->subtasks[index], input, Formatting::forgiving);
    if (!objection) continue;
    if (layout_.validations.size() == 1 || validation.subtasks.empty()) return objection;
    return say({"in subtask {0}, {1}", "στο υποπρόβλημα {0}, {1}"}, validation.subtasks.front(),
               *objection);
  }
  return std::nullopt;
}

void FolderInputs::require_sound_validators() const {
  constexpr std::size_t kMostTried = 8;
  const std::lock_guard lock(mutex_);
  const auto objection_at = [&](std::size_t index) {
    return objection_of_validators(read_test_file(folder_, layout_, layout_.tests[index].input));
  };
  for (std::size_t index = 0;
       !has_sound_validators_ && index < std::min(layout_.tests.size(), kMostTried); ++index)
    has_sound_validators_ = !objection_at(index);
  if (has_sound_validators_ || layout_.tests.empty()) return;
  jury_.fail(layout_.validators.front(),
             say({"it refuses the folder's own tests, such as {0}: {1}",
                  "απορρίπτει τα ίδια τα αρχεία ελέγχου του φακέλου, όπως το {0}: {1}"},
                 layout_.tests.front().name, objection_at(0).value_or(Text())));
}

bool FolderInputs::is_legal(std::string_view input) const {
  const input_format::Description* const described = binding_description();
  if (described != nullptr && described->reading_of(input) == nullptr) return false;
  if (layout_.validators.empty()) return true;
  require_sound_validators();
  return !objection_of_validators(input);
}

void FolderInputs::keep_legal(std::span<const Printed> attempts, std::vector<std::size_t>& places,
                              const std::function<bool()>& is_cancelled) const {
  if (const input_format::Description* const described = binding_description()) {
    std::erase_if(places, [&](std::size_t place) {
      return described->reading_of(*attempts[place].input) == nullptr;
    });
  }
  for (std::size_t index = 0; index < layout_.validators.size(); ++index) {
    const BatchedProgram* const validator = jury_.batched(layout_.validators[index]);
    if (validator == nullptr) return places.clear();
    std::vector<Job> jobs;
    jobs.reserve(places.size());
    // The last subtask's limits are usually the widest.
    for (const std::size_t place : places) {
      jobs.push_back(
          validator->job_for(*attempts[place].input, layout_.validations.back().arguments[index]));
    }
    const std::vector<JobResult> results = validator->run(jobs, is_cancelled);
    std::vector<std::size_t> accepted;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
      if (jury_.is_acceptance(results[job].exit_status,
                              results[job].end == JobResult::End::printed))
        accepted.push_back(places[job]);
    }
    places = std::move(accepted);
  }
}

void FolderInputs::generate_ahead(const std::vector<SizeAndSeed>& calls) const {
  const BatchedProgram* const program = jury_.batched(layout_.generator.value());
  if (program == nullptr) return;
  const std::string nothing;
  std::vector<Job> jobs;
  jobs.reserve(calls.size());
  for (const auto& [size, seed] : calls)
    jobs.push_back(program->job_for(nothing, {std::to_string(seed), std::to_string(size)}));
  std::vector<JobResult> results = program->run(jobs, {});
  const std::lock_guard lock(ahead_mutex_);
  for (std::size_t index = 0; index < calls.size(); ++index) {
    if (results[index].end == JobResult::End::printed)
      made_ahead_[calls[index]] = std::move(results[index].output);
  }
}

std::string FolderInputs::generate(SizeAndSeed call) const {
  std::unique_lock lock(ahead_mutex_);
  auto made = made_ahead_.extract(call);
  lock.unlock();
  return with_plain_line_ends(
      made ? std::move(made.mapped())
           : jury_.generate(layout_.generator.value(), call.second, static_cast<int>(call.first)));
}

std::optional<Generator> FolderInputs::generator() const {
  const std::lock_guard lock(mutex_);
  if (!generator_) {
    generator_ = own_generator_or(layout_.inputs ? std::optional(layout_.inputs->generator())
                                                 : std::nullopt);
  }
  return generator_;
}

std::optional<Generator> FolderInputs::generator(int subtask) const {
  const input_format::Description* const inputs = layout_.inputs.get();
  if (inputs == nullptr || inputs->subtasks.empty()) return generator();
  return own_generator_or(generator_for(inputs->subtasks[subtask - 1], inputs->samples));
}

std::optional<Generator> FolderInputs::own_generator_or(std::optional<Generator> described) const {
  if (!layout_.generator) return described;
  const Family family{"generator", say({"the generator's", "της γεννήτριας"}),
                      [this](std::int64_t size, Rng& rng, std::string_view /*style*/) {
                        return generate({size, rng.seed()});
                      }};
  Generator generator{.size_meaning = {},
                      .sizes = {1, 1'000'000'000},
                      .families = {family},
                      .maker = Generator::Maker::program,
                      .largest_tried = 100};
  generator.foresee = [this](const std::vector<SizeAndSeed>& calls) { generate_ahead(calls); };
  // A generator of one's own may keep a promise that the description cannot state. So it makes the
  // largest inputs too, and the description only says how large they are.
  if (described && !described->size_meaning.empty()) {
    constexpr std::size_t kLargeInputs = 3;
    const std::uint64_t most = std::min(described->searched_sizes().max, generator.sizes.max);
    const std::string name = described->size_meaning.in(Language::english);
    generator.largest_sizes = say({"size {0}", "μέγεθος {0}"}, with_thousands(most));
    generator.largest.assign(
        kLargeInputs, {family.description, {name, {1, most}}, most, [family](std::uint64_t size) {
                         return SizedFamily{family, static_cast<std::int64_t>(size)};
                       }});
  }
  return generator;
}

std::vector<Candidate> FolderInputs::simpler_inputs(std::string_view input) const {
  const input_format::Format* const format =
      layout_.inputs ? layout_.inputs->reading_of(input) : nullptr;
  if (format == nullptr) return simpler_texts(input);
  std::vector<Candidate> steps = shorter_inputs(*format, input);
  if (input.size() <= kLongestInputInFull) {
    for (Candidate& step : simpler_texts(input)) steps.push_back(std::move(step));
  }
  if (layout_.inputs->wider.empty() || binding_description() == nullptr) return steps;
  // An input that needs no wider reading must not come to need one.
  for (Candidate& step : steps) {
    step = [format, make = std::move(step)] {
      std::string text = make();
      return first_violation(*format, text) ? "" : text;
    };
  }
  return steps;
}

}  // namespace plegma
