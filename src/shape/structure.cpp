// Finds the cheapest sequence of blocks that reads every sample, by Dijkstra's search. A block
// costs more the less it explains, so `3` and then `5 1 9` is a count and its list, and not four
// numbers.
#include <set>

#include "shape/inference.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

namespace cost {
constexpr int kLine = 20;
constexpr int kField = 30;
constexpr int kColumn = 20;  // a field of a repeated line
constexpr int kList = 50;
constexpr int kRepeat = 40;
constexpr int kBareNesting = 120;  // of a repetition that starts with another
constexpr int kCommands = 200;
// On top of those, for a count.
constexpr int kUsedAgain = 20;
constexpr int kOneLess = 30;
constexpr int kUnusual = 80;          // one more, or twice as many
constexpr int kFromAnotherLine = 40;  // for a list that follows other fields
constexpr int kOddMatrix = 20;        // so that rows of three numbers are more likely edges
constexpr int kOpen = 200;
constexpr int kEndMark = 30;      // as lines that all end with 0 0 seldom do so by chance
constexpr int kLoneEndMark = 60;  // as a lone 0 may well be a last value
constexpr int kMostForCase = 600;
constexpr int kMostInAll = 900;
}  // namespace cost

/// The start of a shape, or of a repetition's body, and where it leaves each sample.
struct Draft {
  Shape shape;
  std::vector<ShapeCursor> cursors;
  std::vector<FieldId> scope{};  // the numbers that a later block may be counted by
  std::set<FieldId> counts{};    // those that one is
  int cost = 0;
  bool has_open_numbers = false;  // with two such blocks, any numbers would be explained

  const Words& next_line() const {
    for (const ShapeCursor& cursor : cursors) {
      if (!cursor.next_line().empty()) return cursor.next_line();
    }
    return cursors.front().next_line();
  }

  std::size_t lines_left() const {
    std::size_t lines = 0;
    for (const ShapeCursor& cursor : cursors) lines += cursor.rest.size();
    return lines;
  }

  FieldId add_field_for(const std::string& word) {
    const bool is_number = scaled_number_in(word, decimals_in(word)).has_value();
    return shape.add(is_number ? Field() : Field{.kind = Field::Kind::word, .symbols = {word}});
  }

  /// Among words, a number is a count and not one of them, unless it could be a row of their grid.
  bool suits(FieldId id, const std::string& word) const {
    const Field& field = shape.fields[id];
    if (field.kind != Field::Kind::word || !whole_number_in(word)) return true;
    const std::string& first = field.symbols.front();
    return first.size() == word.size() || std::all_of(first.begin(), first.end(), is_digit);
  }

  /// Of two equal fields the earlier is cheaper, by less than any other cost.
  int cost_of(const Amount& count) const {
    if (count.field == kRowNumber) return cost::kOneLess;
    if (count.is_a_field())
      return count.field + (counts.contains(count.field) ? cost::kUsedAgain : 0);
    return count.field + cost::kUsedAgain + (count.offset < 0 ? cost::kOneLess : cost::kUnusual);
  }
};

using Drafts = std::vector<Draft>;

std::vector<Amount> counts_from(const std::vector<FieldId>& scope) {
  std::vector<Amount> counts;
  for (const FieldId field : scope) {
    counts.insert(counts.end(),
                  {{field}, {field, -1}, {field, 1}, {field, 0, Amount::Form::twice}});
  }
  return counts;
}

