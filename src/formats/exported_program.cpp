#include "formats/exported_program.hpp"

#include "formats/jury_files.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// False if it is no script of Plegma's.
bool read_adapter(const std::string& script, Layout& layout) {
  bool has_protocol = false;
  for (const std::string_view line : split(script, '\n')) {
    if (const std::optional<Captures> parts = match(line, "protocol={} full={}")) {
      const std::size_t place =
          std::find(kProtocolNames.begin(), kProtocolNames.end(), parts->at(0)) -
          kProtocolNames.begin();
      has_protocol = place < kProtocolNames.size();
      if (has_protocol) layout.protocol = static_cast<CheckerProtocol>(place);
      layout.full_score = parse_decimal(parts->at(1));
    }
    // Only its arguments are in single quotes there.
    if (line.ends_with(R"(2>"$errors"))") || line.ends_with(R"(2>"$errors")")) {
      const std::size_t first = line.find('\'');
      if (first != std::string_view::npos && contains_any(line, {"/start"}))
        layout.jury_arguments = shell_split(line.substr(first, line.rfind('\'') + 1 - first));
    }
  }
  return has_protocol;
}

}  // namespace

bool read_exported_judge(const Contents& contents, const std::string& prefix, Layout& layout) {
  const bool is_checker = contents.has(prefix + "check");
  const std::string script = prefix + (is_checker ? "check" : "run");
  if (!contents.has(script) || !contents.has(prefix + "start")) return false;
  std::optional<JuryProgram> program = program_in_folder(contents, prefix + "source/");
  if (!program || program->has_scripts) return false;
  if (!is_checker) read_exported_judge(contents, prefix + "checker/", layout);
  if (!read_adapter(with_plain_line_ends(contents.text(script)), layout)) return false;
  (is_checker ? layout.checker : layout.interactor) = std::move(program);
  for (const std::string& path : contents.below(prefix)) contents.account_for(path);
  return true;
}

}  // namespace plegma
