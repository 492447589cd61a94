// For a program with its own `operator new`. By the standard, the other forms of new and delete
// call the plain ones, but ASan replaces each with its own. These put the standard's back.
#include <cstddef>
#include <new>

// NOLINTBEGIN(misc-new-delete-overloads,readability-inconsistent-declaration-parameter-name)
__attribute__((weak)) void* operator new[](std::size_t size) {
  return operator new(size);
}

__attribute__((weak)) void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(size);
}

__attribute__((weak)) void operator delete(void* block, std::size_t /*size*/) noexcept {
  operator delete(block);
}

__attribute__((weak)) void operator delete[](void* block) noexcept {
  operator delete(block);
}

__attribute__((weak)) void operator delete[](void* block, std::size_t /*size*/) noexcept {
  operator delete[](block);
}
// NOLINTEND(misc-new-delete-overloads,readability-inconsistent-declaration-parameter-name)
