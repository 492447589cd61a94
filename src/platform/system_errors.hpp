// Errors that name a file, and give the cause of an `errno` value in both languages.
#pragma once

#include <string_view>

#include "util/error.hpp"

namespace plegma {

class WriteError : public Error {
 public:
  WriteError(Text message, int code) : Error(std::move(message)), code_(code) {}
  int code() const { return code_; }

 private:
  int code_;
};

bool means_full_disk(int code);

Text describe_errno(int code);

[[noreturn]] void fail_to_read(std::string_view name, int code);
[[noreturn]] void fail_to_write(std::string_view name, int code);
[[noreturn]] void fail_to_run(std::string_view name, int code);

}  // namespace plegma
