// The ways in which a command can stop short. Each has its own exit status.
#pragma once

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

/// The input was read and is malformed. The message starts with file, line and column.
class InputError : public Error {
 public:
  using Error::Error;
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
