package spel;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** The console game, in a class of its own, with a static game and a pause. */
public class Start {
  private static final BufferedReader INVOER = new BufferedReader(new InputStreamReader(System.in));
  private static final TicTacToe SPEL = new TicTacToe();

  public static void main(String[] args) throws IOException, InterruptedException {
    while (true) {
      System.out.println(SPEL);
      if (SPEL.isFinished()) {
        TicTacToePlayer winnaar = SPEL.getWinner();
        System.out.print(winnaar == null ? "Gelijkspel!" : winnaar + " heeft gewonnen!");
        System.exit(0);
      }
      System.out.printf("De beurt is aan %s. Kies een vakje (rij,kolom).%n", SPEL.getCurrentTurn());
      String zet = INVOER.readLine();
      SPEL.setCell(zet.charAt(0) - '0', zet.charAt(2) - '0');
      Thread.sleep(100);
    }
  }
}
