#include <bits/stdc++.h>
using namespace std;

int card[50][5][5];
bool drawn[91];

bool full(int p, int r, int c, int dr, int dc) {
  for (int k = 0; k < 5; k++) {
    if (!drawn[card[p][r + k * dr][c + k * dc]]) return false;
  }
  return true;
}

int main() {
  int n, m;
  cin >> n;
  vector<string> names(n);
  for (int p = 0; p < n; p++) {
    cin >> names[p];
    for (int i = 0; i < 25; i++) cin >> card[p][i / 5][i % 5];
  }
  cin >> m;
  while (m > 0) {
    int ball;
    cin >> ball;
    drawn[ball] = true;
    m--;
  }
  vector<int> winners;
  for (int p = 0; p < n; p++) {
    int lines = 0;
    for (int i = 0; i < 5; i++) lines += full(p, i, 0, 0, 1) + full(p, 0, i, 1, 0);
    lines += full(p, 0, 0, 1, 1);
    lines += full(p, 0, 4, 1, -1);
    if (lines > 0) winners.push_back(p);
  }
  cout << winners.size() << "\n";
  for (int p : winners) cout << names[p] << "\n";
}
