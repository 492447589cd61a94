// The steps by which a problem makes an input simpler.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace plegma {

/// An input that is a step simpler than another, made only when it is wanted. It need not be legal.
/// Every step must lower some measure, so that no chain of them goes on for ever.
using Candidate = std::function<std::string()>;

/// An input of more bytes than this gets only the boldest steps.
constexpr std::size_t kLongestInputInFull = 20'000;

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
