// A wrong program, to try `judge` and `stress` on.
#include <algorithm>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = 0;
  long long ending_here = 0;
  for (int place = 0; place < count; ++place) {
    long long number = 0;
    std::cin >> number;
    ending_here = std::max(ending_here + number, number);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
