#include "tools/export/bundle.hpp"

#include <fmt/format.h>

#include <set>

#include "model/assets.hpp"
#include "tools/layout.hpp"

namespace plegma {
namespace {

/// DMOJ takes 65,536 characters. To leave room, the kit keeps only the comment that opens each
/// file; the solver, which is what people come to read, keeps them all.
bool is_left_out(std::string_view file, std::string_view line) {
  const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
  const bool is_inner_comment = line.substr(indent).starts_with(indent > 0 ? "//" : "///");
  return line == "#pragma once" || (file.starts_with("kit/") && is_inner_comment);
}

/// Puts each of the project's headers before the first file that includes it, and gathers the
/// standard ones at the top.
class Bundler {
 public:
  /// Includes that are not given from src/ are looked for in `folder`.
  explicit Bundler(std::string folder) : folder_(std::move(folder)) {}

  std::string bundle(std::string_view heading, std::string_view main_file) {
    add("main", main_file);
    std::string text(heading);
    for (const std::string_view include : standard_includes_) text.append(include).append("\n");
    return text + body_;
  }

 private:
  void add(std::string_view name, std::string_view source) {
    std::string own = fmt::format("\n// ======== {} ========\n", name);
    int open_conditions = 0;
    for (const std::string_view line : split(source, '\n')) {
      open_conditions += (line.starts_with("#if") ? 1 : 0) - (line.starts_with("#endif") ? 1 : 0);
      if (line.starts_with("#include \"")) {
        include(std::string(split(line, '"')[1]));
      } else if (line.starts_with("#include <") && open_conditions == 0) {
        standard_includes_.insert(line);
      } else if (!is_left_out(name, line) && !(line.empty() && own.ends_with("\n\n"))) {
        own.append(line).append("\n");
      }
    }
    body_ += own;
  }

  void include(const std::string& path) {
    if (included_.insert(path).second)
      add(path, asset_text(find_asset(path) != nullptr ? path : folder_ + path));
  }

  std::string folder_;
  std::set<std::string> included_;
  std::set<std::string_view> standard_includes_;
  std::string body_;
};

std::string bundle(const Problem& problem, std::string_view purpose, std::string_view header,
                   std::string_view mains, const std::string& main_function) {
  const std::string heading =
      fmt::format("// {} for {} ({}).\n// Assembled from the sources of Plegma " PLEGMA_VERSION
                  ", under the MIT licence. Build with: g++ -O2 -std=c++17\n\n",
                  purpose, problem.title.english, problem.origin.english);
  return Bundler(problem.folder())
      .bundle(heading, fmt::format("#include \"{}{}\"\n#include \"{}\"\n\n{}", problem.folder(),
                                   header, mains, main_function));
}

std::string judge_main(const Problem& problem, std::string_view main_function,
                       std::string_view argument) {
  return fmt::format(
      "int main(int argc, char** argv) {{\n  return plegma::{}(argc, argv, plegma::{}::{});\n}}\n",
      main_function, problem.id, argument);
}

std::string declared(std::string_view source, std::string_view key) {
  const std::string lead = fmt::format("// {}: ", key);
  for (const std::string_view line : split(source, '\n')) {
    if (line.starts_with(lead)) return std::string(line.substr(lead.size()));
  }
  throw std::logic_error("a kept solution does not declare its " + std::string(key));
}

}  // namespace

std::string bundle_solution(const Problem& problem, std::string_view style) {
  return bundle(
      problem, "A solution", "solve.hpp", "kit/solution_main.hpp",
      fmt::format("int main() {{\n  return plegma::solution_main(plegma::{}::solve, \"{}\");\n}}\n",
                  problem.id, style));
}

std::string bundle_checker(const Problem& problem, std::string_view main_function) {
  return bundle(problem, "A checker", "check.hpp", "kit/judge_mains.hpp",
                judge_main(problem, main_function, "make_checker"));
}

std::string bundle_validator(const Problem& problem) {
  return bundle(problem, "An input validator", "validate.hpp", "kit/judge_mains.hpp",
                judge_main(problem, "kattis_validator_main", "validate"));
}

std::vector<KeptSolution> kept_solutions(const Problem& problem) {
  const std::string folder = problem.folder() + "solutions/";
  std::vector<KeptSolution> solutions;
  for (const Asset& file : assets_matching(folder, ".cpp")) {
    solutions.push_back({std::string(file.file_name()), Bundler(folder).bundle("", file.text),
                         declared(file.text, "verdict"), std::stoi(declared(file.text, "score"))});
  }
  return solutions;
}

}  // namespace plegma
