#include "formats/submissions.hpp"

#include "formats/jury_files.hpp"
#include "formats/names.hpp"
#include "util/glob.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kSubmissions = "submissions/";

std::optional<Requirement> requirement_of_folder(std::string_view name, bool is_legacy_format) {
  const auto with = [](std::string_view permitted, std::string_view required) {
    return Requirement{verdicts_named(permitted), verdicts_named(required)};
  };
  if (name == "accepted") return with("AC", "");
  if (name == "partially_accepted") return Requirement{.is_partial = true};
  if (name == "wrong_answer") return with("AC WA", "WA");
  if (name == "time_limit_exceeded") return with(is_legacy_format ? "AC WA TLE" : "AC TLE", "TLE");
  if (name == "run_time_error") return with(is_legacy_format ? "" : "AC RTE", "RTE");
  if (name == "rejected") return with("", "WA TLE RTE");
  if (name == "brute_force") return with("AC RTE TLE", "RTE TLE");
  return std::nullopt;
}

/// The words after `key:`, in a comment that is a line of its own and has little else.
std::optional<std::string> declared_in(std::string_view source, std::string_view keys) {
  for (const std::string_view whole : split(source, '\n')) {
    const std::string_view line = trimmed(whole);
    const std::size_t start = line.find_first_not_of("/#*{( \t");
    const std::size_t colon = line.find(':');
    if (start == 0 || colon == std::string_view::npos || colon <= start) continue;
    const std::vector<std::string> key = words_of(folded(line.substr(start, colon - start)));
    const std::vector<std::string> value = words_of(line.substr(colon + 1));
    if (!key.empty() && key.size() <= 2 && is_listed(key.back(), keys) &&
        (key.size() == 1 || key.front() == "expected") && !value.empty() && value.size() <= 3)
      return value.front().substr(0, value.front().find_first_of("/}*"));
  }
  return std::nullopt;
}

void read_rule(const Yaml& rule, Requirement& requirement) {
  const auto read = [](const Yaml& list, std::vector<Verdict>& verdicts) {
    std::string codes;
    for (const std::string& code : list.words()) {
      if (verdicts_named(code).empty()) {
        list.fail(say({"expected AC, WA, TLE or RTE, found {0}",
                       "αναμενόταν AC, WA, TLE ή RTE, αλλά βρέθηκε {0}"},
                      quote(code)));
      }
      codes += code + " ";
    }
    if (list) verdicts = verdicts_named(codes);
  };
  read(rule["permitted"], requirement.permitted);
  read(rule["required"], requirement.required);
  if (const std::vector<Yaml> ends = rule["score"].items(); !ends.empty()) {
    requirement.score = {ends.front().number(0, 1e9).value_or(0),
                         ends.back().number(0, 1e9).value_or(0)};
  }
}

/// Those of one folder under submissions/. The layout is told of any that cannot be judged.
std::vector<JuryProgram> programs_in(const std::string& folder, const Contents& contents,
                                     Layout& layout) {
  FoundPrograms found = programs_under(contents, std::string(kSubmissions) + folder + "/");
  layout.unjudged.insert(layout.unjudged.end(), found.others.begin(), found.others.end());
  return std::move(found.usable);
}

class SubmissionReader {
 public:
  SubmissionReader(const Contents& contents, Layout& layout)
      : contents_(contents),
        layout_(layout),
        rules_(contents.yaml("submissions/submissions.yaml").entries()) {}

  void read() {
    const std::vector<Submission> of_package = std::exchange(layout_.submissions, {});
    for (const JuryProgram& solution : layout_.solutions) add(solution, "accepted");
    layout_.submissions.insert(layout_.submissions.end(), of_package.begin(), of_package.end());
    std::string last;
    for (const std::string& path : contents_.below(kSubmissions)) {
      const std::size_t slash = path.find('/', kSubmissions.size());
      const std::string folder =
          slash == std::string::npos
              ? ""
              : path.substr(kSubmissions.size(), slash - kSubmissions.size());
      if (!requirement_of_folder(folder, true)) {
        add_file(path, folder);
      } else if (folder != std::exchange(last, folder) && folder != "accepted") {
        for (const JuryProgram& program : programs_in(folder, contents_, layout_))
          add(program, folder);
      }
    }
    for (const std::string& path : contents_.below("wrong.")) add_file(path, "rejected");
  }

