// Reads what UBSan, ASan, libstdc++'s debug mode and Valgrind say of a C or C++ program. On
// Windows, probes/windows/plegma_check.c speaks for the first two.

#include "languages/reports/fault.hpp"
#include "languages/reports/stack.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Kind = Fault::Kind;

/// `said` follows "runtime error: ".
std::optional<Fault> undefined_behaviour(std::string_view said) {
  if (const auto found = match(said, "index {} out of bounds for type '{}[{}]")) {
    return Fault{.kind = Kind::index,
                 .index = leading_number((*found)[0]),
                 .size = leading_number((*found)[2])};
  }
  if (const auto found = match(said, "overflow: {} cannot be represented in type '{}'")) {
    return Fault{.kind = Kind::overflow,
                 .name = std::string((*found)[1]),
                 .detail = std::string((*found)[0])};
  }
  if (const auto found = match(said, "shift exponent {} is too large for {}-bit")) {
    return Fault{.kind = Kind::shift,
                 .index = leading_number((*found)[0]),
                 .size = leading_number((*found)[1])};
  }
  if (const auto found = match(said, "shift exponent {} is negative"))
    return Fault{.kind = Kind::shift, .index = leading_number((*found)[0])};
  if (const auto found = match(said, "negation of {} cannot be represented in type '{}'")) {
    return Fault{.kind = Kind::overflow,
                 .name = std::string((*found)[1]),
                 .detail = "-(" + std::string((*found)[0]) + ")"};
  }
  if (contains_any(said, {"cannot be represented"})) return Fault{Kind::overflow};
  if (contains_any(said, {"division by zero"})) return Fault{Kind::division};
  if (contains_any(said, {"without returning a value"})) return Fault{Kind::no_return};
  if (contains_any(said, {"null pointer"})) return Fault{Kind::null};
  return std::nullopt;
}

/// `said` is all that came before the program aborted.
std::optional<Fault> cause_of_abort(std::string_view said) {
  // The debug mode wraps its messages.
  const std::string text = replaced(replaced(std::string(said), " \n    ", " "), " \n", " ");
  if (const auto found = match(text, "out-of-bounds index {}, but container only holds {}")) {
    return Fault{.kind = Kind::index,
                 .index = leading_number((*found)[0]),
                 .size = leading_number((*found)[1])};
  }
  if (const auto found = match(text, "(which is {}) >{}(which is {})")) {
    // A negative index has by now become a huge one.
    return Fault{.kind = Kind::index,
                 .index = leading_number((*found)[0]),
                 .size = leading_number((*found)[2])};
  }
  if (contains_any(text, {"in an empty container", "empty()' failed"})) return Fault{Kind::empty};
  if (contains_any(text, {"start-of-sequence"}) && contains_any(text, {"decrement", "retreat"}))
    return Fault{Kind::before_start};
  if (match(text, "iterator -{} steps, which falls outside")) return Fault{Kind::before_start};
  if (contains_any(text, {"past-the-end iterator", "outside its valid range",
                          "outside its dereferenceable range"}))
    return Fault{Kind::past_end};
  if (contains_any(text, {"irreflexive"})) return Fault{Kind::comparator};
  if (contains_any(text, {"singular iterator", "Error: attempt to", "error: attempt to"}))
    return Fault{Kind::dangling};
  if (match(text, "Assertion '__{}size()")) return Fault{Kind::index};
  if (const auto thrown = match(text, "throwing an instance of '{}'")) {
    if ((*thrown)[0] == "std::bad_alloc") return Fault{Kind::memory};
    const auto what = match(text, "what():  {}");
    return Fault{.kind = Kind::exception,
                 .name = std::string((*thrown)[0]),
                 .detail = std::string(what ? (*what)[0] : "")};
  }
  if (match(text, "Assertion `{}' failed") || contains_any(text, {"Assertion failed"}))
    return Fault{Kind::assertion};
  const auto broken_rule = match(text, "Error: {}");
  return Fault{.kind = Kind::aborted,
               .name = "abort",
               .detail = std::string(broken_rule ? (*broken_rule)[0] : "")};
}

/// Whether the innermost frame is ASan's stand-in for a function such as memset. Its name has had
/// several prefixes, and now has none.
bool is_in_library_call(std::string_view trace) {
  const auto frame = match(trace, "#0 {} in {}");
  return !frame || contains_any(frame->back(), {"interceptor", "__asan_", "libsanitizer", "libasan",
                                                "compiler-rt"});
}

