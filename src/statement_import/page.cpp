#include "statement_import/page.hpp"

#include "formats/names.hpp"
#include "model/token_checker.hpp"
#include "statement_import/markup.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma::statement_import {
namespace {

using Kind = Section::Kind;

constexpr std::string_view kInputStems = "ισοδ input stdin";
constexpr std::string_view kOutputStems = "ξοδ output stdout";

/// Without the marks of a heading or of emphasis at its ends.
std::string bare(std::string_view line) {
  constexpr std::string_view kMarks = " \t#*_:`";
  line.remove_prefix(std::min(line.find_first_not_of(kMarks), line.size()));
  return std::string(line.substr(0, line.find_last_not_of(kMarks) + 1));
}

bool has_letters(std::string_view text) {
  return has_greek(text) || any_in(text, [](char byte) { return is_latin_letter(byte); });
}

std::optional<Kind> kind_of_heading(const std::string& words) {
  const bool is_of_input = mentions(words, kInputStems);
  const bool is_of_output = mentions(words, kOutputStems);
  if (mentions(words, "ξηγηση explanation")) return Kind::notes;
  if (mentions(words, "ηλεπιδρασ interaction")) return Kind::interaction;
  if (mentions(words, "αραδειγμ sample example")) {
    if (is_of_output && (!is_of_input || has_word(words, "for για"))) return Kind::wanted;
    return is_of_input && !is_of_output ? Kind::given : Kind::examples;
  }
  if (is_of_input || is_of_output) return is_of_input ? Kind::input : Kind::output;
  if (mentions(words, "εριορισμ constraint") || has_word(words, "ορια limits")) return Kind::limits;
  if (mentions(words, "ποπροβλημ subtask scoring αθμολογ")) return Kind::subtasks;
  return std::nullopt;
}

/// In plain text, a heading is a few words on a line of their own that name a known part.
std::optional<Kind> heading_kind(std::string_view line) {
  constexpr std::size_t kMostWords = 7;
  const std::string words = bare(line);
  if (line.starts_with("#") && has_letters(words) && contains_any(line, {"# "}))
    return kind_of_heading(words).value_or(Kind::story);
  const bool is_sentence = words_of(words).size() > kMostWords || words.ends_with('.') ||
                           words.ends_with(',') || words.starts_with('-') ||
                           words.find_first_of("$~|≤<=*") != std::string::npos;
  return is_sentence ? std::nullopt : kind_of_heading(words);
}

/// "1 sec" in a line such as "Time limit: 1 sec", in the first of `units`.
std::optional<double> amount_in(std::string_view line, std::string_view stems,
                                std::initializer_list<std::pair<std::string_view, double>> units) {
  constexpr std::size_t kLongestLine = 200;
  if (line.size() > kLongestLine || !mentions(line, stems)) return std::nullopt;
  const std::string text = replaced(folded(line), "{,}", ".");
  for (std::size_t start = 0;
       (start = text.find_first_of("0123456789", start)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789.,", start), text.size());
    const std::optional<double> number =
        parse_decimal(replaced(text.substr(start, end - start), ",", "."));
    const std::vector<NameWord> after = words_in_name(text.substr(end));
    for (const auto& [names, factor] : units) {
      if (number && *number > 0 && !after.empty() && is_listed(after.front().text, names))
        return *number * factor;
    }
    start = end;
  }
  return std::nullopt;
}

class PageReader {
 public:
  explicit PageReader(std::string_view text) : lines_(split(text, '\n')) {}

  Page read() && {
    read_title();
    page_.sections.push_back({Kind::story});
    while (next_ < lines_.size()) {
      if (!read_table() && !read_sample() && !read_heading()) read_line();
    }
    for (Section& section : page_.sections) section.text = in_own_markup(section.text);
    return std::move(page_);
  }

 private:
  bool is_blank(std::size_t line) const {
    return line < lines_.size() && trimmed(lines_[line]).empty();
  }

  std::size_t past_blanks(std::size_t line) const {
    while (is_blank(line)) ++line;
    return line;
  }

  /// From Jekyll's settings at the top, or else from a short first line.
  void read_title() {
    constexpr std::size_t kMostWords = 12;
    next_ = past_blanks(0);
    if (next_ == lines_.size()) return;
    const std::string first = bare(lines_[next_]);
    if (first != "---") {
      if (words_of(first).size() > kMostWords || first.ends_with('.') || !is_blank(next_ + 1) ||
          kind_of_heading(first))
        return;
      page_.title = first;
      ++next_;
      return;
    }
    while (++next_ < lines_.size() && trimmed(lines_[next_]) != "---") {
      const std::string_view line = lines_[next_];
      if (line.starts_with("codename:") || line.starts_with("title:"))
        page_.title = trimmed(line.substr(line.find(':') + 1));
    }
    ++next_;
  }

  void add_sample(std::string input, std::string output) {
    page_.samples.push_back({std::move(input), std::move(output)});
    page_.sections.push_back({Kind::notes, "", "", page_.samples.size()});
  }

  /// A table with a column of inputs and one of outputs, which are often headed by the files'
  /// names.
  bool read_table() {
    const std::vector<std::string> head = cells_of(lines_[next_]);
    if (head.size() < 2 || !mentions(head[0], std::string(kInputStems) + " .in") ||
        !mentions(head[1], std::string(kOutputStems) + " .out"))
      return false;
    const std::string input = bare(replaced(head[0], "\\", ""));
    const std::string output = bare(replaced(head[1], "\\", ""));
    const auto is_file = [](const std::string& name) {
      return is_plain_file_name(name) && Path(name).has_extension() && !contains_any(name, {" "});
    };
    if (is_file(input) && is_file(output)) page_.files = {input, output, true};
    const std::size_t earlier = page_.samples.size();
    bool is_in_parts = false;  // one sample: its count of cases with no output, and then each case
    while (++next_ < lines_.size()) {
      const std::vector<std::string> row = cells_of(lines_[next_]);
      if (row.size() < 2) break;
      const bool is_rule = contains_any(row[0], {"--"}) && contains_any(row[1], {"--"}) &&
                           (row[0] + row[1]).find_first_not_of("-: \t") == std::string::npos;
      if (is_rule) continue;
      const std::string given = text_of_cell(row[0]);
      const std::string wanted = text_of_cell(row[1]);
      if (is_in_parts) {
        page_.samples.back().input += given;
        page_.samples.back().output += wanted;
        continue;
      }
      is_in_parts =
          page_.samples.size() == earlier && words_of(given).size() == 1 && trimmed(row[1]).empty();
      add_sample(given, is_in_parts ? "" : wanted);
    }
    return true;
  }

  /// Whether the line labels a sample's text. "Input" may also head the input's description, which
  /// is in sentences.
  bool is_label(std::size_t line, Kind plain, Kind of_sample) const {
    constexpr std::size_t kShortestSentence = 5;
    const std::optional<Kind> kind = heading_kind(lines_[line]);
    if (kind != plain) return kind == of_sample;
    const std::size_t body = past_blanks(line + 1);
    const bool is_prose = body < lines_.size() && has_letters(lines_[body]) &&
                          (words_of(lines_[body]).size() >= kShortestSentence ||
                           lines_[body].find_first_of("$~") != std::string_view::npos);
    // The story may have an example of its own, before that description.
    const bool is_described = find_by(page_.sections, &Section::kind, plain) != nullptr;
    return (is_in_examples_ && is_described) || is_listed(bare(lines_[line]), "input output") ||
           !is_prose;
  }

  /// Without fences, the indentation of a listing, and the button that a page has above it.
  std::string listing(std::size_t first, std::size_t end) const {
    std::vector<std::string_view> lines;
    for (std::size_t line = first; line < end; ++line) {
      const std::string_view words = trimmed(lines_[line]);
      const bool is_button = lines.empty() && is_listed(words, "Copy Αντιγραφή");
      if (!words.starts_with("```") && !is_button && !(lines.empty() && words.empty()))
        lines.push_back(lines_[line].substr(0, lines_[line].find_last_not_of(" \t") + 1));
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    const bool is_indented = !any_in(
        lines, [](std::string_view line) { return !line.empty() && !line.starts_with("    "); });
    std::string text;
    for (const std::string_view line : lines)
      text.append(line.substr(is_indented && !line.empty() ? 4 : 0)).append("\n");
    return text;
  }

  /// An output ends with its fence, or else with its paragraph, unless more of the like follows.
  std::size_t end_of_output(std::size_t first) const {
    std::size_t line = first = past_blanks(first);
    if (line < lines_.size() && is_listed(trimmed(lines_[line]), "Copy Αντιγραφή"))
      line = first = past_blanks(line + 1);
    if (line < lines_.size() && trimmed(lines_[line]).starts_with("```")) {
      ++line;
      while (line < lines_.size() && !trimmed(lines_[line]).starts_with("```")) ++line;
      return std::min(line + 1, lines_.size());
    }
    for (std::size_t end = line; line < lines_.size(); end = ++line) {
      if (heading_kind(lines_[line]).value_or(Kind::story) != Kind::story) return end;
      if (!is_blank(line)) continue;
      line = past_blanks(line);
      const bool is_more =
          line < lines_.size() &&
          (!has_letters(lines_[line]) || words_of(lines_[line])[0] == words_of(lines_[first])[0]);
      if (!is_more) return end;
    }
    return lines_.size();
  }

  /// A sample under two labels, such as `input` and `output`.
  bool read_sample() {
    if (!is_label(next_, Kind::input, Kind::given) || next_ < no_label_before_) return false;
    std::size_t label = next_ + 1;
    const auto is_heading = [&] {
      return heading_kind(lines_[label]).value_or(Kind::story) != Kind::story;
    };
    while (label < lines_.size() && !is_heading()) ++label;
    no_label_before_ = label;
    const std::optional<Kind> kind =
        label < lines_.size() ? heading_kind(lines_[label]) : std::nullopt;
    if ((kind != Kind::output && kind != Kind::wanted) ||
        !is_label(label, Kind::output, Kind::wanted))
      return false;
    const std::size_t end = end_of_output(label + 1);
    add_sample(listing(next_ + 1, label), listing(label + 1, end));
    is_in_examples_ = true;
    next_ = end;
    return true;
  }

  bool read_heading() {
    const std::string_view line = lines_[next_];
    const std::optional<Kind> kind = heading_kind(line);
    // In plain text a short last line of a paragraph could pass for one.
    const bool stands_alone =
        line.starts_with('#') || next_ == 0 || is_blank(next_ - 1) || words_of(line).size() <= 2;
    if (!kind || !stands_alone || contains_any(line, {": "})) return false;
    ++next_;
    is_in_examples_ = is_in_examples_ || kind == Kind::examples;
    const bool explains = kind == Kind::notes && !page_.samples.empty();
    page_.sections.push_back(
        {*kind, explains ? "" : bare(line), "", explains ? page_.samples.size() : 0});
    return true;
  }

  void read_line() {
    const std::string_view line = lines_[next_++];
    if (!page_.seconds) {
      page_.seconds = amount_in(line, "χρον time",
                                {{"s sec secs second seconds δευτερολεπτο δευτερολεπτα δευτ", 1},
                                 {"ms msec milliseconds", 0.001}});
    }
    if (!page_.memory_mb) {
      page_.memory_mb = amount_in(line, "νημη memory",
                                  {{"m mb mib μβ mβ μb megabytes mbytes", 1},
                                   {"g gb gib", 1024},
                                   {"k kb kib", 1.0 / 1024}});
    }
    // The statement numbers its samples itself: "**1<sup>o</sup>**".
    const bool is_number =
        is_in_examples_ && contains_any(line, {"</sup>"}) && words_of(bare(line)).size() == 1;
    if (!is_number) page_.sections.back().text.append(line).append("\n");
  }

  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  std::size_t no_label_before_ = 0;  // so that no line is searched twice
  bool is_in_examples_ = false;
  Page page_;
};

}  // namespace

bool mentions(std::string_view text, std::string_view stems) {
  const std::string plain = folded(text);
  return any_in(split(stems, ' '),
                [&](std::string_view stem) { return contains_any(plain, {stem}); });
}

Page read_page(std::string_view text) {
  const std::string plain = with_markdown_tables(std::string(text));
  return PageReader(plain).read();
}

std::string as_statement(const Page& page) {
  std::string body;
  std::map<std::size_t, std::string> notes;  // by sample
  for (const auto& [kind, heading, text, sample] : page.sections) {
    const std::size_t start = text.find_first_not_of(" \n");
    if (start == std::string::npos) continue;
    const std::size_t first_line = text.rfind('\n', start) + 1;
    (sample > 0 ? notes[sample] : body) +=
        (heading.empty() ? "" : "## " + heading + "\n\n") +
        text.substr(first_line, text.find_last_not_of(" \n") + 1 - first_line) + "\n\n";
  }
  for (const auto& [sample, text] : notes) body += "## " + std::to_string(sample) + "\n\n" + text;
  return body.substr(0, body.size() - 1);
}

}  // namespace plegma::statement_import
