// The method of textbook.cpp.
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Textbook {
  static final int BLOCK = 1000;

  static void leap(int[] from, int[] open, int[] to) {
    for (int r = 2; r < 32; r++) {
      int one = from[r - 1] | from[r + 1];
      int two = from[r - 2] | from[r + 2];
      to[r] = (one << 2 | one >>> 2 | two << 1 | two >>> 1) & open[r];
    }
  }

  // The table is used again for each block: the collector's garbage would count as memory.
  static void sieve(Map<Integer, int[]> squaresWithPeriod, int first, int[][] open) {
    for (int[] rows : open) Arrays.fill(rows, 0);
    for (Map.Entry<Integer, int[]> group : squaresWithPeriod.entrySet()) {
      int k = group.getKey();
      int[] squares = group.getValue();
      for (int i = (k - first % k) % k; i < BLOCK; i += k) {
        for (int r = 2; r < 32; r++) open[i][r] |= squares[r];
      }
    }
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int seconds = in.nextInt();
    int[] knight = new int[34];
    knight[in.nextInt() + 1] = 1 << (in.nextInt() - 1);
    Map<Integer, int[]> squaresWithPeriod = new HashMap<>();
    for (int r = 2; r < n + 2; r++) {
      for (int c = 0; c < n; c++) {
        squaresWithPeriod.computeIfAbsent(in.nextInt(), k -> new int[34])[r] |= 1 << c;
      }
    }

    int[][] open = new int[BLOCK][34];
    int[] before = new int[34];
    for (int done = 0; done < seconds; done++) {
      if (done % BLOCK == 0)
        sieve(squaresWithPeriod, done + 1, open);
      System.arraycopy(knight, 0, before, 0, 34);
      leap(before, open[done % BLOCK], knight);
    }

    StringBuilder squares = new StringBuilder();
    int count = 0;
    for (int r = 2; r < n + 2; r++) {
      count += Integer.bitCount(knight[r]);
      for (int c = 0; c < n; c++) {
        if ((knight[r] >> c & 1) != 0)
          squares.append(r - 1).append(' ').append(c + 1).append('\n');
      }
    }
    System.out.println(count);
    System.out.print(squares);
  }
}
