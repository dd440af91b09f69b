### The rules of thumb. The explanation of a loss on the 3×3 board ends with one of them.

remember = Onthoud: { $maxim }.
maxim-win = kijk eerst of je meteen kunt winnen
maxim-block = kun je niet meteen winnen, blokkeer dan waar de ander er twee op een rij heeft
maxim-fork = hoef je niets te blokkeren, maak dan als het kan een dubbele dreiging
maxim-corner = begint de ander in een hoek, neem dan het midden
maxim-edge = begint de ander in een zijvakje, neem dan het midden
maxim-centre = begint de ander in het midden, neem dan een hoek
maxim-opposite-corners = heb jij het midden en de ander twee hoeken tegenover elkaar, neem dan een zijvakje
maxim-forking-cell = geeft maar één vakje de ander een dubbele dreiging, neem het dan zelf
maxim-every-fork = geven meerdere vakjes de ander een dubbele dreiging, zoek dan de zet die ze allemaal voorkomt
maxim-threaten-first = kun je niet elke dubbele dreiging voorkomen, dreig dan zelf, vanuit het midden of anders een hoek, maar zo dat de ander met blokkeren geen dubbele dreiging maakt
maxim-quiet = weet je niets beters, neem dan het midden, en anders een hoek
