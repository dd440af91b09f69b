import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

/** Keeps only the moves, brings its own enum, and talks while it works. */
class TicTacToe {
  private record Vak(int rij, int kolom) {}

  private static final String KADER =
      """
      ╔═══╦═══╦═══╗
      ║ # ║ # ║ # ║
      ╠═══╬═══╬═══╣
      ║ # ║ # ║ # ║
      ╠═══╬═══╬═══╣
      ║ # ║ # ║ # ║
      ╚═══╩═══╩═══╝\
      """;

  private final List<Vak> zetten = new ArrayList<>();

  TicTacToePlayer getCell(int rij, int kolom) {
    int zet = zetten.indexOf(new Vak(rij, kolom));
    return zet < 0 ? null : TicTacToePlayer.values()[zet % 2];
  }

  TicTacToePlayer getCurrentTurn() {
    return TicTacToePlayer.values()[zetten.size() % 2];
  }

  TicTacToePlayer getWinner() {
    if (zetten.isEmpty()) {
      return null;
    }
    Vak vak = zetten.get(zetten.size() - 1);
    TicTacToePlayer speler = getCell(vak.rij(), vak.kolom());
    boolean wint =
        IntStream.rangeClosed(1, 3).allMatch(i -> getCell(vak.rij(), i) == speler)
            || IntStream.rangeClosed(1, 3).allMatch(i -> getCell(i, vak.kolom()) == speler)
            || IntStream.rangeClosed(1, 3).allMatch(i -> getCell(i, i) == speler)
            || IntStream.rangeClosed(1, 3).allMatch(i -> getCell(i, 4 - i) == speler);
    return wint ? speler : null;
  }

  boolean isEmpty(int rij, int kolom) {
    return getCell(rij, kolom) == null;
  }

  Boolean isFinished() {
    return zetten.size() == 9 || getWinner() != null;
  }

  boolean setCell(int rij, int kolom) {
    System.err.println("zet: { " + rij);
    return isEmpty(rij, kolom) && zetten.add(new Vak(rij, kolom));
  }

  @Override
  public String toString() {
    StringBuilder tekst = new StringBuilder(KADER);
    for (int i = 0; i < 9; i++) {
      TicTacToePlayer speler = getCell(i / 3 + 1, i % 3 + 1);
      tekst.setCharAt(tekst.indexOf("#"), speler == null ? ' ' : speler.name().charAt(0));
    }
    return tekst.toString();
  }

  public static void main(String... args) {
    TicTacToe spel = new TicTacToe();
    try (Scanner invoer = new Scanner(System.in).useDelimiter("[,\\s]+")) {
      System.out.println(spel);
      do {
        System.out.println(
            "De beurt is aan " + spel.getCurrentTurn() + ". Kies een vakje (rij,kolom).");
        spel.setCell(invoer.nextInt(), invoer.nextInt());
        System.out.println(spel);
      } while (!spel.isFinished());
    }
    TicTacToePlayer winnaar = spel.getWinner();
    System.out.println(winnaar == null ? "Gelijkspel!" : winnaar + " heeft gewonnen!");
  }
}

enum TicTacToePlayer {
  X,
  O
}
