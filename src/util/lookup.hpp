// Searches over a whole container. The libc++ of Debian 12 has no std::ranges algorithms.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace plegma {

template <class Items, class Value>
std::ptrdiff_t count_in(const Items& items, const Value& value) {
  return std::count(items.begin(), items.end(), value);
}

template <class Items, class Predicate>
bool any_in(const Items& items, Predicate matches) {
  return std::any_of(items.begin(), items.end(), matches);
}

/// The first item whose `member` has this value, or null.
template <class Items, class Member, class Value>
auto find_by(const Items& items, Member member, const Value& value) {
  const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) {
    return std::invoke(member, item) == value;
  });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace plegma
