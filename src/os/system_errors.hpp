// Errors that name a file, and give the cause of an `errno` value in both languages.
#pragma once

#include <string_view>

#include "text/error.hpp"

namespace plegma {

[[noreturn]] void fail_to_read(std::string_view name, int code);
[[noreturn]] void fail_to_write(std::string_view name, int code);
[[noreturn]] void fail_to_run(std::string_view name, int code);

}  // namespace plegma
