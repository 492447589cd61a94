// The programs under submissions/, and what each must get: by its folder, as in Kattis's format; by
// submissions.yaml; and by comments in its source, such as `// score: 30` and `// verdict: WA`.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// From codes such as "AC WA". Kattis has no code for the memory limit or the output limit.
std::vector<Verdict> verdicts_named(std::string_view codes);

/// Adds the programs in submissions/accepted/ to the solutions.
void read_accepted(const Contents& contents, Layout& layout);

/// The others. Call it once the solutions and the subtasks are there.
void read_submissions(const Contents& contents, Layout& layout);

/// With what its comments declare.
Submission submission_of(JuryProgram program, std::string folder = {});

/// Where a `legacy` package files it. Empty if that is not known.
std::string legacy_folder_of(const Submission& submission, bool has_partial_scores);

}  // namespace plegma
