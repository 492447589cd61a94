#include "platform/encoding.hpp"

#include <fmt/ranges.h>
#include <uchardet/uchardet.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>
#include <utility>

#include "util/error.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Null for any other encoding.
const char* utf16_form_of(std::string_view start) {
  constexpr int kEnough = 30;  // ICU starts at 10, and adds 10 for each ASCII character
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), start.data(), static_cast<int>(start.size()), &status);
  int count = 0;
  const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const char* const name = ucsdet_getName(match, &status);
    if (is_listed(name, "UTF-16LE UTF-16BE") && ucsdet_getConfidence(match, &status) >= kEnough)
      return name;
  }
  return nullptr;
}

}  // namespace

void UnicodeSource::load() {
  constexpr std::size_t kLargestMb = 256;
  start_ = read_all(*bytes_, 4);
  // Setting up the detector would add a tenth to a short run.
  const bool is_plain = is_utf8(start_) && start_.find('\0') == std::string::npos;
  if (!is_plain) start_ += read_all(*bytes_, 60);
  if (const char* const form = is_plain ? nullptr : utf16_form_of(start_)) {
    start_ += read_all(*bytes_, kLargestMb << 20);
    if (start_.size() > kLargestMb << 20)
      throw Error(say(kTooLarge, printable(name()), kLargestMb));
    start_ = converted(std::move(start_), form);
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
  constexpr std::size_t kSampleBytes = 1 << 16;
  if (is_utf8(bytes)) return nullptr;
  std::string sample;
  for (const std::string_view line : split(bytes, '\n')) {
    if (sample.size() < kSampleBytes && !is_utf8(line)) sample.append(line).append("\n");
  }
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  // The two have the same letters, but for Ά.
  return is_listed(uchardet_get_charset(detector.get()), "WINDOWS-1253 ISO-8859-7") ? "windows-1253"
                                                                                    : nullptr;
}

std::string converted(std::string bytes, const char* from, const char* to) {
  if (from == nullptr || to == nullptr) return bytes;
  const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), from);
  bytes.resize(text.extract(0, text.length(), nullptr, 0, to));
  text.extract(0, text.length(), bytes.data(), bytes.size(), to);
  return bytes;
}

std::string decoded(std::string bytes, const char* code_page) {
  if (code_page == nullptr) return bytes;
  std::string text;
  for (const std::string_view line : split(bytes, '\n'))
    text += converted(std::string(line), is_utf8(line) ? nullptr : code_page) + "\n";
  if (!text.empty() && !bytes.ends_with('\n')) text.pop_back();
  return text;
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
