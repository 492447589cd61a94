// Tells the probe how to show a value of any C++ type. A type is known by what it can do, so no
// container's header is needed here. This must compile as C++11.
#include <type_traits>
#include <utility>

#include "plegma_trace.h"

namespace plegma_trace {

/// Of several overloads that fit, the one with the highest rank is chosen.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
using Best = Rank<10>;

template <int Kind>
using Shown = std::integral_constant<int, Kind>;

template <class T>
plegma_value value_of(const T& value);

template <class T>
void show_one(const T& value) {
  plegma_show(plegma_trace::value_of(value));
}

template <class T>
auto has_items(Best) -> decltype(std::declval<const T&>().size(), std::true_type());
template <class T>
std::is_array<T> has_items(Rank<0>);

template <class Item, class Iterator>
void show_items(const char* mark, Iterator item, std::size_t count) {
  int room = plegma_open_items(mark, !decltype(has_items<Item>(Best()))::value);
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

template <std::size_t Index, class Tuple>
void show_parts(const Tuple& /*tuple*/, std::false_type /*has_more*/) {}

template <std::size_t Index, class Tuple>
void show_parts(const Tuple& tuple, std::true_type /*has_more*/) {
  using std::get;
  plegma_trace::show_one(get<Index>(tuple));
  using HasMore = std::integral_constant<bool, (Index + 1 < std::tuple_size<Tuple>::value)>;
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
  const std::size_t room = plegma_open_items("A0", 1);
  for (std::size_t index = 0; index < bits.size() && index < room; ++index)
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
  const bool is_long = heap.size() > static_cast<std::size_t>(plegma_open_items("[", 1));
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

template <class T, class = typename std::enable_if<(std::tuple_size<T>::value > 0)>::type>
Shown<'o'> show(const T& tuple, Rank<2>) {
  plegma_mark("(");
  plegma_trace::show_parts<0>(tuple, std::true_type());
  plegma_mark("]");
  return {};
}

template <class T, std::size_t Size>
Shown<'o'> show(const T (&array)[Size], Rank<1>) {
  plegma_trace::show_items<T>("A0", array, Size);
  return {};
}

template <class T>
constexpr int scalar_kind() {
  return std::is_same<T, bool>::value                           ? 'b'
         : std::is_same<T, char>::value                         ? 'c'
         : std::is_floating_point<T>::value                     ? 'f'
         : std::is_unsigned<T>::value                           ? 'u'
         : std::is_integral<T>::value || std::is_enum<T>::value ? 'i'
                                                                : 0;
}

/// The probe itself writes these.
template <class T>
Shown<scalar_kind<T>()> show(const T& /*scalar*/, Rank<0>) {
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

template <class T, class = typename std::enable_if<std::is_trivial<T>::value>::type>
void spoil(T* first, std::size_t bytes, Rank<2>) {
  plegma_fill(first, bytes);
}

template <class T>
auto spoil(T* first, std::size_t bytes, Rank<1>) -> decltype(first->plegma_spoil_fields()) {
  for (std::size_t index = 0; index < bytes / sizeof(T); ++index)
    first[index].plegma_spoil_fields();
}

template <class T>
void spoil(T* /*first*/, std::size_t /*bytes*/, Rank<0>) {}

}  // namespace plegma_trace

#define PLEGMA_VALUE(x) plegma_trace::value_of(x)
#define PLEGMA_SPOIL(x, first_element) \
  plegma_trace::spoil(&(first_element), sizeof(x), plegma_trace::Best())
#define PLEGMA_GLOBAL(number, key, ...)     \
  static const int plegma_global_##number = \
      (plegma_watch(0, key, PLEGMA_IS_GLOBAL, __VA_ARGS__), 0);
