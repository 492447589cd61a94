// Looks at every square, and at each of its eight leaps, at every second. O(T N^2).
// verdict: TLE
// score: 40
#include <cstring>
#include <iostream>
#include <vector>

using namespace std;

constexpr int kDown[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
constexpr int kRight[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

// The board starts at [2][2], so that no leap leaves the arrays.
// Η σκακιέρα αρχίζει από το [2][2], ώστε καμία κίνηση να μη βγαίνει
// έξω από τους πίνακες.
static int period[34][34];
static bool knight[34][34], before[34][34];

static bool can_land(int r, int c, int t) {
  if (t % period[r][c] != 0) return false;
  for (int i = 0; i < 8; ++i) {
    if (before[r + kDown[i]][c + kRight[i]]) return true;
  }
  return false;
}

int main() {
  int n, seconds, x, y;
  cin >> n >> seconds >> x >> y;
  for (int r = 2; r < n + 2; ++r) {
    for (int c = 2; c < n + 2; ++c) cin >> period[r][c];
  }

  knight[x + 1][y + 1] = true;
  for (int t = 1; t <= seconds; ++t) {
    // Second t depends only on second t - 1.
    // Το δευτερόλεπτο t εξαρτάται μόνο από το t - 1.
    memcpy(before, knight, sizeof knight);
    for (int r = 2; r < n + 2; ++r) {
      for (int c = 2; c < n + 2; ++c) knight[r][c] = can_land(r, c, t);
    }
  }

  vector<pair<int, int>> answer;
  for (int r = 2; r < n + 2; ++r) {
    for (int c = 2; c < n + 2; ++c) {
      if (knight[r][c]) answer.emplace_back(r - 1, c - 1);
    }
  }
  cout << answer.size() << '\n';
  for (const auto& [r, c] : answer) cout << r << ' ' << c << '\n';
}
