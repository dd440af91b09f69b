/** A right solution of the later Norwegian exercise. The tests put mistakes into it. */
public class TicTacToe {
  private final StringBuilder cells = new StringBuilder("         ");
  private char player;

  public TicTacToe() {
    player = 'x';
  }

  public char getCell(int x, int y) {
    return cells.charAt(x + 3 * y);
  }

  public boolean isOccupied(int x, int y) {
    return getCell(x, y) != ' ';
  }

  public boolean setCell(char mark, int x, int y) {
    if (isOccupied(x, y)) {
      return false;
    }
    cells.setCharAt(x + 3 * y, mark);
    return true;
  }

  public char getCurrentPlayer() {
    return player;
  }

  public void play(int x, int y) {
    if (setCell(player, x, y)) {
      player = player == 'o' ? 'x' : 'o';
    }
  }

  public boolean isWinner(char mark) {
    for (String line : "012 345 678 036 147 258 048 246".split(" ")) {
      if (line.chars().allMatch(place -> cells.charAt(place - '0') == mark)) {
        return true;
      }
    }
    return false;
  }

  public boolean hasWinner() {
    return isWinner('x') || isWinner('o');
  }

  public boolean isFinished() {
    return hasWinner() || cells.indexOf(" ") < 0;
  }
}
