// Checks the twelve lines of each card against the set of drawn balls. O(n + m).
// verdict: AC
// score: 50
#include <iostream>
#include <string>
#include <vector>

using namespace std;

struct Player {
  string name;
  int card[5][5];
};

// The number 90 needs a place too.
// Χρειάζεται θέση και για τον αριθμό 90.
static bool drawn[91];

// The five cells from (r, c), in steps of (down, right).
// Τα πέντε κελιά από το (r, c), με βήμα (down, right).
static bool is_full(const Player& p, int r, int c, int down, int right) {
  for (int i = 0; i < 5; ++i) {
    if (!drawn[p.card[r + i * down][c + i * right]]) return false;
  }
  return true;
}

static bool has_bingo(const Player& p) {
  for (int i = 0; i < 5; ++i) {
    if (is_full(p, i, 0, 0, 1) || is_full(p, 0, i, 1, 0)) return true;
  }
  return is_full(p, 0, 0, 1, 1) || is_full(p, 0, 4, 1, -1);
}

int main() {
  int n, m;
  cin >> n;
  vector<Player> players(n);
  for (Player& p : players) {
    cin >> p.name;
    for (int i = 0; i < 25; ++i) cin >> p.card[i / 5][i % 5];
  }
  cin >> m;
  for (int i = 0; i < m; ++i) {
    int ball;
    cin >> ball;
    drawn[ball] = true;
  }

  // The count is printed first, so the names have to wait.
  // Το πλήθος τυπώνεται πρώτο, άρα τα ονόματα πρέπει να περιμένουν.
  vector<string> winners;
  for (const Player& p : players) {
    if (has_bingo(p)) winners.push_back(p.name);
  }
  cout << winners.size() << '\n';
  for (const string& name : winners) cout << name << '\n';
}
