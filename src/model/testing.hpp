// How a problem makes inputs, and makes them smaller.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/range.hpp"
#include "model/rng.hpp"

namespace plegma {

/// Legal contest inputs of one kind, at any size.
struct Family {
  std::string_view name;
  Phrase description;
  std::string (*generate)(int size, Rng& rng, std::string_view style);
};

/// A test of the fixed suite. Its seed comes from its name, so adding a test changes no other.
struct Recipe {
  std::string name;
  std::function<std::string(Rng& rng, std::string_view style)> generate;
};

/// An input that is a step simpler than another, made only when it is wanted. It need not be legal.
/// Every step must lower some measure, so that no chain of them goes on for ever.
using Candidate = std::function<std::string()>;

struct Testing {
  Phrase size_meaning;
  Range sizes;
  std::span<const Family> families;
  std::vector<Recipe> (*suite)();
  /// The same input, cleanly spelled in a style.
  std::string (*respell)(std::string_view input, std::string_view style);
  /// The boldest steps come first.
  std::vector<Candidate> (*simpler_inputs)(std::string_view input, std::string_view style);
};

/// Calls visit(begin, end) for all of [0, count), then its halves, its quarters, and so on.
template <class Visit>
void for_each_block(int count, Visit visit) {
  for (int length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int begin = 0; begin < count; begin += length)
      visit(begin, std::min(begin + length, count));
  }
}

/// Gathers candidates as edits to a copy of one instance.
template <class Instance>
class Candidates {
 public:
  using Format = std::function<std::string(const Instance&)>;

  Candidates(Instance original, Format format)
      : shared_(std::make_shared<const std::pair<Instance, Format>>(std::move(original),
                                                                    std::move(format))) {}

  const Instance& original() const { return shared_->first; }

  void add(std::function<void(Instance&)> edit) {
    list_.emplace_back([shared = shared_, edit = std::move(edit)] {
      Instance copy = shared->first;
      edit(copy);
      return shared->second(copy);
    });
  }

  std::vector<Candidate> take() { return std::move(list_); }

 private:
  std::shared_ptr<const std::pair<Instance, Format>> shared_;
  std::vector<Candidate> list_;
};

}  // namespace plegma
