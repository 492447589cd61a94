// The section on the input names its values in the order in which they come, with some left
// unnamed, and with other names between them. So the names are aligned with the fields, as two
// strings are for their edit distance. A pair scores for each thing that they agree on: that it is
// repeated, that it is a count, which line it is on, and that the samples are within its limits.
#include "statement_import/naming.hpp"

#include <set>
#include "input_format/tokens.hpp"
#include "shape/inference.hpp"
#include "shape/notation.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma::statement_import {
namespace {

using input_format::Token;

/// What the statement says of one name.
struct Mention {
  std::string name;
  bool is_in_input = false;  // in the section on the input
  int line = 0;              // of the input, as far as the words before it say; 0 if they do not
  bool has_index = false;    // as in a_i
  bool is_count = false;     // as in "N lines"
  bool is_compared = false;
  long double most = HUGE_VALL;
};

/// What the samples say of one field.
struct Slot {
  FieldId field;
  int line;
  bool is_listed;  // in a list, and not alone in a repeated line
  bool is_repeated;
  long double most;
};

std::vector<Token> tokens_of(const std::string& formula) {
  try {
    const std::vector<input_format::TokenLine> lines = input_format::token_lines({formula});
    return lines.empty() ? std::vector<Token>() : lines.front().tokens;
  } catch (const InputError&) {
    return {};
  }
}

bool is_word_for_cases(const std::string& word) {
  return contains_any(word, {"ερωτημ", "σεναρι", "περιπτωσ", "case", "scenario"});
}

class MentionFinder {
 public:
  std::vector<Mention> mentions;

  void read(const Sentence& sentence) {
    const std::vector<Piece>& pieces = sentence.pieces;
    const bool is_input = sentence.section == Section::Kind::input;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      const auto word_at = [&](std::size_t ahead) {
        return at + ahead < pieces.size() && !pieces[at + ahead].is_formula
                   ? pieces[at + ahead].text
                   : "";
      };
      if (is_input) follow_lines(word_at(0), word_at(1) + word_at(2) + word_at(3));
      if (pieces[at].is_formula)
        read_formula(tokens_of(pieces[at].text), sentence.section, word_at(1));
    }
  }

 private:
  void follow_lines(const std::string& word, const std::string& next_words) {
    has_named_cases_ = has_named_cases_ || is_word_for_cases(word);
    if (!contains_any(next_words, {"γραμμ", "line"}) && !word.starts_with("δευτερη")) return;
    int ordinal = 0;
    for (const std::string_view stems :
         {"πρωτη first", "δευτερη second", "τριτη third", "τεταρτη fourth"}) {
      ++ordinal;
      if (!is_listed(word, stems)) continue;
      // "The first line" again, after a word on the cases, is that of each case.
      if (ordinal == 1 && has_named_cases_ && lines_before_cases_ == 0) lines_before_cases_ = line_;
      line_ = lines_before_cases_ + ordinal;
    }
    if (contains_any(word, {"πομεν", "κολουθ", "τελευται", "next", "following", "last"})) ++line_;
  }