 private:
  void add_file(const std::string& path, const std::string& folder) {
    if (const std::optional<JuryProgram> program = program_in_file(contents_, path))
      add(*program, folder);
  }

  void add(const JuryProgram& program, std::string folder) {
    Submission submission = submission_of(program, std::move(folder));
    // A folder's reference may be a slow one, and then says so.
    const bool is_reference =
        !program.name.starts_with(kSubmissions) && submission.folder == "accepted";
    if (is_reference && (submission.verdict.value_or(Verdict::accepted) != Verdict::accepted ||
                         submission.score.value_or(most_) < most_))
      submission.folder.clear();
    std::optional<Requirement> usual =
        requirement_of_folder(submission.folder, is_legacy(contents_.settings()));
    const std::string name =
        program.name.substr(program.name.starts_with(kSubmissions) ? kSubmissions.size() : 0);
    for (const auto& [pattern, rule] : rules_) {
      if (!matches_glob(pattern, name) || !(rule["permitted"] || rule["required"] || rule["score"]))
        continue;
      // The folder's own name changes its rule, and any other pattern adds one.
      read_rule(rule, usual && pattern == submission.folder
                          ? *usual
                          : submission.requirements.emplace_back());
    }
    if (usual) submission.requirements.push_back(*usual);
    if (submission.requirements.empty()) {
      layout_.unjudged.push_back(program.name);
    } else {
      layout_.submissions.push_back(std::move(submission));
    }
  }

  const Contents& contents_;
  Layout& layout_;
  const std::vector<std::pair<std::string, Yaml>> rules_;
  const double most_ = layout_.description.max_score();
};

}  // namespace

std::vector<Verdict> verdicts_named(std::string_view codes) {
  using enum Verdict;
  std::vector<Verdict> verdicts;
  for (const auto& [verdict, names] : {std::pair{accepted, "AC"},
                                       {wrong_answer, "WA"},
                                       {time_limit, "TLE"},
                                       {runtime_error, "RE RTE"},
                                       {memory_limit, "MLE RTE"},
                                       {output_limit, "OLE WA RTE"}}) {
    if (any_in(words_of(codes),
               [list = names](const std::string& code) { return is_listed(code, list); }))
      verdicts.push_back(verdict);
  }
  return verdicts;
}

void read_accepted(const Contents& contents, Layout& layout) {
  for (JuryProgram& program : programs_in("accepted", contents, layout))
    layout.solutions.push_back(std::move(program));
}

void read_submissions(const Contents& contents, Layout& layout) {
  for (const std::string& path : contents.below(kSubmissions)) contents.account_for(path);
  try {
    SubmissionReader(contents, layout).read();
  } catch (const Error& error) {
    layout.fault_in_submissions = error.message();
  }
}

Submission submission_of(JuryProgram program, std::string folder) {
  Submission submission{std::move(program), std::move(folder)};
  const std::string source = submission.program.file.source.value_or("");
  submission.score =
      parse_decimal(declared_in(source, "score βαθμοι @expected_score@").value_or(""));
  if (submission.score)
    submission.requirements.push_back({.score = {{*submission.score, *submission.score}}});
  const std::vector<Verdict> verdicts = verdicts_named(declared_in(source, "verdict").value_or(""));
  if (verdicts.empty()) return submission;
  submission.verdict = verdicts.front();
  submission.requirements.push_back(verdicts.front() == Verdict::accepted
                                        ? Requirement{.permitted = verdicts}
                                        : Requirement{.required = verdicts});
  return submission;
}

std::string legacy_folder_of(const Submission& submission, bool has_partial_scores) {
  if (!submission.verdict) {
    const bool is_known =
        is_listed(submission.folder, "accepted wrong_answer time_limit_exceeded run_time_error") ||
        (has_partial_scores && submission.folder == "partially_accepted");
    return is_known ? submission.folder : "";
  }
  if (submission.verdict == Verdict::accepted) return "accepted";
  if (has_partial_scores && submission.score > 0) return "partially_accepted";
  if (submission.verdict == Verdict::wrong_answer) return "wrong_answer";
  return submission.verdict == Verdict::time_limit ? "time_limit_exceeded" : "run_time_error";
}

}  // namespace plegma
