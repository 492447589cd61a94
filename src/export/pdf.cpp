#include "export/pdf.hpp"

#include "util/error.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

Path find_browser(const Runner& runner) {
  for (const char* name :
       {"chromium", "google-chrome", "google-chrome-stable", "chromium-browser"}) {
    if (std::optional<Path> browser = runner.find_tool(name)) return *browser;
  }
  throw Error(say(
      {"chromium is needed to make the statement's PDF, and is not installed; on Debian: sudo "
       "apt install chromium",
       "για το PDF της εκφώνησης χρειάζεται το chromium, που δεν είναι εγκατεστημένο· σε Debian: "
       "sudo apt install chromium"}));
}

/// So that an export is the same bytes each time. A PDF counts its bytes, so the length stays.
std::string without_dates(std::string pdf) {
  constexpr std::string_view kDate = "Date (D:";
  constexpr std::string_view kFixed = "19800101000000";
  for (std::size_t at = 0; (at = pdf.find(kDate, at)) != std::string::npos;)
    pdf.replace(at += kDate.size(), kFixed.size(), kFixed);
  return pdf;
}

}  // namespace

std::string pdf_of(std::string_view html, const Runner& runner) {
  constexpr double kSeconds = 120;
  // The page is ours, and holds a folder's text only as text. So the browser needs no network, nor
  // its own sandbox, which does not start for root or in a container.
  const RunResult run =
      runner.run({.command = {Tool{find_browser(runner)},
                              {"--headless", "--no-sandbox", "--disable-gpu",
                               "--user-data-dir=profile", "--host-resolver-rules=MAP * ~NOTFOUND",
                               "--no-pdf-header-footer", "--print-to-pdf=page.pdf", "page.html"}},
                  .limits = {kSeconds, kSeconds, 8 << 20, 1 << 30, 8 << 10},
                  .files = {{"page.html", html}},
                  .output_file = "page.pdf"});
  std::string pdf = run.open_output ? read_all(*run.open_output()) : "";
  if (pdf.starts_with("%PDF")) return without_dates(std::move(pdf));
  const std::vector<std::string_view> said = split(run.errors, '\n');
  throw Error(say({"the browser could not make the statement's PDF: {0}",
                   "ο περιηγητής δεν μπόρεσε να φτιάξει το PDF της εκφώνησης: {0}"},
                  abridged(said.empty() ? "" : said.back(), 300)));
}

}  // namespace plegma
