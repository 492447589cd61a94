#include "formats/texts.hpp"

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// A formula's α or an English keyword does not decide it.
bool is_mostly_greek(std::string_view text) {
  const auto latin = std::count_if(text.begin(), text.end(), is_latin_letter);
  return 2 * (count_in(text, '\xCE') + count_in(text, '\xCF')) > latin;
}

/// A first line "# Title", if no other heading is as high.
std::string take_title(std::string& markdown) {
  const std::size_t start = std::min(markdown.find_first_not_of('\n'), markdown.size());
  const std::size_t end = markdown.find('\n', start);
  if (markdown.compare(start, 2, "# ") != 0 || contains_any(markdown.substr(end), {"\n# "}))
    return {};
  const std::string title(trimmed(std::string_view(markdown).substr(start + 2, end - start - 2)));
  markdown.erase(0, end);
  return printable(replaced(title, "\\", ""));
}

std::string markdown_in(const Contents& contents, const std::string& path) {
  std::string text = with_plain_line_ends(contents.prose(path));
  // A whole document's preamble is no part of its text.
  if (const std::size_t body = text.find("\\begin{document}");
      path.ends_with(".tex") && body != std::string::npos)
    text.erase(0, body);
  if (path.ends_with(".tex")) return contents.with_constants(latex_as_markdown(text), path);
  // The samples follow the text in any case.
  return replaced(replaced(text, "{{nextsample}}", ""), "{{remainingsamples}}", "");
}

}  // namespace

void add_texts(const Contents& contents, const std::string& stem, const std::string& name,
               Layout& layout) {
  std::vector<std::string> paths = contents.below(stem + ".");
  std::erase_if(paths, [](const std::string& path) {
    return !path.ends_with(".md") && !path.ends_with(".tex");
  });
  const auto language_of = [&](const std::string& path) {
    return Path(path.substr(stem.size() + 1)).with_extension("").text().substr(0, 2);
  };
  const auto is_ours = [&](const std::string& path) {
    return language_of(path) == "en" || language_of(path) == "el" ||
           path.find('.', stem.size() + 1) == std::string::npos;
  };
  // Any other language is better than none.
  if (any_in(paths, is_ours)) std::erase_if(paths, std::not_fn(is_ours));
  for (const std::string& path : paths) {
    std::string markdown = markdown_in(contents, path);
    const bool is_greek =
        language_of(path) == "el" || (language_of(path) != "en" && is_mostly_greek(markdown));
    const std::string title = name == "hints" ? "" : take_title(markdown);
    if (name == "statement" && layout.description.title.empty())
      layout.description.title = to_text(title);
    layout.text_folders.emplace(name, Path(path).parent_path());
    layout.texts.emplace(name + (is_greek ? ".el.md" : ".en.md"), std::move(markdown));
  }
}

}  // namespace plegma
