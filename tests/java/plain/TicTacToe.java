import java.util.Scanner;

/** A right solution of the Dutch exercise. The tests put mistakes into it. */
public class TicTacToe {
  private TicTacToePlayer[][] board;
  private TicTacToePlayer turn;
  private int moves;

  public TicTacToe() {
    board = new TicTacToePlayer[3][3];
    turn = TicTacToePlayer.X;
  }

  public TicTacToePlayer getCell(int row, int column) {
    return board[row - 1][column - 1];
  }

  public TicTacToePlayer getCurrentTurn() {
    return turn;
  }

  public TicTacToePlayer getWinner() {
    int[][] lines = {
      {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };
    for (int[] line : lines) {
      TicTacToePlayer first = at(line[0]);
      if (first != null && first == at(line[1]) && first == at(line[2])) {
        return first;
      }
    }
    return null;
  }

  private TicTacToePlayer at(int place) {
    return board[place / 3][place % 3];
  }

  public boolean isEmpty(int row, int column) {
    return board[row - 1][column - 1] == null;
  }

  public boolean isFinished() {
    return getWinner() != null || moves == 9;
  }

  public boolean setCell(int row, int column) {
    if (board[row - 1][column - 1] != null) {
      return false;
    }
    board[row - 1][column - 1] = turn;
    moves++;
    turn = turn == TicTacToePlayer.X ? TicTacToePlayer.O : TicTacToePlayer.X;
    return true;
  }

  @Override
  public String toString() {
    String text = "╔═══╦═══╦═══╗\n";
    for (int place = 0; place < 9; place++) {
      text += "║ " + (at(place) == null ? " " : at(place)) + " ";
      if (place % 3 == 2) {
        text += place < 8 ? "║\n╠═══╬═══╬═══╣\n" : "║\n";
      }
    }
    return text + "╚═══╩═══╩═══╝";
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    TicTacToe game = new TicTacToe();
    System.out.println(game);
    while (!game.isFinished()) {
      String player = game.getCurrentTurn().toString();
      System.out.println("De beurt is aan " + player + ". Kies een vakje (rij,kolom).");
      String[] parts = input.nextLine().split(",");
      game.setCell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
      System.out.println(game.toString());
    }
    if (game.getWinner() == null) {
      System.out.println("Gelijkspel!");
    } else {
      System.out.println(game.getWinner() + " heeft gewonnen!");
    }
  }
}
