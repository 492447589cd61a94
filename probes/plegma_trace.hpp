// Tells the probe how to show a value of any C++ type, which it knows by what the type can do. This
// must compile as C++11. It includes no standard header, as that would come before macros of the
// program's such as _GLIBCXX_DEBUG, which every header must see alike.
#include "plegma_trace.h"

namespace std {
template <class>
struct tuple_size;
}

namespace plegma_trace {

using Size = decltype(sizeof 0);

/// Of several overloads that fit, the one with the highest rank is chosen.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<10>;

template <int N>
struct Constant {
  static const int value = N;
};
template <int Kind>
using Shown = Constant<Kind>;

/// It is a type only if the condition holds.
template <bool Condition>
using Only = char[Condition ? 1 : -1];

/// So that `get<0>(tuple)` is read as a call, which then finds the tuple's own.
template <Size>
void get();

template <class T>
plegma_value value_of(const T& value);

template <class T>
void show_one(const T& value) {
  plegma_show(plegma_trace::value_of(value));
}

template <class T>
auto has_items(const T* item, Rank<1>) -> decltype(item->size(), Constant<1>());
template <class T, Size Count>
Constant<1> has_items(const T (*)[Count], Rank<1>);
Constant<0> has_items(const void*, Rank<0>);

template <class Item, class Iterator>
void show_items(const char* mark, Iterator item, Size count) {
  int room = plegma_open_items(
      mark, !decltype(has_items(static_cast<const Item*>(nullptr), Best()))::value);
  for (; count > 0 && room > 0; ++item, --count, --room) plegma_trace::show_one<Item>(*item);
  plegma_close_items(count > 0);
}

template <class T, class = typename T::mapped_type>
const char* mark_of(Rank<2>) {
  return ":";
}
template <class T, class = typename T::key_type>
const char* mark_of(Rank<1>) {
  return "{";
}
template <class T>
const char* mark_of(Rank<0>) {
  return "[";
}

template <Size Index, class Tuple>
void show_parts(const Tuple& /*tuple*/, Constant<0> /*has_more*/) {}

template <Size Index, class Tuple>
void show_parts(const Tuple& tuple, Constant<1> /*has_more*/) {
  plegma_trace::show_one(get<Index>(tuple));
  using HasMore = Constant<(Index + 1 < std::tuple_size<Tuple>::value)>;
  plegma_trace::show_parts<Index + 1>(tuple, HasMore());
}

// Each `show` writes one family of types, and its result's type gives their kind.

template <class T>
auto show(const T& record, Rank<10>) -> decltype(record.plegma_fields(), Shown<'r'>()) {
  record.plegma_fields();
  return {};
}

template <class T>
auto show(const T& input, Rank<9>) -> decltype(input.is_open(), input.gcount(), Shown<'s'>()) {
  plegma_read_to(static_cast<long>(input.rdbuf()->pubseekoff(0, T::cur, T::in)));
  return {};
}

template <class T>
auto show(const T& output, Rank<8>) -> decltype(output.rdbuf()->is_open(), Shown<'s'>()) {
  output.rdbuf()->pubsync();
  return {};
}

template <class T>
auto show(const T& text, Rank<7>) -> decltype(plegma_show_text(text.c_str(), 0), Shown<'o'>()) {
  plegma_show_text(text.c_str(), text.size());
  return {};
}

template <class T>
auto show(const T& bits, Rank<6>) -> decltype(bits.to_ullong(), Shown<'o'>()) {
  const Size room = plegma_open_items("A0", 1);
  for (Size index = 0; index < bits.size() && index < room; ++index)
    plegma_trace::show_one(bits[index] ? 1 : 0);
  plegma_close_items(bits.size() > room);
  return {};
}

template <class T>
auto show(const T& items, Rank<5>)
    -> decltype(static_cast<const typename T::value_type&>(*items.begin()), items.size(),
                Shown<'o'>()) {
  plegma_trace::show_items<typename T::value_type>(mark_of<T>(Best()), items.begin(), items.size());
  return {};
}

/// A heap is shown in the order in which its values would leave it. A long one shows only its top.
template <class T, class = typename T::container_type, class = typename T::value_compare>
Shown<'o'> show(const T& heap, Rank<4>) {
  const bool is_long = heap.size() > static_cast<Size>(plegma_open_items("[", 1));
  if (is_long) {
    plegma_trace::show_one(heap.top());
  } else {
    for (T rest = heap; !rest.empty(); rest.pop()) plegma_trace::show_one(rest.top());
  }
  plegma_close_items(is_long);
  return {};
}

/// A stack or a queue keeps its container in a protected member.
template <class T, class Container = typename T::container_type>
Shown<'o'> show(const T& adaptor, Rank<3>) {
  struct Opened : T {
    static const Container& inside(const T& closed) { return closed.*&Opened::c; }
  };
  plegma_trace::show_one(Opened::inside(adaptor));
  return {};
}

template <class T, Size = sizeof(Only<(std::tuple_size<T>::value > 0)>)>
Shown<'o'> show(const T& tuple, Rank<2>) {
  plegma_mark("(");
  plegma_trace::show_parts<0>(tuple, Constant<1>());
  plegma_mark("]");
  return {};
}

template <class T, Size Count>
Shown<'o'> show(const T (&array)[Count], Rank<1>) {
  plegma_trace::show_items<T>("A0", array, Count);
  return {};
}

Shown<'b'> scalar_kind(const bool*, Rank<2>);
Shown<'c'> scalar_kind(const char*, Rank<2>);
template <class T, Size = sizeof(Only<__is_enum(T)>)>
Shown<'i'> scalar_kind(const T*, Rank<2>);
/// A real keeps a half, and an unsigned type has no -1.
template <class T, Size = sizeof(Only<!__is_class(T) && !__is_union(T)>), class = decltype(T() * 2)>
Shown<(T(1) / T(2) > T(0) ? 'f'
       : T(-1) > T(0)     ? 'u'
                          : 'i')>
scalar_kind(const T*, Rank<1>);
Shown<0> scalar_kind(...);

/// The probe itself writes these.
template <class T>
auto show(const T& scalar, Rank<0>) -> decltype(plegma_trace::scalar_kind(&scalar, Best())) {
  return {};
}

template <class T>
void show_at(const void* address) {
  plegma_trace::show(*static_cast<const T*>(address), Best());
}

template <class T>
plegma_value value_of(const T& value) {
  return {&value, sizeof value, decltype(plegma_trace::show(value, Best()))::value, show_at<T>};
}

// Each `spoil` marks values as unset that a declaration with no first value has left so.

template <class T, Size = sizeof(Only<__is_trivial(T)>)>
void spoil(T* first, Size bytes, Rank<2>) {
  plegma_fill(first, bytes);
}

template <class T>
auto spoil(T* first, Size bytes, Rank<1>) -> decltype(first->plegma_spoil_fields()) {
  for (Size index = 0; index < bytes / sizeof(T); ++index) first[index].plegma_spoil_fields();
}

template <class T>
void spoil(T* /*first*/, Size /*bytes*/, Rank<0>) {}

}  // namespace plegma_trace

#define PLEGMA_VALUE(x) plegma_trace::value_of(x)
#define PLEGMA_SPOIL(x, first_element) \
  plegma_trace::spoil(&(first_element), sizeof(x), plegma_trace::Best())
#define PLEGMA_GLOBAL(number, key, ...)     \
  static const int plegma_global_##number = \
      (plegma_watch(0, key, PLEGMA_IS_GLOBAL, __VA_ARGS__), 0);
