// A statement that a student has saved, cut into its parts. It may be Markdown from the Greek
// olympiad's archive, or the text of a judge's page, in Greek or in English.
#pragma once

#include "model/problem.hpp"

namespace plegma::statement_import {

struct Section {
  /// The last two are the labels of one sample's two texts.
  enum class Kind {
    story,
    input,
    output,
    limits,
    subtasks,
    interaction,
    examples,
    notes,
    given,
    wanted
  };

  Kind kind;
  std::string heading{};
  std::string text{};      // Markdown, with each formula between single dollar signs
  std::size_t sample = 0;  // from 1, if it comes after that sample and explains it
};

struct Page {
  std::string title;
  std::vector<Section> sections;
  std::vector<ShownSample> samples;
  IoFiles files;
  std::optional<double> seconds;
  std::optional<double> memory_mb;
};

/// `text` is in UTF-8, with LF line ends.
Page read_page(std::string_view text);

/// The page as a folder's statement.md, which gets its samples from the tests.
std::string as_statement(const Page& page);

/// Whether the text has any of the stems that `stems` has between spaces, whatever its letter case
/// and accents. A Greek word is often typed with a Latin first letter, so a stem leaves that out.
bool mentions(std::string_view text, std::string_view stems);

}  // namespace plegma::statement_import
