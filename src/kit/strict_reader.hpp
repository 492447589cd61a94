// The reader behind `validate`: one space between values, LF after every line, plain numbers.
#pragma once

#include <algorithm>
#include <string>

#include "kit/reader.hpp"

namespace plegma {

class StrictReader final : public Reader {
 public:
  explicit StrictReader(Source& source) : Reader(source, Spelling::exact) {}

  std::string_view next_value() override {
    const std::string_view text = line();
    value_offset_ = at_;
    if (at_ == text.size()) return {};
    if (at_ > 0 && text[at_] == ' ') value_offset_ = ++at_;
    if (at_ == text.size()) {
      fail(at_ - 1, expected_found(
                        say({"no space at the end of the line", "γραμμή χωρίς κενό στο τέλος της"}),
                        say({"one", "κενό"})));
    }
    refuse_white_space();
    at_ = std::min(text.find_first_of(" \t\r", at_), text.size());
    return text.substr(value_offset_, at_ - value_offset_);
  }

  std::string text_line() override {
    value_offset_ = 0;
    at_ = line().size() - (!line().empty() && line().back() == '\r' ? 1 : 0);
    return std::string(line().substr(0, at_));
  }

  void end_line() override {
    Reader::end_line();
    if (!lines_.has_ending()) fail(at_, expected_found(say(kLineFeed), say(kEndOfInput)));
  }

 private:
  static constexpr Phrase kLineFeed{"a line feed (LF)", "αλλαγή γραμμής (LF)"};

  bool next_line() override {
    at_ = 0;
    return lines_.advance();
  }

  void refuse_white_space() const {
    const Phrase value{"a value", "τιμή"};
    switch (line()[at_]) {
      case '\r':
        fail(at_, expected_found(say(kLineFeed),
                                 say({"a carriage return (CR)", "χαρακτήρας επαναφοράς (CR)"})));
      case '\t':
        fail(at_, expected_found(say({"single spaces between values", "ένα κενό μεταξύ των τιμών"}),
                                 say({"a tab", "στηλοθέτης (tab)"})));
      case ' ':
        fail(at_, expected_found(say(value), say({"an extra space", "περιττό κενό"})));
      default:
        break;
    }
  }

  std::optional<std::uint64_t> parse_number(std::string_view value) override {
    const std::optional<std::uint64_t> parsed = parse_digits(value);
    if (parsed && value.size() > 1 && value[0] == '0') {
      fail_at_value(
          expected_found(say({"a number without leading zeros", "αριθμός χωρίς αρχικά μηδενικά"}),
                         describe(value)));
    }
    return parsed;
  }
};

}  // namespace plegma
