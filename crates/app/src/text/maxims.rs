//! The rule to remember, with which a lesson on the classic board ends.

use super::{Lang, phrases};
use noughts_game::coach::maxim::Maxim;

impl Lang {
    pub fn maxim(self, maxim: Maxim) -> String {
        self.remember(match maxim {
            Maxim::Win => self.maxim_win(),
            Maxim::Block => self.maxim_block(),
            Maxim::Fork => self.maxim_fork(),
            Maxim::CentreAgainstCorner => self.maxim_corner(),
            Maxim::CentreAgainstEdge => self.maxim_edge(),
            Maxim::CornerAgainstCentre => self.maxim_centre(),
            Maxim::EdgeAgainstOppositeCorners => self.maxim_opposite_corners(),
            Maxim::TakeTheForkingCell => self.maxim_forking_cell(),
            Maxim::SpoilEveryFork => self.maxim_every_fork(),
            Maxim::ThreatenFirst => self.maxim_threaten_first(),
            Maxim::CentreThenCorner => self.maxim_quiet(),
        })
    }
}

phrases! {
    remember(maxim) { en: "Remember: {maxim}.", nl: "Onthoud: {maxim}.", nb: "Husk: {maxim}." }
    maxim_win() {
        en: "first look whether you can win at once",
        nl: "kijk eerst of je meteen kunt winnen",
        nb: "se først om du kan vinne med en gang",
    }
    maxim_block() {
        en: "if you cannot win at once, block the other player's two in a line",
        nl: "kun je niet meteen winnen, blokkeer dan waar de ander er twee op een rij heeft",
        nb: "kan du ikke vinne med en gang, så blokker der den andre har to på rad",
    }
    maxim_fork() {
        en: "with nothing to block, make two threats at once if you can",
        nl: "hoef je niets te blokkeren, maak dan als het kan een dubbele dreiging",
        nb: "har du ingenting å blokkere, så lag en dobbelttrussel hvis du kan",
    }
    maxim_corner() {
        en: "answer an opening in a corner with the centre",
        nl: "begint de ander in een hoek, neem dan het midden",
        nb: "åpner den andre i et hjørne, så ta midten",
    }
    maxim_edge() {
        en: "answer an opening on an edge with the centre",
        nl: "begint de ander in een zijvakje, neem dan het midden",
        nb: "åpner den andre i en siderute, så ta midten",
    }
    maxim_centre() {
        en: "answer an opening in the centre with a corner",
        nl: "begint de ander in het midden, neem dan een hoek",
        nb: "åpner den andre i midten, så ta et hjørne",
    }
    maxim_opposite_corners() {
        en: "with the centre against two opposite corners, take an edge",
        nl: "heb jij het midden en de ander twee hoeken tegenover elkaar, neem dan een zijvakje",
        nb: "har du midten og den andre to motsatte hjørner, så ta en siderute",
    }
    maxim_forking_cell() {
        en: "if just one cell would give the other player two threats at once, take it yourself",
        nl: "geeft maar één vakje de ander een dubbele dreiging, neem het dan zelf",
        nb: "hvis bare én rute gir den andre en dobbelttrussel, så ta den selv",
    }
    maxim_every_fork() {
        en: "if several cells would give the other player two threats at once, find the move that spoils them all",
        nl: "geven meerdere vakjes de ander een dubbele dreiging, zoek dan de zet die ze allemaal voorkomt",
        nb: "hvis flere ruter gir den andre en dobbelttrussel, så finn trekket som stopper alle sammen",
    }
    maxim_threaten_first() {
        en: "if no move spoils every double threat, threaten first, from the centre or else a corner, \
             so that the block makes no double threat",
        nl: "kun je niet elke dubbele dreiging voorkomen, dreig dan zelf, vanuit het midden of anders \
             een hoek, maar zo dat de ander met blokkeren geen dubbele dreiging maakt",
        nb: "kan du ikke hindre alle dobbelttrusler, så lag en trussel selv, helst fra midten, ellers fra \
             et hjørne, men pass på at den andre ikke får en dobbelttrussel ved å blokkere",
    }
    maxim_quiet() {
        en: "when nothing else helps, take the centre, or else a corner",
        nl: "weet je niets beters, neem dan het midden, en anders een hoek",
        nb: "finner du ikke noe bedre, så ta helst midten, ellers et hjørne",
    }
}
