#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
typedef vector<unsigned> Rows;

struct Game {
  int n, T;
  map<int, Rows> by_period;
};

void step(Rows& now, const unsigned* open, int n) {
  unsigned before[34] = {};
  copy(now.begin(), now.end(), before + 2);
  for (int r = 0; r < n; r++) {
    unsigned one = before[r + 1] | before[r + 3], two = before[r] | before[r + 4];
    now[r] = (one << 2 | one >> 2 | two << 1 | two >> 1) & open[r];
  }
}

int main() {
  Game game;
  int x, y;
  cin >> game.n >> game.T >> x >> y;
  int n = game.n;
  for (int i = 0; i < n * n; i++) {
    int k;
    cin >> k;
    game.by_period[k].resize(n);
    game.by_period[k][i / n] |= 1u << i % n;
  }
  Rows now(n);
  now[x - 1] = 1u << (y - 1);
  const int chunk = 2048;
  for (int start = 1; start <= game.T; start += chunk) {
    Rows open(chunk * n);
    for (auto& [k, rows] : game.by_period)
      for (long long t = (start + k - 1LL) / k * k; t < start + chunk; t += k)
        for (int r = 0; r < n; r++) open[(t - start) * n + r] |= rows[r];
    for (int t = 0; t < chunk && start + t <= game.T; t++) step(now, &open[t * n], n);
  }
  vector<pair<int, int>> squares;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if ((now[r] >> c & 1) == 1) squares.push_back({r + 1, c + 1});
  cout << squares.size() << endl;
  for (auto [r, c] : squares) cout << r << " " << c << endl;
}