/// Gives commands a line for each first word. False if that word does not decide the rest.
bool resolve_commands(Draft& draft, Block& commands, const std::vector<Observations::Lines>& seen) {
  constexpr std::size_t kMostKeywords = 6;
  std::map<std::string, const Words*> examples;
  for (const Observations::Lines& each : seen)
    examples.emplace(each.lines[0][0], each.lines.data());
  if (examples.size() > kMostKeywords || 2 * examples.size() > seen.size() + 1) return false;
  for (const auto& [keyword, words] : examples) {
    if (const auto number = whole_number_in(keyword);
        number && (*number < 0 || *number > std::ssize(examples) || examples.size() > 4))
      return false;
    Block& line = commands.body.emplace_back();
    line.fields = {draft.shape.add({.kind = Field::Kind::keyword, .symbols = {keyword}})};
    for (std::size_t at = 1; at < words->size(); ++at)
      line.fields.push_back(draft.add_field_for((*words)[at]));
  }
  return true;
}

class StructureSearch {
 public:
  explicit StructureSearch(const std::vector<WordTable>& samples) : samples_(samples) {}

  /// Separate cases are far the most work to find, so they are sought last, and only if cheaper.
  std::optional<Shape> run() {
    Draft start;
    for (const WordTable& sample : samples_)
      start.cursors.push_back(ShapeCursor::at_start_of(sample));
    std::optional<Shape> best;
    for (const Level level : {Level::top, Level::top_with_cases}) {
      explore(start, level, most_cost_, [&](const Draft& draft) {
        const bool is_whole = draft.lines_left() == 0 && !draft.shape.blocks.empty();
        std::optional<Shape> shape = is_whole ? finished(draft) : std::nullopt;
        if (!shape) return false;
        best = std::move(shape);
        most_cost_ = draft.cost - 1;
        return true;
      });
    }
    return best;
  }

 private:
  enum class Level { top, top_with_cases, in_case };

  /// Visits the drafts that continue this one, cheapest first, until `visit` says that it is done.
  void explore(const Draft& start, Level level, int most_cost,
               const std::function<bool(const Draft&)>& visit) {
    constexpr int kMostAtOnePlace = 6;
    constexpr std::size_t kMostBlocks = 7;
    std::multimap<int, Draft> queue{{start.cost, start}};
    std::map<std::size_t, int> visits;  // by the lines that are left
    while (!queue.empty() && queue.begin()->first <= most_cost && work_left_ > 0) {
      const Draft draft = std::move(queue.extract(queue.begin()).mapped());
      const std::vector<Block>& blocks = draft.shape.blocks;
      if (draft.lines_left() > 0 && ++visits[draft.lines_left()] > kMostAtOnePlace) continue;
      if (visit(draft)) return;
      if (draft.lines_left() == 0 || blocks.size() == kMostBlocks) continue;
      Drafts next = with_line(draft, false);
      add_tables(draft, level != Level::in_case, next);
      const bool is_past_header = blocks.size() > 2 || any_in(blocks, [](const Block& block) {
                                    return block.kind != Block::Kind::line || block.is_open;
                                  });
      if (level == Level::top_with_cases && !is_past_header) add_cases(draft, next);
      for (Draft& each : next) queue.emplace(each.cost, std::move(each));
    }
  }

  /// Adds `draft` to `drafts` with the block at its end, if every sample can be read so.
  void try_block(const Draft& draft, const Block& block, int more_cost, Drafts& drafts) {
    const ShapeListener listener{[&](FieldId id, const std::string& word,
                                     const FieldValues& /*at*/) { return draft.suits(id, word); }};
    std::vector<ShapeCursor> cursors;
    for (const ShapeCursor& before : draft.cursors) {
      ShapeCursor& cursor = cursors.emplace_back(before);
      const bool is_read = cursor.read(draft.shape, block, listener);
      work_left_ -= (1 + std::ssize(before.rest) - std::ssize(cursor.rest)) *
                    (4 + std::ssize(before.next_line()));
      if (!is_read) return;
    }
    Draft& longer = drafts.emplace_back(draft);
    longer.cursors = std::move(cursors);
    longer.cost += more_cost;
    longer.shape.blocks.push_back(block);
    if (block.count.is_a_field()) longer.counts.insert(block.count.field);
  }

