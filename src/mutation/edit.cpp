#include "mutation/edit.hpp"

#include <algorithm>
#include <set>

#include <span>
#include "languages/reach.hpp"
#include "syntax/prints.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

std::vector<Edit> edits_for(const SourceCode& code, const Outline& outline,
                            std::span<const WrongOutput> outputs) {
  std::vector<Edit> edits;
  add_declaration_edits(code, outline, edits);
  add_expression_edits(code, outline, edits);
  add_statement_edits(code, outline, edits);
  add_loop_edits(code, outline, edits);
  add_output_edits(code, outline, outputs, edits);
  const std::vector<bool> is_fixed = fixed_arguments(code);
  std::erase_if(edits, [&](const Edit& edit) { return is_fixed[edit.token]; });
  add_repeated_edits(code, edits);
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& left, const Edit& right) { return left.cost < right.cost; });
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    return code.text().compare(edit.begin, edit.end - edit.begin, edit.text) == 0 ||
           !seen.emplace(edit.begin, edit.end, edit.text).second;
  });
  locate(edits, code, outline);
  return edits;
}

void locate(std::vector<Edit>& edits, const SourceCode& code, const Outline& outline) {
  std::vector<const Statement*> print_at(code.tokens().size());
  for_each_statement(outline.bodies, [&](const Statement& each, const Statement* /*parent*/) {
    // The condition of `if (i > 0) putchar(' ');` belongs to its print.
    const bool guards_space = each.kind == Statement::Kind::branch && each.inside.size() == 1 &&
                              is_print(code, each.inside[0]) &&
                              prints_only_space(code, each.inside[0]);
    if (!guards_space && !is_print(code, each)) return;
    for (std::size_t token = each.first; token <= each.last; ++token)
      print_at[token] = guards_space ? each.inside.data() : &each;
  });
  for (Edit& edit : edits) {
    edit.line = code.tokens()[edit.token].line;
    edit.column = code.tokens()[edit.token].column;
    // Moving a print, or putting an `else` before it, changes when it runs. That is a change of
    // logic, unless the print only spaces the output.
    const Statement* const print = print_at[edit.token];
    const bool changes_its_text = (edit.kind <= Edit::Kind::swap && edit.kind != Edit::Kind::add) ||
                                  edit.kind == Edit::Kind::replace_all;
    edit.is_in_print = print != nullptr && (changes_its_text || prints_only_space(code, *print));
    if (edit.kind == Edit::Kind::add_after)
      edit.is_in_print = edit.text.ends_with(code.syntax().edit_rules.end_line);
  }
}

std::string with_edit(std::string_view source, const Edit& edit, std::size_t begin,
                      std::size_t end) {
  return std::string(source.substr(begin, edit.begin - begin))
      .append(edit.text)
      .append(source.substr(0, end).substr(edit.end));
}

std::optional<LineEdit> as_line_edit(std::string_view source, const Edit& edit) {
  const std::string edited = with_edit(source, edit);
  const std::size_t same =
      std::mismatch(source.begin(), source.end(), edited.begin(), edited.end()).first -
      source.begin();
  const std::string_view above = source.substr(0, source.substr(0, same).rfind('\n') + 1);
  const std::string_view below =
      source.substr(std::min(source.find_first_of("\r\n", same), source.size()));
  if (!edited.ends_with(below) || edited.size() < above.size() + below.size()) return std::nullopt;
  return LineEdit{static_cast<int>(count_in(above, '\n')) + 1,
                  edited.substr(above.size(), edited.size() - above.size() - below.size())};
}

namespace {

/// `phrases` has one for each kind of edit, in their order.
Text in_words(std::span<const Phrase> phrases, const Edit& edit) {
  const auto shown = [](std::string_view text) {
    const std::string_view first = trimmed(text.substr(0, text.find('\n')));
    return as_code(std::string(first) + (contains_any(text, {"\n"}) ? " ..." : ""));
  };
  return say(phrases[static_cast<std::size_t>(edit.kind)], shown(edit.was), shown(edit.is),
             edit.places);
}

}  // namespace

