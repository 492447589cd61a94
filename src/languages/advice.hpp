// What a diagnosis asks a language when it explains a fault to a student.
#pragma once

#include "languages/reports/fault.hpp"
#include "syntax/source_code.hpp"
#include "util/message.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

/// What something in a source means for the student, and where it is.
struct Explanation {
  Text message;
  int line = 0;    // 0 if it is not known
  int column = 0;  // the same
};

class Advice {
 public:
  Advice() = default;
  Advice(const Advice&) = delete;
  Advice& operator=(const Advice&) = delete;
  virtual ~Advice() = default;

  /// True for a fault that right programs cause on purpose, such as bits that leave a mask.
  virtual bool is_intended(const Fault& /*fault*/, const SourceCode& /*code*/) const {
    return false;
  }

  /// True if a variable with this declaration could cause the fault. Used when a line indexes
  /// several arrays.
  virtual bool may_be_culprit(const Fault& fault, std::string_view declaration) const {
    return fault.size && contains_any(declaration, {"[" + std::to_string(*fault.size) + "]"});
  }

  /// Words for a fault that take the place of the usual ones.
  virtual std::optional<Text> describe(const Fault& /*fault*/) const { return std::nullopt; }

  /// `said` is all that the compiler says of the name.
  virtual std::optional<Text> advice_on_unknown_name(std::string_view /*name*/,
                                                     std::string_view /*said*/) const {
    return std::nullopt;
  }

  virtual bool starts_a_process(const SourceCode& code, std::size_t token) const = 0;

  /// Any other reason why a real judge would refuse this token.
  virtual std::optional<Text> objection_to(const SourceCode& /*code*/,
                                           std::size_t /*token*/) const {
    return std::nullopt;
  }

  /// Code that compiles on Windows, and that a judge would refuse or read in another way.
  virtual std::vector<Explanation> objections_on_windows(const SourceCode& /*code*/) const {
    return {};
  }
};

/// A piece of the student's code, for a message.
inline std::string as_code(std::string_view text) {
  return "`" + abridged(text, 60) + "`";
}

}  // namespace plegma
