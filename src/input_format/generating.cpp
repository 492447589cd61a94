#include "input_format/generating.hpp"

#include "input_format/units.hpp"
#include "input_format/writer.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"

namespace plegma::input_format {
namespace {

using SharedBlueprint = std::shared_ptr<const Blueprint>;

Family family_of(const SharedBlueprint& blueprint, const InputKind& kind) {
  Family family{std::string(kind.name), say(kind.description),
                [blueprint, &kind](std::int64_t size, Rng& rng, std::string_view /*style*/) {
                  return write_input(*blueprint, {kind, size}, rng);
                }};
  family.has_small_values = kind.pattern == Pattern::small;
  if (blueprint->second == kNone) return family;
  family.generate_with = [blueprint, &kind](std::int64_t size, std::uint64_t others, Rng& rng,
                                            std::string_view /*style*/) {
    return write_input(*blueprint, {kind, size, static_cast<std::int64_t>(others)}, rng);
  };
  return family;
}

/// The edges of the first graph, or null.
const Pair* edges_of(const Blueprint& blueprint) {
  return find_by(blueprint.pairs, &Pair::is_edge, true);
}

/// Whether any value is neither a count nor a vertex, and so can be made high or low.
bool has_free_values(const Blueprint& blueprint) {
  const Format& format = blueprint.format;
  for (VariableId id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    const bool is_vertex = any_in(format.loops[variable.loop].traits, [&](const Trait& trait) {
      return trait.is_of_graph() && count_in(trait.variables, id) > 0;
    });
    const bool is_count =
        variable.kind == Variable::Kind::number && count_in(blueprint.counts, id) > 0;
    if (variable.is_written() && !is_vertex && !is_count) return true;
  }
  return false;
}

/// False for a kind that would only repeat another, or not be what its name says.
bool suits(const InputKind& kind, const Blueprint& blueprint) {
  const Format& format = blueprint.format;
  if (kind.graph != Graph::random) {
    const Pair* const edges = edges_of(blueprint);
    if (edges == nullptr) return false;
    const Loop& loop = format.loops[format.variables[edges->from].loop];
    if (!loop.traits.empty() && !any_in(loop.traits, std::mem_fn(&Trait::is_of_graph)))
      return false;
    return kind.graph != Graph::dense ||
           (loop.count.op == Op::variable &&
            variables_in(loop.count) != variables_in(edges->high) &&
            find_by(loop.traits, &Trait::kind, Trait::Kind::tree) == nullptr);
  }
  const bool is_equal = kind.pattern == Pattern::equal;
  if (kind.pattern == Pattern::random || kind.pattern == Pattern::small) return true;
  if (!is_equal && kind.pattern != Pattern::sorted && kind.pattern != Pattern::reversed)
    return has_free_values(blueprint);
  if (is_equal && blueprint.counts.empty()) return true;
  for (VariableId id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    const bool is_ruled_out = any_in(format.loops[variable.loop].traits, [&](const Trait& trait) {
      const bool forbids_it =
          is_equal ? trait.kind == Trait::Kind::distinct
                   : trait.kind == Trait::Kind::sorted || trait.kind == Trait::Kind::reverse_sorted;
      return count_in(trait.variables, id) > 0 && (forbids_it || trait.is_of_graph());
    });
    const bool is_repeated = variable.is_written() && variable.loop != kWholeInput &&
                             count_in(blueprint.counts, id) == 0;
    if (!is_ruled_out && (is_repeated || !variable.letters.empty())) return true;
  }
  return false;
}

/// "N", or "len(S)" for a word.
std::string label_of(const Variable& variable) {
  return variable.kind == Variable::Kind::word ? "len(" + variable.name + ")" : variable.name;
}

Dimension dimension_of(const Blueprint& blueprint, VariableId id) {
  const std::int64_t low = id == blueprint.size ? blueprint.sizes.low : blueprint.ranges.of(id).low;
  return {blueprint.format.variables[id].name,
          {static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(blueprint.ceiling_of(id))}};
}

/// Chooses the counts at which the largest inputs are made.
class LargestInputs {
 public:
  LargestInputs(const Blueprint& blueprint, Generator& generator)
      : blueprint_(blueprint), generator_(generator) {}