  void try_open(Draft draft, Block block, Drafts& drafts) {
    if (draft.has_open_numbers) return;
    draft.has_open_numbers = block.list == kNoField || draft.shape.fields[block.list].is_numeric();
    block.is_open = true;
    block.count = {draft.shape.add({})};
    try_block(draft, block, cost::kOpen, drafts);
    const TableLines lines = ShapeCursor::at_start_of(samples_.front()).rest;
    if (block.kind != Block::Kind::repeat || lines.size() < 2) return;
    const Words& last = block.end_mark = lines.back();
    if (count_in(last, "0") == std::ssize(last) || count_in(last, "-1") == std::ssize(last))
      try_block(draft, block, last.size() > 1 ? cost::kEndMark : cost::kLoneEndMark, drafts);
  }

  void try_counts(const Draft& draft, Block block, const std::vector<Amount>& counts,
                  Drafts& drafts) {
    const Block* const row = block.row();
    for (const Amount& count : counts) {
      block.count = count;
      int more = draft.cost_of(count);
      if (row != nullptr && row->count.field > kRowNumber &&
          (row->count.field < count.field || !count.is_a_field() || draft.scope.size() > 3))
        more += cost::kOddMatrix;
      if (!block.fields.empty() && count.field < block.fields.front())
        more += cost::kFromAnotherLine;
      try_block(draft, block, more, drafts);
    }
  }

  /// Each way to read the next line: as single fields, or as a few and then a list.
  Drafts with_line(Draft draft, bool is_row) {
    constexpr std::size_t kMostFields = 8;
    constexpr std::size_t kMostBeforeList = 3;
    const Words& words = draft.next_line();
    Drafts drafts;
    Block line;
    draft.cost += cost::kLine;
    while (line.fields.size() < std::min(words.size(), kMostFields)) {
      const std::string& word = words[line.fields.size()];
      if (line.fields.size() <= kMostBeforeList) add_lists(draft, line, word, is_row, drafts);
      line.fields.push_back(draft.add_field_for(word));
      if (whole_number_in(word)) draft.scope.push_back(line.fields.back());
      draft.cost += is_row ? cost::kColumn : cost::kField;
    }
    try_block(draft, line, 0, drafts);
    // The list may be empty in this line, and not in the others.
    if (!words.empty() && words.size() <= kMostBeforeList && words.back() == "0")
      add_lists(draft, line, "0", is_row, drafts);
    return drafts;
  }

  void add_lists(Draft draft, Block line, const std::string& first, bool is_row, Drafts& drafts) {
    line.list = draft.add_field_for(first);
    draft.cost += cost::kList;
    std::vector<Amount> counts = counts_from(draft.scope);
    if (!line.fields.empty())
      std::erase_if(counts, [](const Amount& each) { return !each.is_a_field(); });
    if (is_row && line.fields.empty()) counts.push_back({kRowNumber});
    if (!is_row && !line.fields.empty()) draft.cost += cost::kField;
    try_counts(draft, line, counts, drafts);
    const bool may_be_open = !is_row || !draft.shape.fields[line.list].is_numeric();
    if (line.fields.empty() && may_be_open) try_open(draft, line, drafts);
  }

  /// The same samples at the start of a body, but for those that have no line left for it.
  static Draft body_of(Draft draft) {
    draft.shape.blocks.clear();
    std::erase_if(draft.cursors, [](const ShapeCursor& cursor) { return cursor.rest.empty(); });
    for (ShapeCursor& cursor : draft.cursors) {
      cursor.values.resize(draft.shape.fields.size());
      cursor.values[kRowNumber] = 1;
    }
    draft.cost += cost::kRepeat;
    return draft;
  }