Text advice_of(const Edit& edit) {
  static constexpr auto kAdvice = std::to_array<Phrase>({
      {"Try {1} in place of {0}", "Δοκίμασε {1} στη θέση του {0}"},
      {"Try removing {0}", "Δοκίμασε να σβήσεις το {0}"},
      {"Try adding {1} here", "Δοκίμασε να προσθέσεις εδώ {1}"},
      {"Try swapping {0} and {1}", "Δοκίμασε να αντιμεταθέσεις το {0} και το {1}"},
      {"Try moving {0} out of the {1}, to just after it",
       "Δοκίμασε να βγάλεις το {0} από το {1} και να το βάλεις αμέσως μετά"},
      {"Try moving {0} out of the {1}, to just before it",
       "Δοκίμασε να βγάλεις το {0} από το {1} και να το βάλεις αμέσως πριν"},
      {"Try moving {0} into the {1} before it",
       "Δοκίμασε να βάλεις το {0} μέσα στο {1} που προηγείται"},
      {"Try moving {0} to after {1}", "Δοκίμασε να μεταφέρεις το {0} μετά το {1}"},
      {"Try {1} in place of {0} at each such place (line {2})",
       "Δοκίμασε {1} στη θέση του {0} σε κάθε τέτοιο σημείο (γραμμή {2})"},
      {"Try moving {0} to the start of the {1}'s body",
       "Δοκίμασε να μεταφέρεις το {0} στην αρχή του σώματος του {1}"},
      {"Try moving {0} to the end of the {1}'s body",
       "Δοκίμασε να μεταφέρεις το {0} στο τέλος του σώματος του {1}"},
      {"Try adding {1} just after the {0} that ends here",
       "Δοκίμασε να προσθέσεις {1} αμέσως μετά το {0} που τελειώνει εδώ"},
  });
  return in_words(kAdvice, edit);
}

Text account_of(const Edit& edit) {
  static constexpr auto kAccounts = std::to_array<Phrase>({
      {"with {1} in place of {0}", "με {1} στη θέση του {0}"},
      {"without {0}", "χωρίς το {0}"},
      {"with {1} added", "με προσθήκη του {1}"},
      {"with {0} and {1} swapped", "με αντιμετάθεση των {0} και {1}"},
      {"with {0} just after the {1}", "με το {0} αμέσως μετά το {1}"},
      {"with {0} just before the {1}", "με το {0} αμέσως πριν από το {1}"},
      {"with {0} inside the {1} before it", "με το {0} μέσα στο {1} που προηγείται"},
      {"with {0} after {1}", "με το {0} μετά το {1}"},
      {"with {1} in place of each such {0} (line {2})",
       "με {1} στη θέση κάθε τέτοιου {0} (γραμμή {2})"},
      {"with {0} at the start of the {1}'s body", "με το {0} στην αρχή του σώματος του {1}"},
      {"with {0} at the end of the {1}'s body", "με το {0} στο τέλος του σώματος του {1}"},
      {"with {1} just after the {0}", "με {1} αμέσως μετά το {0}"},
  });
  return in_words(kAccounts, edit);
}

Edit replacing(const SourceCode& code, Span tokens, std::string text, int cost) {
  const Edit::Kind kind = text.empty() ? Edit::Kind::remove : Edit::Kind::replace;
  // What is removed takes the space before it along, unless that is the line's indentation.
  const bool takes_space = text.empty() && tokens.first > 0 && !code.is_word(tokens.end) &&
                           code.tokens()[tokens.first - 1].line == code.tokens()[tokens.first].line;
  std::string is = text;
  return {kind,
          cost,
          tokens.first,
          takes_space ? code.end_of(tokens.first - 1) : code.tokens()[tokens.first].offset,
          code.end_of(tokens.end - 1),
          std::move(text),
          code.text_between(tokens.first, tokens.end - 1),
          std::move(is)};
}

std::vector<std::string_view> others_like(std::string_view lexeme, std::string_view groups) {
  std::vector<std::string_view> others;
  for (const std::string_view group : split(groups, ',')) {
    const std::vector<std::string_view> tokens = split(group, ' ');
    if (count_in(tokens, lexeme) > 0) others.insert(others.end(), tokens.begin(), tokens.end());
  }
  std::erase(others, lexeme);
  return others;
}

}  // namespace plegma
