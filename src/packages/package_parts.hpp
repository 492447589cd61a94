// What the readers of packages have in common: files and programs that a setting names, tests that
// are still to be made, and the verdicts that jury solutions must get.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// As the folder lists it. Nothing if it is not there, or is outside.
std::optional<std::string> file_in(const Contents& contents, const std::string& path);

/// The same, but it throws Error.
std::string required_file(const Contents& contents, const std::string& path,
                          const SettingPlace& place);

/// Throws Error if it is missing, or is no source that Plegma can build.
JuryProgram required_program(const Contents& contents, const std::string& path,
                             const SettingPlace& place);

/// The source with one of these paths, less its extension. Throws Error if the only such file is a
/// binary, a script or in another language.
std::optional<JuryProgram> source_named(const Contents& contents, std::string_view stems);

/// The paths of the files so named, with any extension or none.
std::vector<std::string> files_named(const Contents& contents, std::string_view stems);

/// A limit that the package gives, unless problem.yaml has given it.
void take_time_limit(std::optional<double> seconds, Layout& layout);
void take_memory_limit(std::optional<double> megabytes, Layout& layout);

/// An empty name stands for the standard stream.
void take_files(const std::string& input, const std::string& output, const SettingPlace& place,
                Layout& layout);

void take_title(const std::string& title, Layout& layout);

/// CMS's interactor. Call it once the graders are read.
void take_manager(JuryProgram manager, Layout& layout);

/// Returns its place among the layout's tests.
std::size_t add_test(const std::string& name, std::string input, std::optional<std::string> answer,
                     Layout& layout);

/// Returns its place among the layout's makers. Each is read once.
std::size_t add_maker(const Contents& contents, const std::string& path, const SettingPlace& place,
                      Layout& layout);

/// Has the first solution make the answers that tests lack. Throws Error if there is none.
/// `main_solution` is the file that was meant to be it, if any.
void make_missing_answers(const Contents& contents, const std::string& main_solution,
                          Layout& layout);

/// Codes such as "AC WA": it may get only the first ones, and must get one of the second. One that
/// may get only AC is a solution. The layout is told if the file cannot be judged.
void add_submission(const Contents& contents, const std::string& path, std::string_view permitted,
                    std::string_view required, Layout& layout);

Text no_such_test(const std::string& name);
Text missing_settings(const Contents& contents, const std::string& name);

constexpr Phrase kSeveralProcesses{"a program that runs as several processes at once",
                                   "πρόγραμμα που εκτελείται ως πολλές διεργασίες μαζί"};

/// How CMS compares outputs when there is no checker.
constexpr TokenRules kLineByLine{.minds_case = true, .lines = TokenRules::Lines::exact};

}  // namespace plegma
