// Reads what Python's probe, Java and Free Pascal say of a program that they stopped.

#include "languages/reports/fault.hpp"
#include "languages/reports/stack.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

Fault::Kind python_kind(std::string_view type, std::string_view message) {
  using enum Fault::Kind;
  if (type == "IndexError") return contains_any(message, {"empty"}) ? empty : index;
  if (type == "ZeroDivisionError") return division;
  if (type == "RecursionError") return recursion;
  if (type == "MemoryError") return memory;
  if (type == "AssertionError") return assertion;
  if (type == "UnsetName") return unset;
  if (type == "MissingReturn") return no_return;
  if (contains_any(message, {"negative shift count"})) return shift;
  return contains_any(message, {"NoneType"}) ? null : exception;
}

Fault::Kind java_kind(std::string_view type, std::string_view message) {
  using enum Fault::Kind;
  if (type.ends_with("OutOfBoundsException")) return index;
  if (type == "NullPointerException") return null;
  if (type == "ConcurrentModificationException") return dangling;
  if (type == "ArithmeticException") return contains_any(message, {"zero"}) ? division : overflow;
  if (type == "StackOverflowError") return recursion;
  if (type == "OutOfMemoryError") return memory;
  return type == "AssertionError" ? assertion : exception;
}

/// By its number, or by its name if the program uses SysUtils.
Fault::Kind pascal_kind(std::string_view error) {
  using enum Fault::Kind;
  if (error == "201" || error == "ERangeError") return index;
  if (error == "215" || error == "EIntOverflow") return overflow;
  if (error == "200" || error == "EDivByZero") return division;
  if (error == "202" || error == "EStackOverflow") return recursion;
  if (error == "203" || error == "EOutOfMemory") return memory;
  if (error == "204" || error == "EInvalidPointer") return dangling;
  if (error == "216" || error == "EAccessViolation") return wild;
  return error == "227" || error == "EAssertionFailed" ? assertion : exception;
}

}  // namespace

// probes/plegma_probe.py writes the line that is read here.
std::optional<Fault> read_python_report(std::string_view errors, std::string_view /*source_name*/) {
  const auto fields = match(errors, "plegma-fault\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}");
  if (!fields) return std::nullopt;
  const std::string_view type = (*fields)[0];
  const Fault::Kind kind = python_kind(type, (*fields)[7]);
  return Fault{.kind = kind,
               .line = place_number((*fields)[1]),
               .column = place_number((*fields)[2]),
               .origin = place_number((*fields)[3]),
               .name = std::string(kind == Fault::Kind::exception ? type : (*fields)[4]),
               .detail = std::string((*fields)[7]),
               .index = leading_number((*fields)[5]),
               .size = leading_number((*fields)[6])};
}

std::optional<Fault> read_java_report(std::string_view errors, std::string_view source_name) {
  const std::size_t thrown = errors.rfind("Exception in thread \"");
  if (thrown == std::string_view::npos) return std::nullopt;
  // An exception in a static initialiser is the cause of another.
  const std::size_t cause = errors.find("Caused by: ", thrown);
  const bool has_cause = cause != std::string_view::npos;
  const std::string_view report = errors.substr(has_cause ? cause : thrown);
  const auto title = match(report, has_cause ? "Caused by: {}" : "\" {}");
  if (!title) return std::nullopt;
  const std::size_t colon = std::min((*title)[0].find(": "), (*title)[0].size());
  const std::string_view path = (*title)[0].substr(0, colon);
  const std::string_view type = path.substr(path.rfind('.') + 1);
  const std::string_view message =
      trimmed((*title)[0].substr(std::min(colon + 1, (*title)[0].size())));

  Fault fault{.kind = java_kind(type, message)};
  if (fault.kind == Fault::Kind::exception) {
    fault.name = type;
    fault.detail = message;
    fault.is_in_reading = contains_any(report, {"java.util.Scanner"});
  }
  if (const auto name = match(message, "because \"{}\" is null")) fault.name = (*name)[0];
  const auto bounds = match(message, "ndex {} out of bounds for length {}");
  const auto alone = match(message, "index out of range: {}");
  if (bounds || alone) fault.index = leading_number(bounds ? (*bounds)[0] : (*alone)[0]);
  if (bounds) fault.size = leading_number((*bounds)[1]);
  fault.take_line(own_lines_in(report, source_name));
  return fault;
}

std::optional<Fault> read_pascal_report(std::string_view errors, std::string_view source_name) {
  const std::size_t at = std::min(errors.rfind("Runtime error "), errors.rfind("An unhandled exc"));
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view report = errors.substr(at);
  const auto number = match(report, "Runtime error {} at");
  const auto named = match(report.substr(report.find('\n') + 1), "{}: {}");
  if (!number && !named) return std::nullopt;
  const std::string_view error = number ? (*number)[0] : (*named)[0];
  Fault fault{.kind = pascal_kind(error)};
  if (fault.kind == Fault::Kind::exception) {
    fault.name = (number ? "Runtime error " : "") + std::string(error);
    fault.detail = number ? "" : (*named)[1];
  }
  std::vector<int> stack;
  for (const std::string_view frame : split(report, '\n')) {
    const auto place = match(frame, "line {} of {}");
    if (place && (*place)[1].ends_with(source_name)) stack.push_back(place_number((*place)[0]));
  }
  fault.take_line(stack);
  return fault;
}

}  // namespace plegma
