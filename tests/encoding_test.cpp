#include "platform/encoding.hpp"

#include <gtest/gtest.h>

#include "util/error.hpp"
#include "util/memory_streams.hpp"

namespace plegma {
namespace {

std::string loaded(std::string_view bytes) {
  UnicodeSource source(std::make_unique<MemorySource>(bytes));
  return read_all(source);
}

TEST(Encoding, EveryFormOfUnicodeIsLoadedAsUtf8) {
  for (const std::string text : {"3\nΆννα 😀\n", "12 7\r\n", "5\t6"}) {
    for (const char* form : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
      EXPECT_EQ(loaded(converted("\uFEFF" + text, kUtf8, form)), text) << form;
    }
  }
}

TEST(Encoding, Utf16WithNoByteOrderMarkIsRefused) {
  EXPECT_THROW(loaded(converted("12 7\n", kUtf8, "UTF-16LE")), Error);
  EXPECT_THROW(loaded(converted("12 7\n", kUtf8, "UTF-16BE")), Error);
}

TEST(Encoding, OtherBytesAreLoadedAsTheyAre) {
  for (const std::string bytes : {"", "7", "\xCD\xC1\xC9 2\n", "a Ζωή"})
    EXPECT_EQ(loaded(bytes), bytes);
}

TEST(Encoding, GreekInWindows1253IsDecoded) {
  EXPECT_EQ(decoded("x = 1 # \xA2\xEB\xEA\xE7\xF2 \x80\n"), "x = 1 # Άλκης €\n");
  EXPECT_EQ(decoded("\xCD\xC1\xC9\n\xCF\xD7\xC9\n"), "ΝΑΙ\nΟΧΙ\n");
}

// The detector alone takes each of these for another encoding.
TEST(Encoding, Utf8IsNeverGuessedAt) {
  for (const std::string text : {"ξ", "x # ζ\n", "# 😀\n"}) EXPECT_EQ(decoded(text), text);
}

TEST(Encoding, NamesFromWindowsAreInEitherCodePage) {
  for (const char* code_page : {"ibm-737", "windows-1253", "UTF-8"}) {
    const std::vector<std::string> names{"Άννα Οικονόμου", "ΓΙΩΡΓΟΣ.cpp", "λύση.py", "Ζωή", "Ίων"};
    std::set<std::string> stored;
    for (const std::string& name : names) stored.insert(converted(name, kUtf8, code_page));
    for (const std::string& name : names) {
      EXPECT_EQ(decoded(converted(name, kUtf8, code_page), code_page_of_names(stored)), name)
          << code_page;
    }
  }
}

}  // namespace
}  // namespace plegma
