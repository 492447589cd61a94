import java.io.*;
import java.util.*;

public class Main {
  static int n, m;
  static int[] way;
  static int[][] near;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] first = in.readLine().split(" ");
    n = Integer.parseInt(first[0]);
    m = Integer.parseInt(first[1]);
    way = new int[n * m];
    near = new int[4][n * m];
    for (int[] links : near) Arrays.fill(links, -1);
    int[] above = new int[m];
    Arrays.fill(above, -1);
    for (int r = 0; r < n; r++) {
      String row = in.readLine();
      for (int c = 0, left = -1; c < m; c++) {
        int car = r * m + c;
        way[car] = "NSWE".indexOf(row.charAt(2 * c));
        if (way[car] < 0) continue;
        near[0][car] = above[c];
        near[2][car] = left;
        if (above[c] >= 0) near[1][above[c]] = car;
        if (left >= 0) near[3][left] = car;
        above[c] = left = car;
      }
    }
    ArrayDeque<Integer> ready = new ArrayDeque<>();
    for (int car = 0; car < n * m; car++)
      if (way[car] >= 0 && near[way[car]][car] < 0) ready.add(car);
    StringBuilder out = new StringBuilder();
    while (!ready.isEmpty()) {
      int car = ready.poll();
      out.append('(').append(car / m).append(", ").append(car % m).append(")\n");
      for (int w = 0; w < 4; w++) {
        int other = near[w ^ 1][car];
        if (other < 0) continue;
        near[w][other] = near[w][car];
        if (way[other] == w && near[w][other] < 0) ready.add(other);
      }
    }
    System.out.print(out);
  }
}
