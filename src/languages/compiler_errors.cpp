#include "languages/compiler_errors.hpp"

#include <algorithm>

#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Limit = RunReport::Limit;

/// Without its remarks on the source, which quote whatever the student wrote.
std::string own_words_of(const RunResult& compiler) {
  std::string words;
  bool is_quotation = false;  // javac does not indent one
  for (const std::string_view line : split(compiler.errors, '\n')) {
    const bool is_remark = any_in(
        split(": error: |: warning: |: note: |: fatal error: ", '|'), [&](std::string_view mark) {
          const std::size_t at = line.find(mark);
          return at != std::string_view::npos && at > 0 && is_digit(line[at - 1]);
        });
    if (!is_remark && !is_quotation && !line.starts_with(' ')) words.append(line).append("\n");
    is_quotation = is_remark && contains_any(line, {".java:"});
  }
  return lower_case(words);
}

void require_fair_chance(const RunResult& compiler) {
  const RunReport& report = compiler.report;
  const InheritedLimits& inherited = report.inherited;
  const std::string said = own_words_of(compiler);
  const bool was_killed =
      report.crash != RunReport::Crash::none ||
      contains_any(said, {"internal compiler error", "terminated with signal",
                          "signal terminated program", "error while linking", "call the linker"});
  if (inherited.file_bytes &&
      (was_killed || contains_any(said, {"file size limit", "file too large"}))) {
    throw Error(
        say({"the compiler was stopped by this machine's file-size limit of {0} KB (ulimit -f); "
             "lift it, or use a shell that does not have it",
             "ο μεταγλωττιστής σταμάτησε από το όριο μεγέθους αρχείων αυτού του υπολογιστή, {0} KB "
             "(ulimit -f)· αφαίρεσέ το ή χρησιμοποίησε ένα τερματικό που δεν το έχει"},
            *inherited.file_bytes >> 10));
  }
  if (inherited.memory_kb && (was_killed || shows_lack_of_address_space(said))) {
    throw Error(say({"the compiler was stopped by this machine's memory limit of {0} MB (ulimit -v "
                     "or -d); lift it, or use a shell that does not have it",
                     "ο μεταγλωττιστής σταμάτησε από το όριο μνήμης αυτού του υπολογιστή, {0} MB "
                     "(ulimit -v ή -d)· αφαίρεσέ το ή χρησιμοποίησε ένα τερματικό που δεν το έχει"},
                    *inherited.memory_kb >> 10));
  }
  if (inherited.cpu_seconds && was_killed) {
    throw Error(
        say({"the compiler was stopped by this machine's CPU time limit of {0} s (ulimit -t); lift "
             "it, or use a shell that does not have it",
             "ο μεταγλωττιστής σταμάτησε από το όριο χρόνου επεξεργαστή αυτού του υπολογιστή, {0} "
             "s (ulimit -t)· αφαίρεσέ το ή χρησιμοποίησε ένα τερματικό που δεν το έχει"},
            *inherited.cpu_seconds));
  }
  if (lacks_standard(compiler)) {
    throw Error(say({"the compiler does not know that standard: {0}",
                     "ο μεταγλωττιστής δεν γνωρίζει αυτό το πρότυπο: {0}"},
                    printable(line_of(said, 1))));
  }
}

}  // namespace

bool lacks_standard(const RunResult& compiler) {
  const std::string said = own_words_of(compiler);
  return contains_any(line_of(said, 1), {"unrecognized command", "invalid value"}) &&
         contains_any(line_of(said, 1), {"-std="});
}

bool shows_lack_of_address_space(std::string_view errors) {
  return contains_any(
      lower_case(std::string(errors)),
      {"failed to map segment", "cannot allocate memory", "out of memory", "memory exhausted",
       "could not reserve", "could not allocate", "insufficient memory",
       "unable to create native thread", "initialization of vm"});
}

std::optional<Text> compile_error_of(const RunResult& compiler, double seconds_allowed) {
  const RunReport& report = compiler.report;
  if (report.broken == Limit::none && !report.ended_badly()) return std::nullopt;
  const std::string said = printable_lines(compiler.errors.substr(0, 16'000));
  if (report.broken == Limit::time || report.broken == Limit::sleep) {
    return say({"{0}the compiler did not finish within {1} s",
                "{0}ο μεταγλωττιστής δεν τελείωσε σε {1} s"},
               said, decimal(seconds_allowed));
  }
  require_fair_chance(compiler);
  if (report.broken == Limit::none && report.crash == RunReport::Crash::none) return to_text(said);
  return say({"{0}the compiler ran out of memory or crashed",
              "{0}ο μεταγλωττιστής έμεινε από μνήμη ή κατέρρευσε"},
             said);
}

bool repeats_first_error(const RunResult& later, const RunResult& earlier) {
  // The types that follow its first words are not spelled alike under every standard.
  constexpr std::size_t kFirstWords = 24;
  const std::size_t error = earlier.errors.find(": error: ");
  if (error == std::string::npos) return false;
  const std::size_t start = earlier.errors.rfind('\n', error) + 1;
  return later.errors.find(earlier.errors.substr(start, error + kFirstWords - start)) !=
         std::string::npos;
}

bool may_pass_under_older_standard(const RunResult& compiler, std::string_view source_name,
                                   bool has_every_header) {
  if (compiler.report.broken != Limit::none) return false;
  const std::vector<std::string_view> lines = split(compiler.errors, '\n');
  const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
    return contains_any(line, {"error: "});
  });
  if (error == lines.end()) return true;
  if (contains_any(*error, {"No such file or directory"})) return false;
  // Otherwise a name may be missing just because a newer standard's headers include fewer others.
  if (!has_every_header) return true;
  if (contains_any(*error, {"ld returned"})) return false;
  const bool is_typo = error->starts_with(source_name) &&
                       contains_any(*error, {"error: expected ", "was not declared", "stray ",
                                             "missing terminating"});
  // Such an error can also come from a word that has become a keyword, or from a removed function.
  // The line after the message quotes the source.
  const std::string_view quoted = error + 1 == lines.end() ? "" : error[1];
  return !is_typo ||
         contains_any(quoted, {"gets", "concept", "requires", "co_", "char8_t", "char16_t",
                               "char32_t", "consteval", "constinit", "constexpr", "decltype",
                               "noexcept", "nullptr", "align", "thread_local", "static_assert"});
}

}  // namespace plegma