  void add() {
    Point main = fitted({most_, most_others_});
    const bool has_cases = is_nested() && has_several_lines();
    if (has_cases) main = fitted({fewest_, most_others_});
    // With N*M <= 10^6 the largest of one leaves little of the other, so a square comes first.
    const std::optional<std::int64_t> square = largest_square(has_cases);
    const Point lopsided = main;
    if (square && has_cases) main.others = *square;
    if (square && !has_cases) main = fitted({std::min(*square, most_), most_others_});
    generator_.largest_sizes = sizes_at(main);
    for (const Family& family : generator_.families) {
      const bool is_dense = family.name == "dense" && !has_cases;
      if (family.has_small_values && !has_free_values(blueprint_)) continue;
      add(family.description, family, is_dense ? densest() : main, has_cases);
    }
    const Family& random = generator_.families.front();
    if (square) add(sizes_at(lopsided), random, lopsided, has_cases);
    if (square && !has_cases) {
      const Point wide =
          fitted({last_that(fewest_, most_,
                            [&](std::int64_t size) {
                              return blueprint_.allows(
                                  {{blueprint_.size, {size}}, {blueprint_.second, {most_others_}}});
                            }),
                  most_others_});
      add(sizes_at(wide), random, wide, true);
    }
    if (has_cases) {
      add(say({"many small cases", "πολλές μικρές περιπτώσεις"}), random, fitted({most_, 5}),
          false);
      if (fits({most_, most_others_})) {
        add(say({"many large cases", "πολλές μεγάλες περιπτώσεις"}), random, {most_, most_others_},
            false);
      }
    } else if (is_nested()) {
      const Point few = fitted({fewest_, most_others_});
      if (few != main) add(sizes_at(few), random, few, true);
    }
  }

 private:
  struct Point {
    std::int64_t size;
    std::int64_t others;
    bool operator==(const Point&) const = default;
  };

  const Loop* loop_of_size() const {
    const std::vector<Loop>& loops = blueprint_.format.loops;
    return find_by(
        loops,
        [&](const Loop& loop) { return count_in(variables_in(loop.count), blueprint_.size); }, 1);
  }

  /// Whether the size counts things that each have a count of their own.
  bool is_nested() const {
    const Format& format = blueprint_.format;
    const Loop* const loop = loop_of_size();
    return loop != nullptr && blueprint_.second != kNone &&
           format.is_within(format.variables[blueprint_.second].loop,
                            static_cast<LoopId>(loop - format.loops.data()));
  }

  bool has_several_lines() const {
    return any_in(blueprint_.format.blocks, [&](const Block& block) {
      return block.kind == Block::Kind::repeat && block.body.size() > 1 &&
             &blueprint_.format.loops[block.loop] == loop_of_size();
    });
  }

  bool fits(Point point) const {
    const std::optional<Extent> extent = blueprint_.extent_at(point.size, point.others);
    return !extent || extent->values <= Blueprint::kMostValues;
  }

  /// With the larger of its two counts halved, for as long as the input would be too long.
  Point fitted(Point point) const {
    while (!fits(point) && (point.size > fewest_ || point.others > 1)) {
      if (point.others >= point.size || point.size == fewest_) {
        point.others /= 2;
      } else {
        point.size = std::max(point.size / 2, fewest_);
      }
    }
    return point;
  }

  /// The most that the counts can all be at once. Nothing if each can have its own largest value.
  std::optional<std::int64_t> largest_square(bool has_cases) const {
    const auto all_reach = [&](std::int64_t value) {
      std::vector<std::pair<VariableId, Bounds>> wishes;
      for (const VariableId id : blueprint_.counts) {
        if (id != blueprint_.size || !has_cases)
          wishes.emplace_back(id, Bounds{std::min(value, blueprint_.ceiling_of(id))});
      }
      return blueprint_.allows(wishes);
    };
    const std::int64_t largest = std::max(most_, most_others_);
    if (blueprint_.second == kNone || all_reach(largest)) return std::nullopt;
    return std::max(last_that(1, largest, all_reach), has_cases ? 1 : fewest_);
  }

