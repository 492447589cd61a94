#include "diagnosis/windows_faults.hpp"

#include "diagnosis/context.hpp"
#include "diagnosis/source/names.hpp"
#include "util/pattern.hpp"

namespace plegma {

void name_the_frames(const Program& build, std::string& errors) {
  constexpr std::string_view kMark = "plegma-frames:\n";
  const std::size_t mark = errors.rfind(kMark);
  const auto addr2line =
      mark == std::string::npos ? std::nullopt : build.runner().find_tool("addr2line");
  if (!addr2line) return;
  errors = errors.substr(0, mark) +
           inspect(build, {Tool{*addr2line}, {"-i", "-e", build.command().executable()}},
                   errors.substr(mark + kMark.size()));
}

std::optional<Fault> fault_in_warnings(const SourceCode& code, const Program& plain,
                                       bool is_suspect) {
  for (const CompilerMessage& message : plain.messages()) {
    auto name = match(message.text, "'{}' is used uninitialized");
    if (!name && is_suspect) name = match(message.text, "'{}' may be used uninitialized");
    if (name && message.line > 0 && code.find((*name)[0]) != SourceCode::kNowhere) {
      return Fault{
          .kind = Fault::Kind::unset, .line = message.line, .name = std::string((*name)[0])};
    }
    // The checks of an old GCC miss some of these.
    if (!message.text.starts_with("no return statement") ||
        code.language().traits.may_end_without_return)
      continue;
    const std::optional<Named> function = function_around(code, message.line);
    if (function && function->name != "main")
      return Fault{.kind = Fault::Kind::no_return, .line = function->line};
  }
  return std::nullopt;
}

}  // namespace plegma
