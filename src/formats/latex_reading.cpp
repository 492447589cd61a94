#include "formats/texts.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

/// With no empty lines or spaces at its ends.
std::string stripped(const std::string& text) {
  const std::size_t start = std::min(text.find_first_not_of(" \n"), text.size());
  return text.substr(start, text.find_last_not_of(" \n") + 1 - start);
}

std::string on_one_line(const std::string& text) {
  return replaced(stripped(text), "\n", " ");
}

// Marks that no text holds, for the environment around them to act on.
constexpr char kItem = '\x01';
constexpr char kCell = '\x02';
constexpr char kRow = '\x03';

std::string as_list(const std::string& body, std::string_view marker) {
  std::string list = "\n\n";
  const std::vector<std::string_view> items = split(body, kItem);
  for (std::size_t index = 1; index < items.size(); ++index)
    list += indented(stripped(std::string(items[index])) + "\n", std::string(marker));
  return list + "\n";
}

std::string as_table(const std::string& body) {
  std::string table = "\n\n";
  for (const std::string_view row : split(body, kRow)) {
    const std::string line = on_one_line(std::string(row));
    if (line.empty()) continue;
    const bool is_head = table.size() == 2;
    table += "| " + replaced(line, {&kCell, 1}, "|") + " |\n";
    if (!is_head) continue;
    for (auto cell = count_in(line, kCell); cell >= 0; --cell) table += "|---";
    table += "|\n";
  }
  return table + "\n";
}

class LatexReader {
 public:
  explicit LatexReader(std::string_view latex) : rest_(latex) {}

  /// Up to `closer`, which is taken too, or else to the end.
  std::string until(std::string_view closer) {
    constexpr int kDeepest = 30;
    if (++depth_ > kDeepest) rest_ = {};
    std::string text;
    while (!rest_.empty() && (closer.empty() || !skip(closer))) text += piece();
    --depth_;
    return text;
  }

 private:
  bool skip(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string raw_until(std::string_view closer) {
    const std::string_view raw = rest_.substr(0, rest_.find(closer));
    rest_.remove_prefix(raw.size());
    skip(closer);
    return std::string(raw);
  }

  std::string argument() { return skip("{") ? until("}") : ""; }
  std::string raw_argument() { return skip("{") ? raw_until("}") : ""; }
  void skip_option() {
    if (skip("[")) raw_until("]");
  }

  std::string formula(std::string_view closer, const std::string& mark) {
    const std::string raw = on_one_line(raw_until(closer));
    constexpr std::string_view kConstant = "\\constant{";
    std::string tex;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = raw.find(kConstant, done)) != std::string::npos;) {
      const std::size_t name = at + kConstant.size();
      tex.append(raw, done, at - done);
      done = std::min(raw.find('}', name), raw.size());
      tex.append("{{").append(raw, name, done - name).append("}");
    }
    return mark + tex.append(raw, done) + mark;
  }

  std::string piece() {
    if (skip("$$")) return formula("$$", "$$");
    if (skip("$")) return formula("$", "$");
    if (skip("\\(")) return formula("\\)", "$");
    if (skip("\\[")) return formula("\\]", "$$");
    if (skip("\\\\")) return {kRow};
    if (skip("\\")) return command();
    if (skip("{")) return until("}");
    if (skip("%")) {
      raw_until("\n");
      return {};
    }
    for (const auto& [typed, shown] : {std::pair{"---", "—"},
                                       {"--", "–"},
                                       {"``", "“"},
                                       {"''", "”"},
                                       {"`", "‘"},
                                       {"~", " "},
                                       {"&", "\x02"}}) {
      if (skip(typed)) return shown;
    }
    return character();
  }

  std::string character() {
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    // Markdown would take an indented line for a listing.
    while (byte == '\n' && (skip(" ") || skip("\t"))) {
    }
    const bool is_markup = std::string_view("*_#<>[]|$&").find(byte) != std::string_view::npos;
    return is_markup ? std::string{'\\', byte} : std::string{byte};
  }

  std::string command() {
    const std::string name(rest_.begin(),
                           std::find_if_not(rest_.begin(), rest_.end(), is_latin_letter));
    if (rest_.empty()) return {};
    if (name.empty()) return skip(",") ? " " : character();
    skip(name);
    skip("*");
    if (name == "begin") return environment(raw_argument());
    if (name == "problemname") return "# " + on_one_line(argument()) + "\n\n";
    if (name == "section") return "\n\n## " + on_one_line(argument()) + "\n\n";
    if (name == "subsection") return "\n\n### " + on_one_line(argument()) + "\n\n";
    if (name == "textbf") return "**" + stripped(argument()) + "**";
    if (is_listed(name, "emph textit")) return "*" + stripped(argument()) + "*";
    if (is_listed(name, "texttt url")) return "`" + replaced(argument(), "\\", "") + "`";
    if (name == "constant") return "{{" + raw_argument() + "}}";
    if (is_listed(name, "ldots dots textellipsis")) return "…";
    if (name == "item") return {kItem};
    if (name == "newline") return {kRow};
    if (name == "verb" && !rest_.empty()) {
      const std::string mark(1, rest_.front());
      skip(mark);
      return "`" + raw_until(mark) + "`";
    }
    skip_option();
    if (name == "includegraphics") return "![](<" + raw_argument() + ">)";
    if (name == "illustration") return illustration();
    // Their first arguments are not text.
    const int hidden = is_listed(name, "renewcommand newcommand setlength multicolumn")
                           ? 2
                           : static_cast<int>(is_listed(name, "href label vspace hspace cline"));
    for (int count = 0; count < hidden; ++count) {
      skip_option();
      argument();
    }
    return {};
  }

  /// Kattis's own: a width, a file and a caption.
  std::string illustration() {
    raw_argument();
    const std::string file = raw_argument();
    return "\n\n![](<" + file + ">)\n\n" + on_one_line(argument()) + "\n\n";
  }

  std::string environment(const std::string& name) {
    const std::string closer = "\\end{" + name + "}";
    skip_option();
    if (is_listed(name, "verbatim lstlisting")) {
      skip("\n");
      return "\n\n````\n" + raw_until(closer) + "\n````\n\n";
    }
    if (is_listed(name, "equation equation* displaymath align align*"))
      return formula(closer, "$$");
    if (is_listed(name, "tabular wrapfigure minipage")) argument();
    if (name == "wrapfigure") argument();
    const std::string body = until(closer);
    if (name == "tabular") return as_table(body);
    if (name == "itemize" || name == "description") return as_list(body, "- ");
    if (name == "enumerate") return as_list(body, "1. ");
    return (name == "Input" || name == "Output" ? "\n\n## " + name : "") + "\n\n" + body + "\n\n";
  }

  std::string_view rest_;
  int depth_ = 0;
};

}  // namespace

std::string latex_as_markdown(std::string_view latex) {
  std::string markdown = replaced(LatexReader(latex).until(""), "\x03\n", "  \n");
  markdown = replaced(replaced(markdown, {&kRow, 1}, "  \n"), {&kCell, 1}, "&");
  return replaced(replaced(markdown, {&kItem, 1}, "\n"), "\n\n````\n\n", "\n````\n\n") + "\n";
}

}  // namespace plegma
