// Checks a trait against the values that one run of a loop has read.
#pragma once

#include <numeric>

#include "input_format/format.hpp"
#include "input_format/hash_set.hpp"
#include "util/hash.hpp"
#include "util/message.hpp"
#include "util/unicode.hpp"

namespace plegma::input_format {

/// One value of a variable. A word's `units` are its length.
struct Cell {
  std::int64_t units;
  std::string_view text;  // in the input
};
using Column = std::vector<Cell>;

struct Breach {
  std::size_t row;  // at which it shows; the number of rows if only their end does
  Text cause;
};

class TraitChecker {
 public:
  /// `columns` is by variable.
  TraitChecker(const Format& format, const Trait& trait, const std::vector<Column>& columns,
               const Values& values)
      : format_(format),
        trait_(trait),
        columns_(columns),
        low_(evaluate(trait.low, values)),
        vertices_(evaluate(trait.high, values) - low_ + 1) {}

  std::optional<Breach> check() const {
    switch (trait_.kind) {
      case Trait::Kind::distinct:
        return repeated_values();
      case Trait::Kind::sorted:
      case Trait::Kind::reverse_sorted:
        return disorder();
      case Trait::Kind::once:
        return miscounted_letter();
      case Trait::Kind::simple:
        return needless_edge();
      case Trait::Kind::acyclic:
        return cycle();
      default:
        return parts_or_cycle();
    }
  }

 private:
  using Vertex = std::uint32_t;

  /// The first row that equals an earlier one. Equal hashes are confirmed, so it is exact.
  template <class Hash, class Equal>
  std::optional<std::size_t> first_repeat(Hash hash_of, Equal are_equal) const {
    constexpr std::size_t kLookAhead = 12;  // rows, which hides the wait for memory
    HashSet seen(rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
      if (row + kLookAhead < rows_) seen.prefetch(hash_of(row + kLookAhead));
      if (seen.insert(hash_of(row))) continue;
      for (std::size_t earlier = 0; earlier < row; ++earlier) {
        if (are_equal(earlier, row)) return row;
      }
    }
    return std::nullopt;
  }

  bool is_word(VariableId id) const { return format_.variables[id].kind == Variable::Kind::word; }

  std::optional<Breach> repeated_values() const {
    const std::vector<VariableId>& ids = trait_.variables;
    const auto hash_of = [&](std::size_t row) {
      std::uint64_t hash = 0;
      for (const VariableId id : ids) {
        const Cell& cell = columns_[id][row];
        hash = mixed(hash, is_word(id) ? stable_hash(cell.text) : cell.units);
      }
      return hash;
    };
    const auto are_equal = [&](std::size_t first, std::size_t second) {
      return std::all_of(ids.begin(), ids.end(), [&](VariableId id) {
        const Column& column = columns_[id];
        return is_word(id) ? column[first].text == column[second].text
                           : column[first].units == column[second].units;
      });
    };
    const std::optional<std::size_t> row = first_repeat(hash_of, are_equal);
    if (!row) return std::nullopt;
    return Breach{*row, say({"this has come before", "αυτό έχει ήδη εμφανιστεί"})};
  }

  std::optional<Breach> disorder() const {
    const bool rises = trait_.kind == Trait::Kind::sorted;
    for (std::size_t row = 1; row < rows_; ++row) {
      const Cell& before = from_[row - 1];
      if (rises ? before.units <= from_[row].units : before.units >= from_[row].units) continue;
      return Breach{row, say({"{0} comes after {1}", "το {0} έρχεται μετά το {1}"},
                             abridged(from_[row].text, 40), abridged(before.text, 40))};
    }
    return std::nullopt;
  }

  std::optional<Breach> miscounted_letter() const {
    for (const std::string& letter : trait_.letters) {
      std::size_t times = 0;
      for (const Cell& cell : from_) {
        for (auto at = cell.text.find(letter); at < cell.text.size();
             at = cell.text.find(letter, at + 1))
          ++times;
      }
      if (times == 1) continue;
      return Breach{rows_, say({"{0} is there {1} times", "το {0} εμφανίζεται {1} φορές"},
                               quote(letter), times)};
    }
    return std::nullopt;
  }

