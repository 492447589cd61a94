#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char name[21];
  int numbers[5][5];
} Player;

int was_drawn(int *balls, int m, int number) {
  int i;
  for (i = 0; i < m; i++)
    if (balls[i] == number) return 1;
  return 0;
}

int main() {
  int n, m, i, r, c, total = 0;
  Player *players;
  int *balls;
  int winner[50] = {0};
  scanf("%d", &n);
  players = malloc(n * sizeof(Player));
  for (i = 0; i < n; i++) {
    scanf("%s", players[i].name);
    for (r = 0; r < 5; r++)
      for (c = 0; c < 5; c++) scanf("%d", &players[i].numbers[r][c]);
  }
  scanf("%d", &m);
  balls = malloc(m * sizeof(int));
  for (i = 0; i < m; i++) scanf("%d", &balls[i]);
  for (i = 0; i < n; i++) {
    int hits[12] = {0};
    for (r = 0; r < 5; r++)
      for (c = 0; c < 5; c++) {
        if (!was_drawn(balls, m, players[i].numbers[r][c])) continue;
        hits[r]++;
        hits[5 + c]++;
        if (r == c) hits[10]++;
        if (r + c == 4) hits[11]++;
      }
    for (r = 0; r < 12; r++)
      if (hits[r] == 5) winner[i] = 1;
    total += winner[i];
  }
  printf("%d\n", total);
  for (i = 0; i < n; i++)
    if (winner[i]) printf("%s\n", players[i].name);
  return 0;
}