  void add_repeats(Draft draft, const Draft& body, const std::vector<Amount>& counts,
                   bool may_be_open, Drafts& drafts) {
    const Block repeat{.kind = Block::Kind::repeat, .body = body.shape.blocks};
    draft.shape.fields = body.shape.fields;
    draft.counts = body.counts;
    draft.cost =
        body.cost + (repeat.body.front().kind == Block::Kind::repeat ? cost::kBareNesting : 0);

    try_counts(draft, repeat, counts, drafts);
    if (may_be_open) try_open(draft, repeat, drafts);
  }

  /// Each way to repeat one line.
  void add_tables(const Draft& draft, bool is_top, Drafts& drafts) {
    const std::vector<Amount> counts = counts_from(draft.scope);
    Draft body = body_of(draft);
    // One sample may have no such lines, and others in their place.
    for (std::size_t lead = 0; lead < body.cursors.size(); ++lead) {
      Draft alone = body;
      alone.cursors = {body.cursors[lead]};
      if (lead > 0 && alone.next_line().size() == body.next_line().size()) continue;
      if (alone.next_line().empty()) continue;
      for (const Draft& row : with_line(alone, true))
        add_repeats(draft, row, counts, is_top, drafts);
    }
    body.shape.blocks = {{.kind = Block::Kind::commands}};
    body.cost += cost::kCommands;
    add_repeats(draft, body, counts, is_top, drafts);
  }

  /// Each way to repeat several blocks.
  void add_cases(const Draft& draft, Drafts& drafts) {
    std::vector<Amount> counts;
    for (const FieldId field : draft.scope) counts.push_back({field});
    Draft start = body_of(draft);
    start.has_open_numbers = true;
    explore(start, Level::in_case, std::min(most_cost_, draft.cost + cost::kMostForCase),
            [&](const Draft& body) {
              const std::vector<Block>& blocks = body.shape.blocks;
              if (blocks.size() > 1 ||
                  (blocks.size() == 1 && blocks.front().kind == Block::Kind::repeat)) {
                const bool may_be_open =
                    draft.scope.empty() && blocks.front().kind == Block::Kind::line;
                add_repeats(draft, body, counts, may_be_open, drafts);
              }
              return false;
            });
  }

  /// With its commands resolved. Nothing if it only seems to explain the samples.
  std::optional<Shape> finished(Draft draft) const {
    Observations seen(draft.shape, samples_);
    bool has_unused_number = false;
    const std::function<bool(Block&)> is_doubtful = [&](Block& block) {
      if (block.kind == Block::Kind::commands)
        return !resolve_commands(draft, block, seen.blocks[&block]);
      // Any text at all is lines of words.
      if (block.is_open && block.list != kNoField && !draft.shape.fields[block.list].is_numeric() &&
          any_in(seen.words[block.list],
                 [](const auto& word) { return whole_number_in(word.text).has_value(); }))
        return true;
      // A number that counts nothing may well count these, by some formula.
      if (block.is_open && has_unused_number) {
        const std::vector<Observations::Word>& counts = seen.words[block.count.field];
        if (counts.size() < 2 ||
            any_in(counts, [&](const auto& each) { return each.text != counts.front().text; }))
          return true;
      }
      has_unused_number =
          has_unused_number || any_in(block.fields, [&](FieldId field) {
            return count_in(draft.scope, field) > 0 && !draft.counts.contains(field);
          });
      return std::any_of(block.body.begin(), block.body.end(), is_doubtful);
    };
    if (std::any_of(draft.shape.blocks.begin(), draft.shape.blocks.end(), is_doubtful) ||
        any_in(samples_, [&](const WordTable& each) { return !read_whole(draft.shape, each, {}); }))
      return std::nullopt;
    return std::move(draft.shape);
  }

  const std::vector<WordTable>& samples_;
  int most_cost_ = cost::kMostInAll;
  std::int64_t work_left_ = 40'000'000;  // about a second's worth
};

}  // namespace

std::optional<Shape> infer_structure(const std::vector<WordTable>& samples) {
  return StructureSearch(samples).run();
}

}  // namespace plegma
