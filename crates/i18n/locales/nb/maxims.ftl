### The rules of thumb. The explanation of a loss on the 3×3 board ends with one of them.

remember = Husk: { $maxim }.
maxim-win = se først om du kan vinne med en gang
maxim-block = kan du ikke vinne med en gang, så blokker der den andre har to på rad
maxim-fork = har du ingenting å blokkere, så lag en dobbelttrussel hvis du kan
maxim-corner = åpner den andre i et hjørne, så ta midten
maxim-edge = åpner den andre i en siderute, så ta midten
maxim-centre = åpner den andre i midten, så ta et hjørne
maxim-opposite-corners = har du midten og den andre to motsatte hjørner, så ta en siderute
maxim-forking-cell = hvis bare én rute gir den andre en dobbelttrussel, så ta den selv
maxim-every-fork = hvis flere ruter gir den andre en dobbelttrussel, så finn trekket som stopper alle sammen
maxim-threaten-first = kan du ikke hindre alle dobbelttrusler, så lag en trussel selv, helst fra midten, ellers fra et hjørne, men pass på at den andre ikke får en dobbelttrussel ved å blokkere
maxim-quiet = finner du ikke noe bedre, så ta helst midten, ellers et hjørne
