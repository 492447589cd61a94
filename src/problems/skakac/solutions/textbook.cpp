// Plays every second on row masks, and sieves the open squares a block at a time. O(T N log N).
// verdict: AC
// score: 100
#include <array>
#include <iostream>
#include <map>
#include <vector>

using namespace std;

// A mask for each row: bit c is column c. The board starts at row 2, so
// that no leap leaves the array.
// Μία μάσκα για κάθε γραμμή: το bit c είναι η στήλη c. Η σκακιέρα αρχίζει
// από τη γραμμή 2, ώστε καμία κίνηση να μη βγαίνει έξω από τον πίνακα.
using Rows = array<unsigned, 34>;

static map<int, Rows> squares_with_period;

// The squares of `open` that are one leap from a square of `from`.
// Τα τετράγωνα του `open` που απέχουν μία κίνηση από κάποιο του `from`.
static Rows leap(const Rows& from, const Rows& open) {
  Rows to{};
  for (int r = 2; r < 32; ++r) {
    const unsigned one = from[r - 1] | from[r + 1];
    const unsigned two = from[r - 2] | from[r + 2];
    to[r] = (one << 2 | one >> 2 | two << 1 | two >> 1) & open[r];
  }
  return to;
}

// Element i is the squares that are open at second first + i.
// Το στοιχείο i έχει τα ανοιχτά τετράγωνα του δευτερολέπτου first + i.
static vector<Rows> sieve(int first, int count) {
  vector<Rows> open(count);
  for (const auto& [k, squares] : squares_with_period) {
    // first + i goes through the multiples of k.
    // Το first + i περνά από τα πολλαπλάσια του k.
    for (int i = (k - first % k) % k; i < count; i += k) {
      for (int r = 2; r < 32; ++r) open[i][r] |= squares[r];
    }
  }
  return open;
}

int main() {
  int n, seconds, x, y;
  cin >> n >> seconds >> x >> y;
  for (int r = 2; r < n + 2; ++r) {
    for (int c = 0; c < n; ++c) {
      int k;
      cin >> k;
      squares_with_period[k][r] |= 1U << c;
    }
  }

  Rows knight{};
  knight[x + 1] = 1U << (y - 1);
  const int block = 1000;
  for (int first = 1; first <= seconds; first += block) {
    const int count = min(block, seconds - first + 1);
    for (const Rows& open : sieve(first, count)) {
      // One second passes.
      // Περνά ένα δευτερόλεπτο.
      knight = leap(knight, open);
    }
  }

  vector<pair<int, int>> answer;
  for (int r = 2; r < n + 2; ++r) {
    for (int c = 0; c < n; ++c) {
      if (knight[r] >> c & 1) answer.emplace_back(r - 1, c + 1);
    }
  }
  cout << answer.size() << '\n';
  for (const auto& [r, c] : answer) cout << r << ' ' << c << '\n';
}
