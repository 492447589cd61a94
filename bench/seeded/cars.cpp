#include <bits/stdc++.h>
using namespace std;

const string ways = "NSWE";
int n, m;
char lot[2000][2000];
int nearest[4000000][4];

int way_of(int car) { return ways.find(lot[car / m][car % m]); }

int main() {
  ios::sync_with_stdio(false);
  cin >> n >> m;
  vector<int> above(m, -1), cars;
  for (int r = 0; r < n; r++) {
    int left = -1;
    for (int c = 0; c < m; c++) {
      cin >> lot[r][c];
      if (lot[r][c] == '.') continue;
      int car = r * m + c;
      nearest[car][0] = above[c], nearest[car][2] = left;
      nearest[car][1] = nearest[car][3] = -1;
      if (above[c] >= 0) nearest[above[c]][1] = car;
      if (left >= 0) nearest[left][3] = car;
      above[c] = left = car;
      cars.push_back(car);
    }
  }
  queue<int> ready;
  for (int car : cars)
    if (nearest[car][way_of(car)] < 0) ready.push(car);
  while (!ready.empty()) {
    int car = ready.front();
    ready.pop();
    cout << "(" << car / m << ", " << car % m << ")" << "\n";
    for (int way = 0; way < 4; way++) {
      int other = nearest[car][way ^ 1];
      if (other < 0) continue;
      nearest[other][way] = nearest[car][way];
      if (way_of(other) == way && nearest[other][way] < 0) ready.push(other);
    }
  }
}
