// Sweeps the lot for free cars until none is left. A long chain needs a sweep for each car.
// verdict: TLE
// score: 70
#include <cstdio>
#include <iostream>

using namespace std;

static int n, m;
static char lot[2000][2000];

static bool is_free(int r, int c) {
  const char way = lot[r][c];
  const int down = (way == 'S') - (way == 'N');
  const int right = (way == 'E') - (way == 'W');
  while (true) {
    r += down;
    c += right;
    if (r < 0 || r >= n || c < 0 || c >= m) return true;
    if (lot[r][c] != '.') return false;
  }
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; ++r) {
    // >> skips spaces, so it reads rows with or without them.
    // Το >> προσπερνά τα κενά, άρα διαβάζει γραμμές με ή χωρίς αυτά.
    for (int c = 0; c < m; ++c) cin >> lot[r][c];
  }

  // A sweep that pushes no car has found the lot empty.
  // Αν ένα πέρασμα δεν σπρώξει κανένα αυτοκίνητο, ο χώρος άδειασε.
  for (bool has_pushed = true; has_pushed;) {
    has_pushed = false;
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < m; ++c) {
        if (lot[r][c] == '.' || !is_free(r, c)) continue;
        printf("(%d, %d)\n", r, c);
        lot[r][c] = '.';
        has_pushed = true;
      }
    }
  }
}
