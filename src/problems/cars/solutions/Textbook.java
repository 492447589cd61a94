// The method of textbook.cpp.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Textbook {
  static final int NORTH = 0;
  static final int WEST = 2;
  static final int NONE = -1;

  // Four long arrays, as millions of short ones would each carry an object's header.
  static int[][] nearest;

  static int append(int car, int back, int last) {
    nearest[back][car] = last;
    nearest[back ^ 1][car] = NONE;
    if (last != NONE)
      nearest[back ^ 1][last] = car;
    return car;
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] sides = in.readLine().split(" ");
    int n = Integer.parseInt(sides[0]);
    int m = Integer.parseInt(sides[1]);
    nearest = new int[4][n * m];
    int[] facing = new int[n * m];
    int[] lastInColumn = new int[m];
    Arrays.fill(lastInColumn, NONE);
    for (int r = 0; r < n; r++) {
      String row = in.readLine().replace(" ", "");
      int lastInRow = NONE;
      for (int c = 0; c < m; c++) {
        int cell = r * m + c;
        facing[cell] = "NSWE".indexOf(row.charAt(c));
        if (facing[cell] == NONE)
          continue;
        lastInRow = append(cell, WEST, lastInRow);
        lastInColumn[c] = append(cell, NORTH, lastInColumn[c]);
      }
    }

    int[] queue = new int[n * m];
    int end = 0;
    for (int cell = 0; cell < n * m; cell++) {
      if (facing[cell] != NONE && nearest[facing[cell]][cell] == NONE)
        queue[end++] = cell;
    }
    StringBuilder order = new StringBuilder();
    for (int front = 0; front < end; front++) {
      int car = queue[front];
      order.append('(').append(car / m).append(", ").append(car % m).append(")\n");
      for (int way = 0; way < 4; way++) {
        int behind = nearest[way ^ 1][car];
        int ahead = nearest[way][car];
        if (behind == NONE)
          continue;
        nearest[way][behind] = ahead;
        if (facing[behind] == way && ahead == NONE)
          queue[end++] = behind;
      }
    }
    System.out.print(order);
  }
}
