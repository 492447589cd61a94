#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK 1000
int n, T;
int period[30][30];
unsigned open_at[BLOCK][30];
unsigned now[34], next[34];

unsigned leaps(int r) {
  unsigned near = now[r - 1] | now[r + 1], far = now[r - 2] | now[r + 2];
  return near << 2 | near >> 2 | far << 1 | far >> 1;
}

void sieve(int first) {
  memset(open_at, 0, sizeof open_at);
  for (int r = 0; r < n; r++) {
    unsigned always = 0;
    for (int c = 0; c < n; c++) {
      int k = period[r][c];
      if (k == 1) always |= 1u << c;
      else
        for (int t = (k - first % k) % k; t < BLOCK; t += k) open_at[t][r] |= 1u << c;
    }
    for (int t = 0; t < BLOCK; t++) open_at[t][r] |= always;
  }
}

int main(void) {
  int x, y;
  int count = 0;
  scanf("%d %d %d %d", &n, &T, &x, &y);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) scanf("%d", &period[r][c]);
  now[x + 1] = 1u << (y - 1);
  for (int t = 0; t < T; t++) {
    if (t % BLOCK == 0) sieve(t + 1);
    for (int r = 0; r < n; r++) next[r + 2] = leaps(r + 2) & open_at[t % BLOCK][r];
    memcpy(now, next, sizeof now);
  }
  for (int r = 0; r < n; r++) count += __builtin_popcount(now[r + 2]);
  printf("%d\n", count);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (now[r + 2] >> c & 1) printf("%d %d\n", r + 1, c + 1);
  return 0;
}
