// Links each car to its four nearest neighbours. A car with none ahead leaves, and unlinking it
// can free only those neighbours. O(N M).
// verdict: AC
// score: 100
#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

// A car's number is its cell, r * m + c. The ways are numbered so that
// way ^ 1 is the opposite one.
// Ο αριθμός ενός αυτοκινήτου είναι το κελί του, r * m + c. Οι κατευθύνσεις
// αριθμούνται έτσι ώστε το way ^ 1 να είναι η αντίθετη.
enum Way { kNorth, kSouth, kWest, kEast };
constexpr int kNone = -1;
static int facing[2000 * 2000];
static int nearest[2000 * 2000][4];
static queue<int> free_cars;

// Puts the car at the end of a row's or a column's list.
// Βάζει το αυτοκίνητο στο τέλος της λίστας μιας γραμμής ή μιας στήλης.
static void append(int car, Way back, int& last) {
  nearest[car][back] = last;
  nearest[car][back ^ 1] = kNone;
  if (last != kNone) nearest[last][back ^ 1] = car;
  last = car;
}

// Each neighbour now sees what was on the far side of the car.
// Κάθε γείτονας βλέπει πια ό,τι ήταν στην άλλη πλευρά του αυτοκινήτου.
static void take_out(int car) {
  for (int way = 0; way < 4; ++way) {
    const int behind = nearest[car][way ^ 1];
    const int ahead = nearest[car][way];
    if (behind == kNone) continue;
    nearest[behind][way] = ahead;
    if (facing[behind] == way && ahead == kNone) free_cars.push(behind);
  }
}

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  const string letters = "NSWE";
  vector<int> cars;
  vector<int> last_in_row(n, kNone);
  vector<int> last_in_column(m, kNone);
  for (int cell = 0; cell < n * m; ++cell) {
    char letter;
    cin >> letter;
    if (letter == '.') continue;
    cars.push_back(cell);
    facing[cell] = static_cast<int>(letters.find(letter));
    append(cell, kWest, last_in_row[cell / m]);
    append(cell, kNorth, last_in_column[cell % m]);
  }

  for (const int car : cars) {
    if (nearest[car][facing[car]] == kNone) free_cars.push(car);
  }
  while (!free_cars.empty()) {
    const int car = free_cars.front();
    free_cars.pop();
    printf("(%d, %d)\n", car / m, car % m);
    take_out(car);
  }
}