  void read_formula(const std::vector<Token>& tokens, Section::Kind section,
                    const std::string& next_word) {
    const bool is_input = section == Section::Kind::input;
    // Elsewhere these two number things, as in "the i-th".
    const bool may_be_index = !is_input || tokens.size() != 2 || !is_listed(next_word, ", και and");
    const auto has = [&](std::string_view symbol) {
      return any_in(tokens, [&](const Token& token) { return token.is(symbol); });
    };
    const bool is_comparison = has("<=") || has("<") || has(">=") || has(">");
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Token& token = tokens[at];
      if (token.kind != Token::Kind::name || token.text.size() > 3 || !is_ascii(token.text) ||
          is_listed(token.text, "min max log in sum len abs") ||
          (may_be_index && is_listed(token.text, "i j")))
        continue;
      const bool is_numbered =
          !token.subscript.empty() && is_digit(token.subscript[0]) && !has("...");
      // A_1 may be the first of a list that has been named already.
      const bool is_own = is_numbered && find_by(mentions, &Mention::name, token.text) == nullptr;
      Mention& mention = mention_of(token.text + (is_own ? token.subscript : ""), is_input);
      mention.has_index = mention.has_index || (!token.subscript.empty() && !is_numbered);
      mention.is_compared = mention.is_compared ||
                            (is_comparison && token.text.size() + (is_own ? 1 : 0) == 1) ||
                            (is_comparison && section != Section::Kind::story);
      if (is_input && !is_comparison && tokens.size() <= 4 && token.subscript.empty() &&
          contains_any(next_word, {"γραμμ", "κεραι", "αριθμ", "φυσικ", "θετικ", "χαρακτηρ", "ζευγ",
                                   "line", "integer", "number", "space", "character", "positive"}))
        mention.is_count = true;
      if (tokens.size() > at + 3 && tokens[at + 1].is("<=") &&
          tokens[at + 2].kind == Token::Kind::number && tokens[at + 3].kind == Token::Kind::end) {
        mention.most = std::isinf(mention.most) ? tokens[at + 2].value
                                                : std::max(mention.most, tokens[at + 2].value);
      }
    }
  }

  Mention& mention_of(const std::string& name, bool is_input) {
    auto known = std::find_if(mentions.begin(), mentions.end(),
                              [&](const Mention& each) { return each.name == name; });
    return known != mentions.end()
               ? *known
               : mentions.emplace_back(Mention{name, is_input, is_input ? line_ : 0});
  }

  int line_ = 0;
  int lines_before_cases_ = 0;
  bool has_named_cases_ = false;
};

void add_slots(const std::vector<Block>& blocks, bool is_repeated, bool are_commands,
               const Observations& seen, int& line, std::vector<Slot>& slots) {
  for (const Block& block : blocks) {
    if (block.kind != Block::Kind::line) {
      line += block.kind == Block::Kind::commands ? 1 : 0;
      add_slots(block.body, true, block.kind == Block::Kind::commands, seen, line, slots);
      continue;
    }
    line += are_commands ? 0 : 1;
    std::vector<FieldId> ids(block.fields.begin() + (are_commands ? 1 : 0), block.fields.end());
    if (block.list != kNoField) ids.push_back(block.list);
    for (const FieldId id : ids) {
      long double most = 0;
      for (const Observations::Word& word : seen.words[id])
        most = std::max<long double>(most, whole_number_in(word.text).value_or(0));
      slots.push_back({id, line, id == block.list, is_repeated || id == block.list, most});
    }
  }
}

/// A pair is made only if this is positive.
int merit_of(const Mention& mention, const Slot& slot, const Field& field) {
  const bool is_size = field.kind == Field::Kind::size;
  int merit = mention.is_compared ? 3 : 2;
  if (mention.has_index) merit += slot.is_repeated && !is_size ? 3 : -3;
  if (!mention.has_index && slot.is_listed) merit -= 3;
  if (mention.is_count && (is_size || !slot.is_repeated)) merit += is_size ? 3 : 1;
  if (mention.is_count && !is_size && slot.is_repeated) merit -= 6;
  if (mention.line > 0) merit += mention.line == slot.line ? 2 : -2;
  if (field.kind == Field::Kind::keyword && mention.is_compared) return 0;
  if (field.is_numeric() && slot.most > mention.most) merit -= 4;
  return merit;
}

/// `best[m][s]` is the most that the mentions from m on can score with the slots from s on.
void align(const std::vector<Mention>& mentions, const std::vector<Slot>& slots, Shape& shape) {
  std::vector best(mentions.size() + 1, std::vector<int>(slots.size() + 1));
  const auto if_paired = [&](std::size_t mention, std::size_t slot) {
    const int merit = merit_of(mentions[mention], slots[slot], shape.fields[slots[slot].field]);
    return merit > 0 ? merit + best[mention + 1][slot + 1] : -1;
  };
  for (std::size_t mention = mentions.size(); mention-- > 0;) {
    for (std::size_t slot = slots.size(); slot-- > 0;) {
      best[mention][slot] =
          std::max({if_paired(mention, slot), best[mention + 1][slot], best[mention][slot + 1]});
    }
  }
  for (std::size_t mention = 0, slot = 0; mention < mentions.size() && slot < slots.size();) {
    if (best[mention][slot] == if_paired(mention, slot)) {
      shape.fields[slots[slot++].field].name = mentions[mention++].name;
    } else {
      ++(best[mention][slot] == best[mention + 1][slot] ? mention : slot);
    }
  }
}

