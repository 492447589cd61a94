// Messages in English and Greek. Both are written side by side, so neither can be forgotten.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

// Where the compiler can, it refuses a bad translation while building.
#ifdef __cpp_consteval
#define PLEGMA_AT_COMPILE_TIME consteval
#else
#define PLEGMA_AT_COMPILE_TIME constexpr
#endif

namespace plegma {

enum class Language { english, greek };

/// The number n of the slot "{n}" that starts at `at`, or -1.
constexpr int slot_at(std::string_view pattern, std::size_t at) {
  const bool is_slot = at + 2 < pattern.size() && pattern[at] == '{' && pattern[at + 2] == '}' &&
                       pattern[at + 1] >= '0' && pattern[at + 1] <= '9';
  return is_slot ? pattern[at + 1] - '0' : -1;
}

/// Whether `greek` has Greek letters, and the same slots as `english`.
constexpr bool is_translation(std::string_view english, std::string_view greek) {
  const auto slots = [](std::string_view pattern) {
    unsigned used = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (const int slot = slot_at(pattern, at); slot >= 0) used |= 1U << slot;
    }
    return used;
  };
  return greek.find_first_of("\xCE\xCF") != std::string_view::npos &&
         slots(english) == slots(greek);
}

/// A fixed message, with slots {0}, {1}, ... for `say` to fill. It costs nothing until used.
struct Phrase {
  PLEGMA_AT_COMPILE_TIME Phrase(const char* in_english, const char* in_greek)
      : english(in_english), greek(in_greek) {
    if (!is_translation(english, greek)) throw std::logic_error("missing Greek translation");
  }
  std::string_view english;
  std::string_view greek;
};

/// A finished message. The language is chosen only when it is shown.
class Text {
 public:
  Text() = default;
  Text(std::string english, std::string greek)
      : english_(std::move(english)), greek_(std::move(greek)) {}

  /// Data that reads the same in both languages: a name, a path, a number.
  static Text verbatim(std::string_view data) { return {std::string(data), std::string(data)}; }

  static Text fill(const Phrase& phrase, const Text* values, std::size_t count) {
    const auto expand = [&](std::string_view pattern, Language language) {
      std::string result;
      for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int slot = slot_at(pattern, at);
        if (slot < 0) {
          result += pattern[at];
          continue;
        }
        if (static_cast<std::size_t>(slot) >= count) throw std::logic_error("unfilled slot");
        result += values[slot].in(language);
        at += 2;
      }
      return result;
    };
    return {expand(phrase.english, Language::english), expand(phrase.greek, Language::greek)};
  }

  const std::string& in(Language language) const {
    return language == Language::greek ? greek_ : english_;
  }
  bool empty() const { return english_.empty(); }

  friend Text operator+(const Text& left, const Text& right) {
    return {left.english_ + right.english_, left.greek_ + right.greek_};
  }
  friend Text operator+(const Text& left, std::string_view right) { return left + verbatim(right); }
  friend Text operator+(std::string_view left, const Text& right) { return verbatim(left) + right; }

 private:
  std::string english_;
  std::string greek_;
};

template <class Value>
Text to_text(const Value& value) {
  if constexpr (std::is_same_v<Value, Text>) {
    return value;
  } else if constexpr (std::is_same_v<Value, Phrase>) {
    return Text::fill(value, nullptr, 0);
  } else if constexpr (std::is_integral_v<Value>) {
    return Text::verbatim(std::to_string(value));
  } else {
    return Text::verbatim(value);
  }
}

/// say({"row {0}", "γραμμή {0}"}, 3). Values may be integers, strings, phrases or texts.
template <class... Values>
Text say(const Phrase& phrase, const Values&... values) {
  const std::array<Text, sizeof...(Values)> texts{to_text(values)...};
  return Text::fill(phrase, texts.data(), texts.size());
}

/// "1 square", "2 squares".
inline Text counted(std::uint64_t count, const Phrase& one, const Phrase& many) {
  return to_text(count) + " " + say(count == 1 ? one : many);
}

}  // namespace plegma
