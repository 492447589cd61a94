// Tries every stretch, and adds it up in an int. `plegma verify` holds it to this score.
// score: 30
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  int best = numbers[0];
  for (int first = 0; first < count; ++first) {
    int sum = 0;
    for (int last = first; last < count; ++last) {
      sum += numbers[last];
      best = std::max(best, sum);
    }
  }
  std::cout << best << '\n';
}
