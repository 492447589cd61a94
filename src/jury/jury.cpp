#include "jury/jury.hpp"

#include "judge/ending.hpp"
#include "languages/grader.hpp"
#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr double kSecondsToBuild = 60;

RunLimits run_limits(const Resources& limits) {
  return {limits.seconds, limits.seconds, std::int64_t{limits.memory_mb} << 10,
          std::int64_t{limits.output_mb} << 20};
}

Text with_gist(const Text& sentence, const std::string& gist) {
  return gist.empty() ? sentence : in_symbols("{0}: {1}", sentence, gist);
}

}  // namespace

std::string gist_of(std::string_view said) {
  std::vector<std::string_view> lines = split(said, '\n');
  std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
  if (lines.empty()) return {};
  return abridged(trimmed(said.starts_with("Traceback") ? lines.back() : lines.front()), 200);
}

std::string start_of_output(const RunResult& run) {
  return run.open_output ? read_all(*run.open_output(), 4'000) : "";
}

Resources Jury::limits() const {
  const Resources& student = layout_.description.resources;
  return {std::max(20.0, 5 * student.seconds), std::max(2048, student.memory_mb),
          std::max(256, student.output_mb)};
}

RunRequest Jury::usual_request() const {
  return {.command = {}, .limits = run_limits(limits())};
}

Jury::Built& Jury::built(const JuryProgram& program) const {
  std::unique_lock finding(mutex_);
  Built& made = built_[program.name];
  finding.unlock();
  const std::lock_guard building(made.mutex);
  if (program.has_scripts && !made.scripts) made.scripts = build_by_script(program);
  if (!program.has_scripts && !made.program) {
    BuildOptions options{.memory_mb = limits().memory_mb,
                         .compile_seconds = kSecondsToBuild,
                         .defines_contest = layout_.description.files.has_any(),
                         .cache = cache_,
                         .is_kept = true};
    const std::vector<const SourceLanguage*> languages = languages_of(program.file);
    const bool is_solution =
        find_by(layout_.solutions, &JuryProgram::name, program.name) != nullptr;
    const ProgramFile file =
        is_solution ? with_grader(program.file, layout_.description.graders) : program.file;
    made.program.emplace(runner_for(program), file, options);
    if (made.program->compile_error() && !languages.front()->toolchain.newest_standard.empty()) {
      options.standard = languages.front()->toolchain.newest_standard;
      if (Program newer(runner_for(program), file, options); !newer.compile_error())
        made.program.emplace(std::move(newer));
    }
  }
  if (const std::optional<Text> error = made.program ? made.program->compile_error() : std::nullopt)
    fail(program, say({"it does not compile:\n{0}", "δεν μεταγλωττίζεται:\n{0}"}, *error));
  return made;
}

const Runner& Jury::runner_for(const JuryProgram& program) const {
  const auto is_it = [&](const std::optional<JuryProgram>& other) {
    return other && other->name == program.name;
  };
  return is_it(layout_.checker) || is_it(layout_.interactor) ? *checker_runner_ : runner_;
}

SharedFolder Jury::build_by_script(const JuryProgram& program) const {
  if (kIsWindows) {
    throw Error(
        say({"{0} is built or run by a shell script, which Windows cannot run; use Plegma for "
             "Linux, in WSL 2",
             "το {0} μεταγλωττίζεται ή εκτελείται με σενάριο κελύφους, που δεν τρέχει στα Windows· "
             "χρησιμοποίησε το Plegma για Linux, στο WSL 2"},
            printable((Path(folder_.name()) / program.name).text())));
  }
  RunRequest request{
      .command = {Tool{"/bin/sh"},
                  {"-c", "if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run"}},
      .limits = run_limits({kSecondsToBuild, 4096, 1024}),
      .output_joins_errors = true};
  for (const auto& [name, text] : program.file.companions) request.files.push_back({name, text});
  const RunResult result = runner_for(program).run(request);
  if (judge_ending(result, limits())) fail(program, describe_ending(result));
  return result.folder;
}

const Program& Jury::program_of(const JuryProgram& program) const {
  return built(program).program.value();
}

const BatchedProgram* Jury::batched(const JuryProgram& program, const IoFiles& files) const {
  Built& made = built(program);
  const std::lock_guard lock(made.mutex);
  if (made.program && !made.batched) made.batched.emplace(*made.program, files, limits());
  return made.batched ? &*made.batched : nullptr;
}

RunResult Jury::run(const JuryProgram& program, RunRequest request,
                    const Arguments& arguments) const {
  if (request.limits.cpu_seconds == 0) request.limits = run_limits(limits());
  if (program.has_scripts) {
    // Through a shell, which also starts a script that has no #! line.
    request.command = {Tool{"/bin/sh"}, {"-c", R"("$0" "$@")", Path(kToBuildFolder) / "run"}};
    request.command.arguments.insert(request.command.arguments.end(), arguments.begin(),
                                     arguments.end());
    request.build_folder = built(program).scripts;
  }
  return program.has_scripts ? runner_for(program).run(request)
                             : program_of(program).run(request, arguments);
}

std::string Jury::output_of(const JuryProgram& program, const RunResult& run) const {
  if (judge_ending(run, limits())) fail(program, describe_ending(run));
  if (!run.open_output) fail(program, say({"it wrote no output", "δεν έγραψε έξοδο"}));
  return read_all(*run.open_output());
}

std::string Jury::generate(const JuryProgram& generator, std::uint64_t seed, int size) const {
  return output_of(generator, run(generator, {}, {std::to_string(seed), std::to_string(size)}));
}

// A validator that crashes has rejected the input, since validators usually do that with an
// assertion.
bool Jury::is_acceptance(int exit_status, bool has_ended_well) const {
  return exit_status == kKattisAccepts ||
         (layout_.format == Layout::Format::bare && has_ended_well);
}

std::optional<Text> Jury::objection_to(std::string_view input, const Validation& validation) const {
  for (std::size_t index = 0; index < layout_.validators.size(); ++index) {
    const JuryProgram& validator = layout_.validators[index];
    RunRequest request{};
    request.standard_input = input;
    const RunResult result = run(validator, request, validation.arguments[index]);
    if (result.report.broken != RunReport::Limit::none) fail(validator, describe_ending(result));
    if (is_acceptance(result.report.exit_status, result.report.ended_well())) continue;
    return with_gist(say({"{0} refuses it", "το {0} την απορρίπτει"}, printable(validator.name)),
                     gist_of(result.errors + start_of_output(result)));
  }
  return std::nullopt;
}

Text Jury::describe_ending(const RunResult& run) const {
  const std::optional<TestResult> ending = judge_ending(run, limits());
  return with_gist(ending ? ending->message
                          : say({"it ended with status 0, and not with 42 or 43",
                                 "τερμάτισε με κωδικό 0 και όχι με 42 ή 43"}),
                   gist_of(run.errors));
}

void Jury::fail(const JuryProgram& program, const Text& cause) const {
  if (program.is_users) {
    throw JuryFailure(
        say({"{0} cannot be the reference: {1}", "το {0} δεν μπορεί να είναι η λύση αναφοράς: {1}"},
            printable(program.name), cause));
  }
  throw JuryFailure(say({"jury failure: {0}: {1}", "σφάλμα της επιτροπής: {0}: {1}"},
                        printable((Path(folder_.name()) / program.name).text()), cause));
}

}  // namespace plegma
