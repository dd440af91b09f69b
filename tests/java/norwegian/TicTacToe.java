package objectstructures;

/** A right solution of the Norwegian exercise. The tests put mistakes into it. */
public class TicTacToe {
  public String gridString = "         ";

  public int getStringIndexForCoordinates(int x, int y) {
    return x + 3 * y;
  }

  public boolean makePlacement(String player, int x, int y) {
    if (x < 0 || x > 2 || y < 0 || y > 2) {
      return false;
    }
    int index = getStringIndexForCoordinates(x, y);
    boolean isPlayer = player.equals("X") || player.equals("O");
    if (!isPlayer || gridString.charAt(index) != ' ') {
      return false;
    }
    gridString = gridString.substring(0, index) + player + gridString.substring(index + 1);
    return true;
  }

  public String hasWon() {
    for (String line : "012 345 678 036 147 258 048 246".split(" ")) {
      String marks = "";
      for (char place : line.toCharArray()) {
        marks += gridString.charAt(place - '0');
      }
      if (marks.equals("XXX") || marks.equals("OOO")) {
        return marks.substring(2);
      }
    }
    return gridString.contains(" ") ? null : "draw";
  }

  public String changePlayer(String player) {
    return player.equals("X") ? "O" : "X";
  }
}