/// Twice: the names of the section on the input, and then, for the fields that are left, the names
/// that are only compared somewhere, and any that came out of order.
void take_names(const std::vector<Mention>& mentions, const std::vector<WordTable>& tables,
                Shape& shape) {
  std::vector<Slot> slots;
  int line = 0;
  add_slots(shape.blocks, false, false, Observations(shape, tables), line, slots);
  const std::vector<Slot> all_slots = slots;
  for (const bool is_first_round : {true, false}) {
    std::vector<Mention> free = mentions;
    std::erase_if(free, [&](const Mention& each) {
      const auto has_name = [&](const Field& field) { return field.name == each.name; };
      return std::any_of(shape.fields.begin() + 1, shape.fields.end(), has_name) ||
             !(is_first_round ? each.is_in_input : each.is_compared);
    });
    std::erase_if(slots, [&](const Slot& each) { return !shape.fields[each.field].name.empty(); });
    align(free, slots, shape);
  }
  // A value that is called `i` has kept its place, but that is the name of the row's number.
  for (const Slot& slot : all_slots) {
    if (shape.fields[slot.field].name == "i") shape.fields[slot.field].name.clear();
  }
}

bool is_count_of_any(const std::vector<Block>& blocks, FieldId id) {
  return any_in(blocks, [&](const Block& block) {
    return block.count.field == id || is_count_of_any(block.body, id);
  });
}

/// Where two numbers are equal in every sample, either could be the count. The statement says
/// which.
void correct_counts(std::vector<Block>& blocks, Shape& structure,
                    const std::vector<Mention>& mentions, const std::vector<WordTable>& tables,
                    std::set<FieldId>& used) {
  const auto is_count = [&](FieldId id) {
    const Mention* const mention = find_by(mentions, &Mention::name, structure.fields[id].name);
    return mention != nullptr && mention->is_count;
  };
  for (Block& block : blocks) {
    correct_counts(block.body, structure, mentions, tables, used);
    const FieldId own = block.count.field;
    if (own <= kRowNumber || block.is_open) continue;
    const bool is_used_again = !used.insert(own).second && block.count.is_a_field();
    if (is_count(own) && !is_used_again) continue;
    for (const FieldId other : {own + 1, own + 2, own - 1, own - 2}) {
      if (other <= kRowNumber || other >= std::ssize(structure.fields) || !is_count(other) ||
          (is_count(own) && is_count_of_any(structure.blocks, other)))
        continue;
      block.count.field = other;
      if (!any_in(tables, [&](const WordTable& each) { return !read_whole(structure, each, {}); }))
        break;
      block.count.field = own;
    }
  }
}

}  // namespace

std::optional<Shape> named_shape(const std::vector<std::string>& samples,
                                 const std::vector<Sentence>& sentences) {
  constexpr std::size_t kMostMentions = 100;
  const std::vector<WordTable> tables = tables_of(samples);
  std::optional<Shape> structure = tables.empty() ? std::nullopt : infer_structure(tables);
  if (!structure) return std::nullopt;
  MentionFinder finder;
  for (const Section::Kind section :
       {Section::Kind::input, Section::Kind::limits, Section::Kind::notes, Section::Kind::story,
        Section::Kind::subtasks}) {
    for (const Sentence& sentence : sentences) {
      if (sentence.section == section && finder.mentions.size() < kMostMentions)
        finder.read(sentence);
    }
  }
  Shape first = *structure;
  infer_values(first, tables);
  take_names(finder.mentions, tables, first);
  for (std::size_t id = 0; id < first.fields.size(); ++id)
    structure->fields[id].name = first.fields[id].name;
  std::set<FieldId> used;
  correct_counts(structure->blocks, *structure, finder.mentions, tables, used);
  infer_values(*structure, tables);
  for (std::size_t id = 0; id < first.fields.size(); ++id)
    structure->fields[id].name = first.fields[id].name;
  name_fields(*structure);
  return structure;
}

}  // namespace plegma::statement_import
