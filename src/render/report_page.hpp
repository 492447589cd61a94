// What was found out about a program, as one self-contained web page. Its HTML and CSS are in web/.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/replay.hpp"
#include "render/columns.hpp"
#include "render/templates.hpp"

namespace plegma {

constexpr Phrase kLeadsTitle{"What is known:", "Τι γνωρίζουμε:"};

struct ReportPage {
  struct Note {
    Text message;
    std::optional<int> line;
  };

  Text problem;
  std::string program;
  std::vector<Text> summary;
  std::vector<Text> assumptions{};  // on which the verdicts rest
  std::vector<Note> notes{};
  std::vector<Text> leads{};
  std::optional<Text> next_step{};
  std::string_view source;  // empty for an executable
  std::optional<Text> failure{};
  std::vector<Column> texts{};  // the input and the two outputs
  std::optional<replay::Replay> replay{};
  std::string trace{};  // the JSON that web/trace.js steps through, if there is any
  std::vector<Text> remarks_on_trace{};
};

/// One after another. `author` may be empty.
std::string report_page(std::span<const ReportPage> reports, const std::string& author,
                        Language language);

/// For the template `text_box`: a titled box of numbered lines for each.
View text_boxes(const std::vector<Column>& columns, Language language);

/// Whether a file that starts with these bytes was written by `report_page`.
bool is_report_page(std::string_view start);

}  // namespace plegma
