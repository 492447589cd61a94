// Messages in English and Greek. Both are written side by side, so neither can be forgotten.
// A message is a whole sentence: word order, case and gender differ, so there is no way to join
// two. A slot takes data, or another whole message, such as the cause after a colon.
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

/// In UTF-8, every Greek letter starts with one of two bytes.
constexpr bool has_greek(std::string_view text) {
  return text.find_first_of("\xCE\xCF") != std::string_view::npos;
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
  return has_greek(greek) && slots(english) == slots(greek);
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

  static Text fill(std::string_view english, std::string_view greek, const Text* values,
                   std::size_t count) {
    const auto expand = [&](std::string_view pattern, Language language) {
      std::string result;
      std::size_t copied = 0;
      for (std::size_t at = pattern.find('{'); at < pattern.size();
           at = pattern.find('{', at + 1)) {
        const int slot = slot_at(pattern, at);
        if (slot < 0) continue;
        if (static_cast<std::size_t>(slot) >= count) throw std::logic_error("unfilled slot");
        result.append(pattern.substr(copied, at - copied)).append(values[slot].in(language));
        copied = at + 3;
      }
      result.append(pattern.substr(copied));
      return result;
    };
    return {expand(english, Language::english), expand(greek, Language::greek)};
  }

  const std::string& in(Language language) const {
    return language == Language::greek ? greek_ : english_;
  }

  bool empty() const { return english_.empty(); }

  /// For a judge with room for only a few English words, where the message's start would not do.
  Text with_brief(std::string brief) && {
    brief_ = std::move(brief);
    return std::move(*this);
  }
  const std::string& brief() const { return brief_.empty() ? english_ : brief_; }

 private:
  std::string english_;
  std::string greek_;
  std::string brief_;
};

template <class Value>
Text to_text(const Value& value) {
  if constexpr (std::is_same_v<Value, Text>) {
    return value;
  } else if constexpr (std::is_integral_v<Value>) {
    return Text::verbatim(std::to_string(value));
  } else {
    return Text::verbatim(value);
  }
}

/// say({"row {0} is full", "η γραμμή {0} γέμισε"}, 3). Values may be integers, strings or texts.
template <class... Values>
Text say(const Phrase& phrase, const Values&... values) {
  const std::array<Text, sizeof...(Values)> texts{to_text(values)...};
  return Text::fill(phrase.english, phrase.greek, texts.data(), texts.size());
}

/// Like `say`, for a pattern that has no words: in_symbols("N ≤ {0}", 30).
template <class... Values>
Text in_symbols(std::string_view pattern, const Values&... values) {
  const std::array<Text, sizeof...(Values)> texts{to_text(values)...};
  return Text::fill(pattern, pattern, texts.data(), texts.size());
}

/// The sentence that agrees with the count. Both languages have the plural for all but 1.
constexpr Phrase by_count(std::uint64_t count, const Phrase& one, const Phrase& many) {
  return count == 1 ? one : many;
}

}  // namespace plegma
