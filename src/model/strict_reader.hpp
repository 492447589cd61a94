// The reader behind `validate`: one space between values, LF after every line, plain numbers.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "model/reader.hpp"

namespace plegma {

class StrictReader final : public Reader {
 public:
  explicit StrictReader(Source& source) : Reader(source, Formatting::exact) {}

  std::string_view next_value() override {
    const std::string_view text = line();
    value_offset_ = at_;
    if (at_ == text.size()) return {};
    if (at_ > 0 && text[at_] == ' ') value_offset_ = ++at_;
    if (at_ == text.size()) {
      fail(at_ - 1, say({"expected no space at the end of the line, found one",
                         "αναμενόταν γραμμή χωρίς κενό στο τέλος της, αλλά βρέθηκε κενό"}));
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
    if (lines_.has_ending()) return;
    fail(at_, say({"expected a line feed (LF), found the end of the input",
                   "αναμενόταν αλλαγή γραμμής (LF), αλλά βρέθηκε το τέλος της εισόδου"}));
  }

 private:
  bool next_line() override {
    at_ = 0;
    const bool has_line = lines_.advance();
    if (has_line && std::exchange(is_at_start_, false)) refuse_byte_order_mark();
    return has_line;
  }

  void refuse_byte_order_mark() const {
    if (line().substr(0, 3) != "\xEF\xBB\xBF") return;
    fail(0, say({"expected plain text, found a byte-order mark: save the file as UTF-8 with no BOM",
                 "αναμενόταν απλό κείμενο, αλλά βρέθηκε σημάδι σειράς byte (BOM): αποθήκευσε το "
                 "αρχείο ως UTF-8 χωρίς BOM"}));
  }

  void refuse_white_space() const {
    switch (line()[at_]) {
      case '\r':
        fail(at_,
             say({"expected a line feed (LF), found a carriage return (CR)",
                  "αναμενόταν αλλαγή γραμμής (LF), αλλά βρέθηκε CR, όπως στα αρχεία των Windows"}));
      case '\t':
        fail(at_, say({"expected single spaces between values, found a tab",
                       "αναμενόταν ένα κενό μεταξύ των τιμών, αλλά βρέθηκε tab"}));
      case ' ':
        fail(at_, say({"expected a value, found an extra space",
                       "αναμενόταν τιμή, αλλά βρέθηκε περιττό κενό"}));
      default:
        break;
    }
  }

  std::optional<std::uint64_t> parse_number(std::string_view value) override {
    const std::optional<std::uint64_t> parsed = parse_digits(value);
    if (parsed && value.size() > 1 && value[0] == '0') {
      fail_at_value(say({"expected a number without leading zeros, found {0}",
                         "αναμενόταν αριθμός χωρίς αρχικά μηδενικά, αλλά βρέθηκε {0}"},
                        quote(value)));
    }
    return parsed;
  }

  bool is_at_start_ = true;
};

}  // namespace plegma
