package spel;

import java.util.HashMap;
import java.util.Map;

class Bord {
  private final Map<String, TicTacToePlayer> vakjes = new HashMap<>();

  TicTacToePlayer lees(int rij, int kolom) {
    if (rij < 1 || rij > 3 || kolom < 1 || kolom > 3) {
      throw new IllegalArgumentException("buiten het bord");
    }
    return vakjes.get(rij + "," + kolom);
  }

  void schrijf(int rij, int kolom, TicTacToePlayer speler) {
    vakjes.put(rij + "," + kolom, speler);
  }

  boolean isVol() {
    return vakjes.size() == 9;
  }
}