  /// The fewest vertices that have room for the most edges.
  Point densest() const {
    const Pair& edges = *edges_of(blueprint_);
    if (!edges.high.is(blueprint_.size)) return fitted({most_, most_others_});
    const Format& format = blueprint_.format;
    const Number most =
        blueprint_.ceiling_of(format.loops[format.variables[edges.from].loop].count.variable);
    const auto vertices = static_cast<std::int64_t>(vertices_of_dense_graph(most));
    return fitted({std::clamp(vertices, fewest_, most_), most_others_});
  }

  /// "N = 1,000, M = 5,000"
  Text sizes_at(Point point) const {
    const std::optional<Extent> extent = blueprint_.extent_at(point.size, point.others);
    Text text;
    for (const VariableId id : blueprint_.counts) {
      if (!extent) break;
      const Text one = in_symbols("{0} = {1}", label_of(blueprint_.format.variables[id]),
                                  with_thousands(extent->counts[id]));
      text = text.empty() ? one : in_symbols("{0}, {1}", text, one);
    }
    return text;
  }

  /// To measure growth, the input is made again at smaller sizes. Either the second count alone
  /// shrinks, or all the counts do in proportion.
  void add(const Text& kind, const Family& family, Point point, bool grows_by_second) {
    Dimension dimension =
        blueprint_.size == kNone
            ? Dimension{"", {1, 1}}
            : dimension_of(blueprint_, grows_by_second ? blueprint_.second : blueprint_.size);
    const std::optional<Extent> extent = blueprint_.extent_at(point.size, point.others);
    if (grows_by_second && extent) point.others = extent->counts[blueprint_.second];
    const auto family_at = [family, point, grows_by_second,
                            second = generator_.second](std::uint64_t value) {
      if (!second) return SizedFamily{family, static_cast<std::int64_t>(value)};
      const auto in_proportion = static_cast<std::uint64_t>(
          static_cast<Number>(point.others) * value / std::max<std::int64_t>(point.size, 1));
      const std::uint64_t others = std::clamp(grows_by_second ? value : in_proportion,
                                              second->values.min, second->values.max);
      return SizedFamily{with_second(family, *second, others),
                         grows_by_second ? point.size : static_cast<std::int64_t>(value)};
    };
    generator_.largest.push_back(
        {kind, std::move(dimension),
         static_cast<std::uint64_t>(grows_by_second ? point.others : point.size), family_at});
  }

  const Blueprint& blueprint_;
  Generator& generator_;
  const std::int64_t fewest_ =
      std::clamp<std::int64_t>(1, blueprint_.sizes.low, blueprint_.sizes.high);
  const std::int64_t most_ = blueprint_.size == kNone ? 1 : blueprint_.ceiling_of(blueprint_.size);
  const std::int64_t most_others_ =
      blueprint_.second == kNone ? 1 : blueprint_.ceiling_of(blueprint_.second);
};

/// "N, A"
std::string names_of(const Blueprint& blueprint, const std::vector<VariableId>& ids) {
  std::string names;
  for (const VariableId id : ids) {
    names += names.empty() ? "" : ", ";
    names += label_of(blueprint.format.variables[id]);
  }
  return names;
}

}  // namespace

Generator generator_for(const Format& format, const std::vector<std::string>& samples) {
  const auto blueprint = std::make_shared<const Blueprint>(format, samples);
  const VariableId size = blueprint->size;
  Generator generator{.size_meaning = to_text(size == kNone ? "" : names_of(*blueprint, {size})),
                      .sizes = {static_cast<std::uint64_t>(blueprint->sizes.low),
                                static_cast<std::uint64_t>(blueprint->sizes.high)},
                      .families = {},
                      .maker = Generator::Maker::description,
                      .unlimited = names_of(*blueprint, blueprint->unlimited)};
  if (blueprint->second != kNone) generator.second = dimension_of(*blueprint, blueprint->second);
  for (const InputKind& kind : kInputKinds) {
    if (suits(kind, *blueprint)) generator.families.push_back(family_of(blueprint, kind));
  }
  LargestInputs(*blueprint, generator).add();
  if (size != kNone) generator.largest_tried = blueprint->ceiling_of(size);
  return generator;
}

}  // namespace plegma::input_format
