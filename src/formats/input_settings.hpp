// Reads `input` and `constraints` from problem.yaml, and guesses them where they are missing.
#pragma once

#include "formats/layout.hpp"
#include "input_format/description.hpp"

namespace plegma {

/// Call it once the tests are known. Throws Error, with the line and the column, for a mistake in
/// the description, and for a sample that breaks it.
void read_input_description(const Contents& contents, Layout& layout);

/// The format with a subtask's `constraints` added. Throws Error if the problem has no `input`.
input_format::Format with_subtask_constraints(const Layout& layout, const Yaml& constraints);

/// A statement then lists the stated limits, unless it has a section for them. Call it once the
/// texts are known.
void show_limits_in_statement(Layout& layout);

/// Gives the layout a description that is inferred from its shortest tests, unless they are too
/// unclear for that.
void guess_input_description(const Folder& folder, Layout& layout);

/// Adds limits from the command line, in place of the guessed ones. Throws Error as the reading of
/// problem.yaml does. Precondition: the layout has a description.
void override_constraints(const Folder& folder, Layout& layout, const std::string& option,
                          const std::string& text);

/// A test's file as a program gets it, or its first `most` bytes.
std::string read_test_file(const Folder& folder, const Layout& layout, const std::string& path,
                           std::size_t most = SIZE_MAX);

}  // namespace plegma
