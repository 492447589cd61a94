#include "shape/simpler_text.hpp"

#include <map>

#include "shape/text_axes.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Steps = Candidates<WordTable>;

/// Of one kind. Time runs out long before a larger input would have got through more.
constexpr int kMostSteps = 500;

template <class Visit>
void for_first_blocks(int count, Visit visit) {
  int made = 0;
  for_each_block(count, [&](int begin, int end) {
    if (++made <= kMostSteps) visit(begin, end);
  });
}

template <class Change>
void change_numbers(WordTable& table, std::size_t first_line, Change change) {
  for (std::size_t line = first_line; line < table.size(); ++line) {
    for (std::string& word : table[line]) {
      if (const auto value = whole_number_in(word)) word = std::to_string(change(*value));
    }
  }
}

/// Closes the gaps between the positive numbers, and keeps their order. That fixes a permutation
/// or a tree that has lost a part.
void renumber(WordTable& table, std::size_t first_line) {
  std::map<std::int64_t, std::int64_t> ranks;
  change_numbers(table, first_line, [&](std::int64_t value) { return ranks[value] = value; });
  std::int64_t rank = 0;
  for (auto& [value, renumbered] : ranks) renumbered = value > 0 ? ++rank : value;
  change_numbers(table, first_line, [&](std::int64_t value) { return ranks[value]; });
}

void add_drops(Steps& steps) {
  for (Axis& guessed : guess_axes(steps.original())) {
    const auto axis = std::make_shared<const Axis>(std::move(guessed));
    const std::size_t after = axis->runs.back().line + 1;
    const bool has_more = axis->runs.back().of == Run::Of::words && after < steps.original().size();
    for_first_blocks(axis->length, [&](int begin, int end) {
      steps.add([=](WordTable& copy) { drop_items(copy, *axis, begin, end); });
      if (!axis->count) return;
      steps.add([=, first_line = axis->count->line + 1](WordTable& copy) {
        drop_items(copy, *axis, begin, end);
        renumber(copy, first_line);
      });
      if (!has_more) return;
      // Later lines may be questions about places in the sequence, counted from 1.
      steps.add([=](WordTable& copy) {
        drop_items(copy, *axis, begin, end);
        change_numbers(copy, after + (copy[after].size() == 1 ? 1 : 0), [&](std::int64_t place) {
          if (place <= begin || place > axis->length) return place;
          return std::max<std::int64_t>({1, begin, place - (end - begin)});
        });
      });
    });
  }
}

/// Ever closer to the value. A large one is left round, as its exact bound is not worth the runs.
std::vector<std::int64_t> targets_for(std::int64_t value) {
  constexpr std::int64_t kLargestExact = 100'000;
  std::vector<std::int64_t> targets{0, value < 0 ? -1 : 1};
  std::int64_t unit = 1;
  while (std::abs(value) > kLargestExact && std::abs(value / unit) >= 100) unit *= 10;
  if (unit > 1) targets.insert(targets.end(), {value / unit / 10, value / 10 / unit * unit});
  const std::int64_t units = value / unit;
  for (std::int64_t step = units / 2; step != 0; step /= 2)
    targets.push_back((units - step) * unit);
  if (unit > 1) targets.push_back(units * unit);
  return targets;
}

/// Every copy of a number at once, which keeps equal things equal, and then each alone.
void add_lowerings(Steps& steps) {
  steps.add([](WordTable& copy) { renumber(copy, 1); });
  steps.add([](WordTable& copy) {
    change_numbers(copy, 1, [](std::int64_t value) { return value - value / 2; });
  });
  const WordTable& table = steps.original();
  std::map<std::int64_t, std::vector<WordPlace>, std::greater<>> places;
  int seen = 0;
  for (int line = 0; line < std::ssize(table); ++line) {
    for (int word = 0; word < std::ssize(table[line]) && ++seen <= kMostSteps; ++word) {
      if (const auto value = whole_number_in(table[line][word]))
        places[*value].push_back({line, word});
    }
  }
  const auto lower = [&](std::int64_t value, const std::vector<WordPlace>& where) {
    for (const std::int64_t target : targets_for(value)) {
      steps.add([where, target](WordTable& copy) {
        for (const auto [line, word] : where) copy[line][word] = std::to_string(target);
      });
    }
  };
  for (const auto& [value, where] : places) {
    if (where.size() > 1) lower(value, where);
    for (const WordPlace place : where) lower(value, {place});
  }
}

/// Towards the first letter that the words use, which in a grid is often its empty cell.
void add_plainer_letters(Steps& steps) {
  const WordTable& table = steps.original();
  std::vector<std::pair<WordPlace, std::size_t>> letters;
  char least = '~';
  for (int line = 0; line < std::ssize(table); ++line) {
    for (int word = 0; word < std::ssize(table[line]); ++word) {
      const std::string& text = table[line][word];
      if (whole_number_in(text)) continue;
      for (std::size_t at = 0; at < text.size() && std::ssize(letters) < kMostSteps; ++at) {
        if (text[at] <= ' ' || text[at] > '~') continue;
        letters.push_back({{line, word}, at});
        least = std::min(least, text[at]);
      }
    }
  }
  for_first_blocks(static_cast<int>(letters.size()), [&](int begin, int end) {
    steps.add([least, block = std::vector(letters.begin() + begin, letters.begin() + end)](
                  WordTable& copy) {
      for (const auto& [place, at] : block)
        copy[place.line][place.word][at] = least >= 'a' && least <= 'z' ? 'a' : least;
    });
  });
}

}  // namespace

std::vector<Candidate> simpler_texts(std::string_view input) {
  Steps steps(table_of(input), [original = std::string(input)](const WordTable& edited) {
    std::string text = text_of(edited);
    const bool is_simpler =
        text.size() != original.size() ? text.size() < original.size() : text < original;
    return is_simpler ? text : original;
  });
  add_drops(steps);
  add_lowerings(steps);
  add_plainer_letters(steps);
  return steps.take();
}

}  // namespace plegma
