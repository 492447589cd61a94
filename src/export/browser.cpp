#include "export/browser.hpp"

#include "statement/pictures.hpp"
#include "util/base64.hpp"
#include "util/error.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

Path find_browser(const Runner& runner, const Text& goal) {
  for (const char* name :
       {"chromium", "google-chrome", "google-chrome-stable", "chromium-browser"}) {
    if (std::optional<Path> browser = runner.find_tool(name)) return *browser;
  }
  throw Error(say(
      {"chromium is needed to make {0}, and is not installed; on Debian: sudo apt install chromium",
       "για να φτιαχτεί {0} χρειάζεται το chromium, που δεν είναι εγκατεστημένο· σε Debian: sudo "
       "apt install chromium"},
      goal));
}

/// The page is ours: it holds a folder's text only as text, and its pictures only as images, in
/// which no script runs. So the browser needs no network, nor its own sandbox, which does not start
/// for root or in a container.
RunResult browse(std::string_view html, std::vector<std::string> options,
                 std::optional<std::string> output_file, const Text& goal, const Runner& runner) {
  constexpr double kSeconds = 120;
  options.insert(options.end(),
                 {"--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=profile",
                  "--host-resolver-rules=MAP * ~NOTFOUND", "page.html"});
  return runner.run({.command = {Tool{find_browser(runner, goal)}, std::move(options)},
                     .limits = {kSeconds, kSeconds, 8 << 20, 1 << 30, 8 << 10},
                     .files = {{"page.html", html}},
                     .output_file = std::move(output_file)});
}

[[noreturn]] void fail_to_make(const Text& goal, const RunResult& run) {
  const std::vector<std::string_view> said = split(run.errors, '\n');
  throw Error(
      say({"the browser could not make {0}: {1}", "ο περιηγητής δεν μπόρεσε να φτιάξει {0}: {1}"},
          goal, abridged(said.empty() ? "" : said.back(), 300)));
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
  const Text goal = say({"the statement's PDF", "το PDF της εκφώνησης"});
  const RunResult run =
      browse(html, {"--no-pdf-header-footer", "--print-to-pdf=page.pdf"}, "page.pdf", goal, runner);
  std::string pdf = run.open_output ? read_all(*run.open_output()) : "";
  if (!pdf.starts_with("%PDF")) fail_to_make(goal, run);
  return without_dates(std::move(pdf));
}

Picture png_of(const Picture& picture, const Runner& runner) {
  // Its longer side gets 1,600 pixels, which is ample for print.
  constexpr std::string_view kScript = R"(<script>onload = () => {
    const [image] = document.images, canvas = document.createElement("canvas");
    const scale = 1600 / Math.max(image.width, image.height);
    [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    document.documentElement.textContent = canvas.toDataURL() + ";";
  }</script>)";
  const Text goal = say({"a PNG of {0}", "ένα PNG από το {0}"}, picture.name);
  const RunResult run = browse("<img src='" + data_url_of(picture) + "'>" + std::string(kScript),
                               {"--dump-dom"}, std::nullopt, goal, runner);
  const std::string page = run.open_output ? read_all(*run.open_output()) : "";
  const std::optional<Captures> png = match(page, "data:image/png;base64,{};");
  if (!png) fail_to_make(goal, run);
  return {replaced(picture.name, ".", "-") + ".png", "image/png", from_base64(png->front())};
}

}  // namespace plegma
