// Any text at all must read as Markdown, and be only text in whatever is written from it. A problem
// is made from it, or refused.
#include <cstdint>
#include <cstdlib>

#include "statement/markdown.hpp"
#include "statement/markup.hpp"
#include "statement_import/import.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

bool stays_text(const Nodes& blocks) {
  const std::string page = as_handout({blocks}, {}, Language::english);
  const std::size_t start = page.find("<main>");
  const std::string body = page.substr(start, page.rfind("</main>") - start);
  const std::string written = body + as_plain_text(blocks, {Language::english, 30, false}) +
                              as_dmoj_markdown(blocks) + as_latex(blocks);
  return !contains_any(body, {"<script", "<img", "<!--", "<a href=\"j"}) &&
         !contains_any(written, {"\x1B", "\r"});
}

}  // namespace
}  // namespace plegma

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    if (!plegma::stays_text(plegma::parse_markdown({reinterpret_cast<const char*>(data), size})))
      std::abort();
    plegma::import_statement({data, data + size}, "", plegma::Language::english);
  } catch (const plegma::Error&) {
    return 0;  // too deeply nested, or with no samples
  }
  return 0;
}
