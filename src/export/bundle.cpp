#include "export/bundle.hpp"

#include <fmt/format.h>

#include <set>

#include "export/shared_sources.hpp"
#include "formats/comparison.hpp"
#include "formats/submissions.hpp"
#include "input_format/description.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Puts each of the project's headers before the first file that includes it, and gathers the
/// standard ones at the top. Every comment stays, but for those to the linter.
class Bundler {
 public:
  /// With no problem, only the shared headers can be included.
  explicit Bundler(const Problem* problem) : problem_(problem) {}

  std::string bundle(std::string_view main_file) && {
    add(main_file);
    std::string text;
    for (const std::string& include : standard_includes_) text += include + "\n";
    return text + body_;
  }

 private:
  void add(std::string_view source) {
    std::string own = "\n// " + std::string(8, '=') + "\n";
    int open_conditions = 0;
    for (const std::string_view line : split(source, '\n')) {
      open_conditions += (line.starts_with("#if") ? 1 : 0) - (line.starts_with("#endif") ? 1 : 0);
      if (line.starts_with("#include \"")) {
        const std::string path(split(line, '"')[1]);
        if (included_.insert(path).second) add(header_at(path));
      } else if (line.starts_with("#include <") && open_conditions == 0) {
        standard_includes_.emplace(line);
      } else if (line != "#pragma once" && !trimmed(line).starts_with("// NOLINT") &&
                 !(line.empty() && own.ends_with("\n\n"))) {
        own.append(line.substr(0, line.find("  // NOLINT"))).append("\n");
      }
    }
    continue_namespace(own);
    body_ += own;
  }

  /// Neighbours in one namespace share its braces, unless a system header comes between them.
  void continue_namespace(std::string& part) {
    constexpr std::string_view kLead = "\nnamespace ";
    const std::size_t opening = part.find(kLead);
    const std::size_t brace = part.find(" {\n\n", opening);
    if (brace == std::string::npos || part.find("\n#") < opening) return;
    const std::string name = part.substr(opening + kLead.size(), brace - opening - kLead.size());
    const std::string closing = "\n}  // namespace " + name + "\n";
    if (!body_.ends_with(closing)) return;
    body_.resize(body_.size() - closing.size());
    part.erase(opening, brace + 3 - opening);
  }

  /// A path is from src/, or else that of a header beside the jury solutions.
  std::string header_at(const std::string& path) const {
    if (problem_ == nullptr) return std::string(embedded_text(shared_sources(), path));
    const std::string own_folder = "problems/" + problem_->description().id + "/";
    if (path.starts_with(own_folder)) return file_of(*problem_, path.substr(own_folder.size()));
    if (path.find('/') == std::string::npos) return file_of(*problem_, "solutions/" + path);
    return std::string(embedded_text(shared_sources(), path));
  }

  const Problem* problem_;
  std::set<std::string> included_;
  std::set<std::string> standard_includes_;
  std::string body_;
};

std::string heading_for(std::string_view purpose) {
  return fmt::format("// {}.\n// Assembled from the sources of Plegma " PLEGMA_VERSION
                     ", under the MIT licence.\n"
                     "// It needs GCC or Clang, and C++17. Each part uses only those above it; "
                     "`main` is last.\n\n",
                     purpose);
}

std::string bundle_with_heading(const Problem& problem, std::string_view purpose,
                                std::string_view main_file) {
  const Description& about = problem.description();
  return heading_for(fmt::format("{} for {} ({})", purpose, about.title.in(Language::english),
                                 about.origin.in(Language::english))) +
         Bundler(&problem).bundle(main_file);
}

/// A file that hands `work`, from `header`, to one of the judges' mains.
std::string judge_main(std::string_view header, std::string_view work,
                       std::string_view main_function) {
  return fmt::format(R"(#include "{}"
#include "export/judge_mains.hpp"

int main(int argc, char** argv) {{
  using namespace plegma;
  return {}(argc, argv, {});
}}
)",
                     header, main_function, work);
}

/// As a string of C++, with a line of the source for each of its own.
std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    if (byte == '\n') {
      literal += "\\n\"\n      \"";
    } else if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '?') {
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    } else {
      literal += byte;
    }
  }
  return replaced(literal + "\"", "\n      \"\"", "");
}

std::string_view checker_main_for(Convention convention) {
  constexpr std::array kMains{"checker_main", "dmoj_checker_main", "kattis_checker_main",
                              "cms_checker_main"};
  return kMains.at(static_cast<std::size_t>(convention));
}

}  // namespace

std::string bundle_solution(const Problem& problem, std::string_view style) {
  const auto setting = [](std::string_view name) {
    return fmt::format("kAnswerStyle = \"{}\"", name);
  };
  const std::string main_file =
      replaced(file_of(problem, "submission.cpp"), setting(problem.description().default_style()),
               setting(style));
  return bundle_with_heading(problem, "A solution", main_file);
}

std::string bundle_checker(const Problem& problem, Convention convention) {
  const std::string& id = problem.description().id;
  return bundle_with_heading(
      problem, "A checker",
      judge_main("problems/" + id + "/check.hpp", "judge_by_solving(" + id + "::make_checker)",
                 checker_main_for(convention)));
}

std::string bundle_token_checker(const TokenRules& rules, Convention convention) {
  const std::string judge = fmt::format(R"([](Source& /*input*/, Source& output, Source& answer) {{
    const TokenRules rules{{{}}};
    return reason_of(compare_tokens(read_all(output), read_all(answer), rules));
  }})",
                                        as_initialiser(rules));
  return heading_for("A checker that compares an output with the answer, token by token") +
         Bundler(nullptr).bundle(
             judge_main("model/token_checker.hpp", judge, checker_main_for(convention)));
}

std::string bundle_validator(const Problem& problem) {
  const std::string& id = problem.description().id;
  return bundle_with_heading(
      problem, "An input validator",
      judge_main("problems/" + id + "/validate.hpp", id + "::validate", "kattis_validator_main"));
}

std::string bundle_validator(const input_format::Description& inputs, std::size_t subtasks) {
  const std::string& constraints = inputs.format.constraints_text;
  std::string own;
  for (std::size_t index = 0; index < subtasks; ++index) {
    const std::string all =
        inputs.subtasks.empty() ? constraints : inputs.subtasks[index].constraints_text;
    own += fmt::format("\n      subtask({}),", string_literal(all.substr(constraints.size())));
  }
  const std::string validate =
      fmt::format(R"([](Source& source) {{
    using namespace input_format;
    const Format format = with_constraints(parse_input({{
      {}}}), {{{{
      {}}}}});
    const auto subtask = [&](const std::string& more) {{
      return more.empty() ? format : with_constraints(format, {{{{more}}}});
    }};
    return validate(format, {{{}
    }}, read_all(source), source);
  }})",
                  string_literal(inputs.format.input_text), string_literal(constraints), own);
  return heading_for("An input validator, whose format and constraints are in `main`") +
         Bundler(nullptr).bundle(
             judge_main("input_format/validator.hpp", validate, "kattis_validator_main"));
}

std::vector<Submission> jury_solutions(const Problem& problem) {
  std::vector<Submission> solutions;
  for (const std::string& path : paths_matching(problem, "solutions/", ".cpp")) {
    const std::string name = Path(path).filename();
    solutions.push_back(
        submission_of({name, {name, Bundler(&problem).bundle(file_of(problem, path))}}));
  }
  std::stable_partition(solutions.begin(), solutions.end(),
                        [](const Submission& each) { return each.verdict == Verdict::accepted; });
  return solutions;
}

}  // namespace plegma
