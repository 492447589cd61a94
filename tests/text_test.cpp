#include <gtest/gtest.h>
#include <utf8proc.h>

#include "util/message.hpp"
#include "util/notation.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

TEST(Text, FillsSlotsInBothLanguagesAndLeavesValuesAlone) {
  const Text text = say({"{0} before {1}", "{1} μετά {0}"}, "{1}", with_thousands(1'234'567));
  EXPECT_EQ(text.in(Language::english), "{1} before 1,234,567");
  EXPECT_EQ(text.in(Language::greek), "1.234.567 μετά {1}");
}

// Word order differs between the languages, so messages must not be put together from parts.
template <class Part>
concept Joinable = requires(Text text, Part part) {
  text + part;
};
static_assert(!Joinable<Text> && !Joinable<std::string> && !Joinable<const char*>);

TEST(Text, TranslationNeedsGreekLettersAndTheSameSlots) {
  EXPECT_TRUE(is_translation("row {0}", "γραμμή {0}"));
  EXPECT_FALSE(is_translation("row {0}", ""));
  EXPECT_FALSE(is_translation("row {0}", "row {0}"));
  EXPECT_FALSE(is_translation("row {0}", "γραμμή"));
}

TEST(Unicode, EveryCharacterIsRead) {
  for (std::int32_t code = 0; code <= 0x10FFFF; ++code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const std::ptrdiff_t length = utf8proc_encode_char(code, bytes.data());
    const std::string text(bytes.begin(), bytes.begin() + length);
    ASSERT_EQ(character_at(text, 0).code,
              code >> 11 == 0x1B ? kBadByte : static_cast<char32_t>(code));
  }
}

TEST(Unicode, PrintableSpellsOutAllThatCouldSteerATerminal) {
  EXPECT_EQ(printable("α\x1B[2J\x7F\xC2\x9B\xFF\xC0\x80\u200F\t\n"),
            R"(α\x1B[2J\x7F\u009B\xFF\xC0\x80\u200F\t\x0A)");
  EXPECT_EQ(abridged("αβγ", 2), "αβ...");
}

}  // namespace
}  // namespace plegma
