package spel;

/** Every method leans on another, and the turn stays with whoever ended the game. */
public final class TicTacToe {
  private final Bord bord = new Bord();
  private TicTacToePlayer beurt = TicTacToePlayer.X;

  public TicTacToePlayer getCell(int rij, int kolom) {
    return bord.lees(rij, kolom);
  }

  public TicTacToePlayer getCurrentTurn() {
    return beurt;
  }

  public TicTacToePlayer getWinner() {
    for (int i = 1; i <= 3; i++) {
      if (lijn(i, 1, 0, 1)) {
        return getCell(i, 1);
      } else if (lijn(1, i, 1, 0)) {
        return getCell(1, i);
      }
    }
    return lijn(1, 1, 1, 1) || lijn(1, 3, 1, -1) ? getCell(2, 2) : null;
  }

  private boolean lijn(int rij, int kolom, int omlaag, int opzij) {
    return !isEmpty(rij, kolom)
        && getCell(rij, kolom) == getCell(rij + omlaag, kolom + opzij)
        && getCell(rij, kolom) == getCell(rij + 2 * omlaag, kolom + 2 * opzij);
  }

  public boolean isEmpty(int rij, int kolom) {
    return getCell(rij, kolom) == null;
  }

  public boolean isFinished() {
    return getWinner() != null || bord.isVol();
  }

  public boolean setCell(int rij, int kolom) {
    if (isFinished() || !isEmpty(rij, kolom)) {
      return false;
    }
    bord.schrijf(rij, kolom, getCurrentTurn());
    if (!isFinished()) {
      beurt = TicTacToePlayer.values()[1 - beurt.ordinal()];
    }
    return true;
  }

  @Override
  public String toString() {
    Object[] tekens = new Object[9];
    for (int i = 0; i < 9; i++) {
      tekens[i] = isEmpty(i / 3 + 1, i % 3 + 1) ? " " : getCell(i / 3 + 1, i % 3 + 1);
    }
    String rij = "║ %s ║ %s ║ %s ║\r\n";
    String rijen = String.join("╠═══╬═══╬═══╣%n", rij, rij, rij);
    return String.format("╔═══╦═══╦═══╗%n" + rijen + "╚═══╩═══╩═══╝", tekens);
  }

  public static void main(String[] args) {
    System.out.println("Mijn eigen test: " + new TicTacToe().isEmpty(1, 1));
  }
}
