// The method of textbook.cpp, with a card as 25 numbers in a row.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Textbook {
  static boolean[] drawn = new boolean[91];

  static boolean isFull(int[] card, int first, int step) {
    for (int i = 0; i < 5; i++) {
      if (!drawn[card[first + i * step]])
        return false;
    }
    return true;
  }

  static boolean hasBingo(int[] card) {
    for (int i = 0; i < 5; i++) {
      if (isFull(card, 5 * i, 1) || isFull(card, i, 5))
        return true;
    }
    return isFull(card, 0, 6) || isFull(card, 4, 4);
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    String[] names = new String[in.nextInt()];
    int[][] cards = new int[names.length][25];
    for (int player = 0; player < names.length; player++) {
      names[player] = in.next();
      for (int cell = 0; cell < 25; cell++) cards[player][cell] = in.nextInt();
    }
    for (int balls = in.nextInt(); balls > 0; balls--) drawn[in.nextInt()] = true;

    List<String> winners = new ArrayList<>();
    for (int player = 0; player < names.length; player++) {
      if (hasBingo(cards[player]))
        winners.add(names[player]);
    }
    System.out.println(winners.size());
    winners.forEach(System.out::println);
  }
}
