// The reference: it answers the inputs that `stress` makes, and any test that has no answer.
#include <algorithm>
#include <iostream>
#include <limits>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = std::numeric_limits<long long>::min();
  long long ending_here = 0;
  for (int place = 0; place < count; ++place) {
    long long number = 0;
    std::cin >> number;
    ending_here = std::max(ending_here + number, number);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
