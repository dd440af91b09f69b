package objectstructures;

import java.util.Scanner;

/** A right console game on top of the class, in words of its own. */
public class Spill {
  private static int ask(String question) {
    System.out.print(question);
    return new Scanner(System.in).nextInt();
  }

  public static void main(String[] arguments) {
    TicTacToe game = new TicTacToe();
    String player = "X";
    while (game.hasWon() == null) {
      if (game.makePlacement(player, ask(player + ", kolonne: "), ask("Rad: "))) {
        player = game.changePlayer(player);
      }
      for (int row = 0; row < 9; row += 3) {
        System.out.println("[" + game.gridString.substring(row, row + 3) + "]");
      }
    }
    System.out.println(game.hasWon().equals("draw") ? "Uavgjort" : game.hasWon() + " vant");
  }
}
