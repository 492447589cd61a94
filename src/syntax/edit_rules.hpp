// What the search for an edit needs to know of a language.
#pragma once

#include <string_view>

namespace plegma {

/// Code that chooses between a piece of the source and its edited copies, when the program runs.
/// The probe says whether any edit in a range of numbers is switched on. The source
/// follows `start`, and each copy follows a `next`.
struct EditSwitch {
  std::string_view start{};  // {0} and {1} are the first and last edits. Empty if there is none.
  std::string_view next{};   // {0} is the edit
  std::string_view end{};    // {0} is the source once more
};

/// A list has commas between its groups, and spaces between the tokens of a group.
struct EditRules {
  std::string_view operators{};    // all that have several characters, longest first
  std::string_view often_mixed{};  // groups of tokens that are often written for one another
  std::string_view alike{};        // groups of those that can be
  std::string_view wider_types{};  // each type, and then what may replace it; "_" is a space
  std::string_view types{};        // five groups: integer, real, character, boolean, and containers
  std::string_view assignment = "=";
  std::string_view negation = "!";
  std::string_view separator{};  // between statements, if it is not a part of them
  std::string_view open_block = "{";
  std::string_view close_block = "}";
  std::string_view empty_statement = ";";
  std::string_view leave_loop = "break;";
  std::string_view crash = "__builtin_trap();";  // a statement that ends the program badly
  std::string_view absolute = "abs";
  std::string_view absolute_of_real{};   // if it has another name
  std::string_view end_line{};           // a statement that prints a line feed
  std::string_view end_line_as_shown{};  // if a person would write it otherwise
  std::string_view widening{};           // makes the product that follows it 64 bits wide
  std::string_view narrowing{};  // "old=new|...": in turn, these make all its integers 32 bits wide
  std::string_view end_of_input{};  // what reading a character gives when there is none
  bool has_characters = false;      // that can be compared with numbers
  std::string_view clear_array{};   // {0} is its name

  // A language with no switches has each edit compiled as it is tried.
  EditSwitch statement{};
  EditSwitch condition{};
  EditSwitch value{};
  bool has_dynamic_globals = true;  // so that their first values can be switched
  bool checks_flow = false;  // a missing `return` or assignment is an error in some other place
  int usual_ms = 6;          // ample for a run on a tiny input
};

inline constexpr std::string_view kBraceOperators =
    ">>> <<= >>= <= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> -> ::";
inline constexpr std::string_view kBraceOftenMixed =
    "< <=,> >=,== !=,+ -,/ %,&& ||,++ --,+= =,+= -=,& &&,| ||,min max,true false,break continue,"
    "if while,first second,front back,lower_bound upper_bound,floor ceil";
inline constexpr std::string_view kBraceAlike =
    "< <= > >= == !=,+ - * / %,& % | ^,<< >>,= += -= *= |=";

}  // namespace plegma