  std::optional<Breach> needless_edge() const {
    const auto edge = [&](std::size_t row) {
      return std::minmax(from_[row].units, to_[row].units);
    };
    for (std::size_t row = 0; row < rows_; ++row) {
      if (from_[row].units == to_[row].units)
        return Breach{row, say({"this edge is a loop", "αυτή η ακμή είναι βρόχος"})};
    }
    const std::optional<std::size_t> row = first_repeat(
        [&](std::size_t at) { return mixed(mixed(0, edge(at).first), edge(at).second); },
        [&](std::size_t first, std::size_t second) { return edge(first) == edge(second); });
    if (!row) return std::nullopt;
    return Breach{*row, say({"this edge has come before", "αυτή η ακμή έχει ήδη εμφανιστεί"})};
  }

  /// Each edge's two ends in turn, numbered from 0, with no more numbers than twice the edges need.
  std::vector<Vertex> numbered_ends() const {
    const auto label = [&](std::size_t at) { return (at % 2 == 0 ? from_ : to_)[at / 2].units; };
    std::vector<Vertex> ends(2 * rows_);
    std::int64_t least = INT64_MAX;
    std::int64_t most = INT64_MIN;
    for (std::size_t at = 0; at < ends.size(); ++at) {
      least = std::min(least, label(at));
      most = std::max(most, label(at));
    }
    if (static_cast<Number>(most) - least < ends.size()) {
      for (std::size_t at = 0; at < ends.size(); ++at) ends[at] = label(at) - least;
      return ends;
    }
    std::vector<std::int64_t> sorted(ends.size());
    for (std::size_t at = 0; at < ends.size(); ++at) sorted[at] = label(at);
    std::sort(sorted.begin(), sorted.end());
    for (std::size_t at = 0; at < ends.size(); ++at)
      ends[at] = std::lower_bound(sorted.begin(), sorted.end(), label(at)) - sorted.begin();
    return ends;
  }

  /// By union-find: each edge that joins two parts leaves one part fewer.
  std::optional<Breach> parts_or_cycle() const {
    const std::vector<Vertex> ends = numbered_ends();
    std::vector<Vertex> leaders(ends.empty() ? 0 : *std::max_element(ends.begin(), ends.end()) + 1);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::size_t vertex) {
      while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
      return vertex;
    };
    std::size_t joins = 0;
    for (std::size_t row = 0; row < rows_; ++row) {
      const std::size_t first = leader_of(ends[2 * row]);
      const std::size_t second = leader_of(ends[2 * row + 1]);
      if (first == second && trait_.kind == Trait::Kind::tree)
        return Breach{row, say({"this edge closes a cycle", "αυτή η ακμή κλείνει κύκλο"})};
      joins += first != second ? 1 : 0;
      leaders[std::max(first, second)] = std::min(first, second);
    }
    if (vertices_ - joins <= 1) return std::nullopt;
    return Breach{rows_, say({"some vertices cannot be reached from the others",
                              "κάποιες κορυφές δεν συνδέονται με τις υπόλοιπες"})};
  }

  /// Removes vertices that no edge leads to, for as long as there are any. A cycle is what is left.
  std::optional<Breach> cycle() const {
    constexpr std::size_t kNoEdge = SIZE_MAX;
    const std::vector<Vertex> ends = numbered_ends();
    std::vector<std::size_t> incoming(ends.size());
    std::vector<std::size_t> first_edge(ends.size(), kNoEdge);
    std::vector<std::size_t> next_edge(rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
      ++incoming[ends[2 * row + 1]];
      next_edge[row] = std::exchange(first_edge[ends[2 * row]], row);
    }
    std::vector<std::size_t> removed;
    for (std::size_t vertex = 0; vertex < incoming.size(); ++vertex) {
      if (incoming[vertex] == 0) removed.push_back(vertex);
    }
    for (std::size_t done = 0; done < removed.size(); ++done) {
      for (std::size_t edge = first_edge[removed[done]]; edge != kNoEdge; edge = next_edge[edge]) {
        if (--incoming[ends[2 * edge + 1]] == 0) removed.push_back(ends[2 * edge + 1]);
      }
    }
    if (removed.size() == incoming.size()) return std::nullopt;
    return Breach{rows_, say({"the edges make a cycle", "οι ακμές σχηματίζουν κύκλο"})};
  }

  const Format& format_;
  const Trait& trait_;
  const std::vector<Column>& columns_;
  const Number low_;
  const Number vertices_;
  const Column& from_ = columns_[trait_.variables.front()];
  const Column& to_ = columns_[trait_.variables.back()];
  const std::size_t rows_ = std::min(from_.size(), to_.size());
};

}  // namespace plegma::input_format
