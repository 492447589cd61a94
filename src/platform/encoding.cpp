#include "platform/encoding.hpp"

#include <fmt/ranges.h>
#include <uchardet/uchardet.h>
#include <unicode/unistr.h>

#include <utility>

#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The one call of the one detector.
std::string detected_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

}  // namespace

void UnicodeSource::load() {
  constexpr std::size_t kLargestMb = 256;
  // A byte-order mark fits in these, and to ask for more could wait on someone who is typing.
  start_ = read_all(*bytes_, 4);
  if (!is_utf8(start_) && detected_encoding(start_) == "UTF-16") {
    start_ += read_all(*bytes_, kLargestMb << 20);
    if (start_.size() > kLargestMb << 20)
      throw Error(say(kTooLarge, printable(name()), kLargestMb));
    start_ = converted(std::move(start_), "UTF-16");
  }
  // In UTF-16, each Latin letter or digit has one zero byte.
  if (start_.size() == 4 && count_in(start_, '\0') == 2) {
    throw Error(say({"{0} seems to be in UTF-16 with no byte-order mark: save it as UTF-8",
                     "το {0} φαίνεται να είναι σε UTF-16 χωρίς BOM: αποθήκευσέ το ως UTF-8"},
                    printable(name())));
  }
  given_ = start_.starts_with("\uFEFF") ? 3 : 0;
}

std::size_t UnicodeSource::read(char* into, std::size_t most) {
  if (!std::exchange(is_loaded_, true)) load();
  if (given_ == start_.size()) return bytes_->read(into, most);
  const std::size_t count = start_.copy(into, most, given_);
  given_ += count;
  return count;
}

const char* code_page_of(std::string_view bytes) {
  // The two have the same letters, but for Ά.
  const bool is_greek =
      !is_utf8(bytes) && is_listed(detected_encoding(bytes), "WINDOWS-1253 ISO-8859-7");
  return is_greek ? "windows-1253" : nullptr;
}

std::string converted(std::string bytes, const char* from, const char* to) {
  if (from == nullptr || to == nullptr) return bytes;
  const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), from);
  bytes.resize(text.extract(0, text.length(), nullptr, 0, to));
  text.extract(0, text.length(), bytes.data(), bytes.size(), to);
  return bytes;
}

std::string decoded(std::string bytes, const char* code_page) {
  return is_utf8(bytes) ? bytes : converted(std::move(bytes), code_page);
}

std::string decoded(std::string bytes) {
  const char* const code_page = code_page_of(bytes);
  return decoded(std::move(bytes), code_page);
}

const char* code_page_of_names(const std::set<std::string>& names) {
  const char* const code_page = code_page_of(fmt::to_string(fmt::join(names, "\n")));
  return code_page != nullptr ? code_page : "ibm-737";
}

Text unknown_encoding(const std::string& name) {
  return say({"{0} is not in UTF-8, and its encoding cannot be told: save it as UTF-8",
              "το {0} δεν είναι σε UTF-8 και η κωδικοποίησή του δεν αναγνωρίζεται: αποθήκευσέ "
              "το ως UTF-8"},
             name);
}

}  // namespace plegma
