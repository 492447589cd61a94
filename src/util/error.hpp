// The ways in which a command can stop short. Each has its own exit status.
#pragma once

#include <cstdint>
#include <exception>
#include <utility>
#include <vector>

#include "util/message.hpp"

namespace plegma {

/// The call or its input cannot be used, or the result cannot be written.
class Error : public std::exception {
 public:
  explicit Error(Text message) : message_(std::move(message)) {}
  const Text& message() const { return message_; }
  const char* what() const noexcept override { return message_.in(Language::english).c_str(); }

 private:
  Text message_;
};

constexpr Phrase kTooLarge{"{0} is larger than {1} MB", "το {0} είναι μεγαλύτερο από {1} MB"};

/// The input was read and is malformed. The message starts with its place.
class InputError : public Error {
 public:
  explicit InputError(Text message, std::uint64_t at_line = 0, std::uint64_t at_column = 0)
      : Error(std::move(message)), line(at_line), column(at_column) {}

  std::uint64_t line;  // from 1; 0 if it is not known
  std::uint64_t column;
};

/// The time budget ran out before the answer was certain.
class GaveUp : public Error {
 public:
  explicit GaveUp(Text message, std::vector<Text> findings = {})
      : Error(std::move(message)), findings_(std::move(findings)) {}

  /// What is known of the answer, in sentences.
  const std::vector<Text>& findings() const { return findings_; }

 private:
  std::vector<Text> findings_;
};

/// The answer that was given as the right one is itself wrong.
class JuryFailure : public Error {
 public:
  using Error::Error;
};

}  // namespace plegma