Fault overrun(std::string_view report, std::string_view source_name) {
  Fault fault{Kind::overrun};
  if (const auto global = match(report, " global variable '{}' defined in")) {
    fault.name = (*global)[0];
  } else if (const auto local = match(report, ") '{}'{}<== Memory access")) {
    fault.name = (*local)[0] == "<unknown>" ? "" : (*local)[0];
  } else if (const std::size_t at = report.find("allocated by"); at != std::string_view::npos) {
    fault.origin = own_line_in(report.substr(at), source_name);
    const auto width = match(report, " of size {} at");
    const auto block = match(report, "is located {} bytes {}-byte region");
    const std::int64_t bytes = width ? place_number((*width)[0]) : 0;
    // Only an access that is the program's own shows how large an element is.
    if (!block || bytes == 0 || is_in_library_call(report.substr(0, at))) return fault;
    const std::string_view length = (*block)[1].substr((*block)[1].rfind(' ') + 1);
    const std::int64_t away = place_number((*block)[0]) / bytes;
    fault.size = place_number(length) / bytes;
    fault.index = contains_any((*block)[1], {"left", "before"}) ? -away : *fault.size + away;
    fault.kind = Kind::index;
  }
  return fault;
}

std::optional<Fault> address_fault(std::string_view before, std::string_view report,
                                   std::string_view source_name) {
  const std::string_view title = report.substr(0, report.find('\n'));
  if (contains_any(title, {"ABRT"})) return cause_of_abort(before);
  if (contains_any(title, {"ILL", "TRAP"})) return Fault{Kind::no_return};
  if (contains_any(title, {"FPE"})) return Fault{Kind::division};
  if (contains_any(title, {"stack-overflow"})) return Fault{Kind::recursion};
  if (contains_any(title, {"-overflow", "-underflow", "negative-size", "unknown-crash"}))
    return overrun(report, source_name);
  if (contains_any(title, {"use-after", "double-free", "attempting free"}))
    return Fault{Kind::dangling};
  if (contains_any(title, {"SEGV", "BUS"}))
    return Fault{contains_any(report, {"points to the zero page"}) ? Kind::null : Kind::wild};
  if (contains_any(title, {"allocation size", "out of memory"})) return Fault{Kind::memory};
  return std::nullopt;
}

constexpr std::string_view kUndefined = ": runtime error: ";

/// `at` is where the report starts in the standard error.
std::optional<Fault> fault_reported_at(std::string_view errors, std::size_t at,
                                       std::string_view source_name) {
  const std::string_view report = errors.substr(at);
  const bool is_undefined = report.starts_with(kUndefined);
  std::optional<Fault> fault = is_undefined
                                   ? undefined_behaviour(report.substr(0, report.find('\n')))
                                   : address_fault(errors.substr(0, at), report, source_name);
  if (!fault) return std::nullopt;

  // The first trace is the fault's own, and ends at an empty line.
  fault->take_line(own_lines_in(report.substr(0, report.find("\n\n")), source_name));
  if (fault->kind == Kind::recursion && fault->line == 0) return std::nullopt;
  const std::size_t start = errors.rfind('\n', at) + 1;
  const std::string_view position = errors.substr(start, at - start);
  if (const int line = is_undefined ? own_line_in(position, source_name) : 0) {
    fault->line = line;
    fault->column = place_number(position.substr(position.rfind(':') + 1));
  }
  return fault;
}

}  // namespace

// The program goes on only past an overflow, so any other fault has the last report.
std::vector<Fault> read_sanitizer_reports(std::string_view errors, std::string_view source_name) {
  std::vector<Fault> faults;
  const auto add = [&](std::size_t at, bool is_overflow) {
    const std::optional<Fault> fault =
        at < errors.size() ? fault_reported_at(errors, at, source_name) : std::nullopt;
    if (fault && (fault->kind == Kind::overflow) == is_overflow) faults.push_back(*fault);
  };
  add(errors.find(kUndefined), true);
  const std::size_t stop =
      std::min(errors.rfind("ERROR: AddressSanitizer: "), errors.rfind("ERROR: plegma_check: "));
  add(stop < errors.size() ? stop : errors.rfind(kUndefined), false);
  return faults;
}

std::optional<Fault> read_valgrind_report(std::string_view errors, std::string_view source_name) {
  const std::size_t origin = errors.rfind("Uninitialised value was created");
  const std::size_t use = errors.rfind("uninitialised", origin);
  if (origin == std::string_view::npos || use == std::string_view::npos) return std::nullopt;
  const std::string_view creation = errors.substr(origin);
  const Fault fault{.kind = Kind::unset,
                    .line = own_line_in(errors.substr(use, origin - use), source_name),
                    .origin = own_line_in(creation, source_name),
                    .is_on_heap = contains_any(creation, {"heap allocation"})};
  // A value that no line of the student's made is a library's own affair.
  return fault.origin == 0 ? std::nullopt : std::optional(fault);
}

}  // namespace plegma
