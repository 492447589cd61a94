// Writes the man page and the bash completion at build time, from the table that --help uses.
// Usage: plegma_manual MAN_PAGE COMPLETION
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/common_options.hpp"
#include "cli/help.hpp"
#include "platform/files.hpp"
#include "problems/registry.hpp"
#include "util/strings.hpp"

namespace plegma::cli {
namespace {

std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(std::string(text), "\\", "\\e"), "-", "\\-");
}

std::string roff_options(std::span<const Option> options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(fmt::format("--{}", option.name)),
                        roff(option.value), roff(option.help.english));
  }
  return text;
}

std::string man_page() {
  std::string page =
      fmt::format(".TH PLEGMA 1 \"\" \"Plegma " PLEGMA_VERSION
                  "\"\n.SH NAME\nplegma \\- solve, judge and explain olympiad problems on grids\n"
                  ".SH SYNOPSIS\n.B plegma\nCOMMAND [PROBLEM] [ARGUMENTS] [OPTIONS]\n.SH "
                  "DESCRIPTION\nPROBLEM is one of: {}.\n"
                  "Results go to standard output, and notes and progress to standard error.\n.SH "
                  "OPTIONS\n{}.SH COMMANDS\n",
                  problem_ids(", "), roff_options(kOptionsEverywhere));
  for (const Command* command : all_commands()) {
    page += fmt::format(".SS {}\n{}\n{}\n{}.PP\nExample:\n.B {}\n", usage_of(*command),
                        roff(command->summary.english), roff(command->details.english),
                        roff_options(command->options), roff(command->example));
  }
  page += ".SH EXIT STATUS\n";
  for (std::size_t status = 0; status < kExitMeanings.size(); ++status)
    page += fmt::format(".TP\n.B {}\n{}\n", status, roff(kExitMeanings[status].english));
  return page +
         ".SH ENVIRONMENT\n.TP\n.B LC_ALL, LC_MESSAGES, LANG\nA Greek locale chooses "
         "Greek.\n.TP\n.B NO_COLOR\nTurns colour off.\n"
         ".TP\n.B TMPDIR\nWhere programs are compiled and run.\n"
         ".TP\n.B XDG_CACHE_HOME\nIts folder plegma holds precompiled headers, and may be deleted. "
         "The default is ~/.cache.\n";
}

/// The arms of a `case` on "COMMAND:PROBLEM:PREVIOUS_WORD".
std::string value_cases() {
  std::string cases;
  const auto add = [&](std::string_view problem, std::string_view option, const auto& words) {
    cases += fmt::format("    *:{}:--{}) words='{}' ;;\n", problem, option, fmt::join(words, " "));
  };
  const auto add_choices = [&](std::span<const Option> options) {
    for (const Option& option : options) {
      if (option.value.find('|') != std::string_view::npos)
        add("*", option.name, split(option.value, '|'));
    }
  };
  add_choices(kOptionsEverywhere);
  for (const Command* command : all_commands()) add_choices(command->options);
  for (const auto& [id, get] : built_in_problems()) {
    const Generator generator = get().generator().value_or(Generator());
    std::vector<std::string_view> families;
    for (const Family& family : generator.families) families.push_back(family.name);
    add(id, "family", families);
    add(id, kStyle.name, get().description().styles);
  }
  return cases;
}

std::string completion() {
  const auto flags = [](std::span<const Option> options) {
    std::string words;
    for (const Option& option : options) words += fmt::format(" --{}", option.name);
    return words;
  };
  std::string commands;
  std::string flag_cases;
  for (const Command* command : all_commands()) {
    commands += fmt::format(" {}", command->name);
    flag_cases += fmt::format("      {}) words+='{}' ;;\n", command->name, flags(command->options));
  }
  return fmt::format(R"(# shellcheck shell=bash
# Bash completion for plegma. Where it offers nothing, bash completes file names.
_plegma() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=''
  ((COMP_CWORD == 1)) && words='{}'
  ((COMP_CWORD == 2)) && [[ ${{COMP_WORDS[1]}} != @(list|new) ]] && words='{}'
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[2]-}}:${{COMP_WORDS[COMP_CWORD - 1]}} in
{}  esac
  if [[ $word == -* ]]; then
    words='{}'
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _plegma plegma
)",
                     commands, problem_ids(" "), value_cases(), flags(kOptionsEverywhere),
                     flag_cases);
}

}  // namespace
}  // namespace plegma::cli

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  plegma::write_file(argv[1], plegma::cli::man_page());
  plegma::write_file(argv[2], plegma::cli::completion());
}
