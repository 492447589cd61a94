import java.util.*;

public class Main {
  static int[][][] card = new int[50][5][5];
  static boolean[] drawn = new boolean[91];

  static boolean full(int p, int r, int c, int dr, int dc, int left) {
    if (left == 0) return true;
    return drawn[card[p][r][c]] && full(p, r + dr, c + dc, dr, dc, left - 1);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    String[] names = new String[n];
    for (int p = 0; p < n; p++) {
      names[p] = in.next();
      for (int i = 0; i < 25; i++) card[p][i / 5][i % 5] = in.nextInt();
    }
    int m = in.nextInt();
    for (int i = 0; i < m; i++) drawn[in.nextInt()] = true;
    List<String> winners = new ArrayList<>();
    for (int p = 0; p < n; p++) {
      boolean won = full(p, 0, 0, 1, 1, 5) || full(p, 0, 4, 1, -1, 5);
      int i = 0;
      while (i < 5) {
        won |= full(p, i, 0, 0, 1, 5) || full(p, 0, i, 1, 0, 5);
        i++;
      }
      if (won) winners.add(names[p]);
    }
    System.out.println(winners.size());
    for (String name : winners) System.out.println(name);
  }
}
