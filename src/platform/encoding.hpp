// Turns bytes into UTF-8 as a file is loaded. uchardet tells the encoding, and ICU converts.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "util/message.hpp"
#include "util/stream.hpp"

namespace plegma {

constexpr const char* kUtf8 = "UTF-8";

/// A file without UTF-16 or a byte-order mark. Any other bytes stay as they are, as a program or a
/// compiler may count them.
class UnicodeSource final : public Source {
 public:
  /// UTF-16 is known only by its byte-order mark. Without one, `read` throws an Error that says so.
  explicit UnicodeSource(std::unique_ptr<Source> bytes)
      : Source(bytes->name()), bytes_(std::move(bytes)) {}

  std::size_t read(char* into, std::size_t most) override;

 private:
  void load();

  std::unique_ptr<Source> bytes_;
  bool is_loaded_ = false;
  std::string start_;      // what had to be read to tell the encoding
  std::size_t given_ = 0;  // of `start_`
};

/// "windows-1253" for a text that is recognised as Greek in one byte a letter; otherwise null.
const char* code_page_of(std::string_view bytes);

/// What cannot be converted is replaced. With a null encoding, nothing changes.
std::string converted(std::string bytes, const char* from, const char* to = kUtf8);

/// Converts a text from this code page, unless it is in UTF-8 already.
std::string decoded(std::string bytes, const char* code_page);

/// In UTF-8, unless its encoding cannot be told.
std::string decoded(std::string bytes);

/// For the names in one archive. One program wrote them all, so they have one
/// encoding. Greek Windows writes them in code page 737.
const char* code_page_of_names(const std::set<std::string>& names);

/// Says to save the file as UTF-8. `name` is safe to print.
Text unknown_encoding(const std::string& name);

}  // namespace plegma
