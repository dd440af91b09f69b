//! Why a move, a size or a position was refused.

use noughts_game::{
    Cell, ParseCellError, ParsePositionError, PlayError, Rule, RulesError, UnreachableError,
};

use super::{Lang, Text, phrases, printable};
use crate::naming::{Misnamed, Naming};

impl Text {
    /// The cell that a player has typed. The error is a sentence that says what to type.
    pub fn read_cell(self, written: &str) -> Result<Cell, String> {
        self.naming.read(written, self.rules).map_err(|error| {
            let is_digit = Naming::Digits.on(self.rules).read(written, self.rules).is_ok();
            let refusal = self.cell_error(error);
            match error {
                Misnamed::Malformed(ParseCellError::OneNumber) if is_digit => {
                    self.lang.try_digits(refusal)
                }
                _ => refusal,
            }
        })
    }

    /// Ends a sentence with what to type.
    pub fn with_cell_advice(self, start: String) -> String {
        let (rows, columns) = (self.rules.rows(), self.rules.columns());
        let (first, last) =
            if self.naming == Naming::Letters { (rows - 1, 0) } else { (0, rows - 1) };
        let [first, last] = [(first, 0), (last, columns - 1)].map(|(row, column)| {
            self.rules.cell(row, column).map(|cell| self.cell(cell)).unwrap_or_default()
        });
        self.lang.cell_advice(start, self.cell_order(), first, last)
    }

    pub fn cell_error(self, error: Misnamed) -> String {
        use {Misnamed::Malformed, ParseCellError::*};
        self.with_cell_advice(match error {
            Malformed(OneNumber) => self.lang.one_number(),
            Malformed(TooManyNumbers) => self.lang.too_many_numbers(),
            Malformed(OffBoard) => self.lang.off_board(),
            Malformed(NotNumbers) if matches!(self.naming, Naming::Numbers(_)) => {
                self.lang.not_numbers()
            }
            Malformed(_) => self.lang.not_a_cell(),
            Misnamed::WhichEnd => self.lang.which_end(),
        })
    }

    pub fn play_error(self, error: PlayError, cell: Cell) -> String {
        match error {
            PlayError::Taken => self.lang.taken(self.cell(cell)),
            PlayError::GameOver => self.lang.game_over(),
            PlayError::OffBoard => self.cell_error(Misnamed::Malformed(ParseCellError::OffBoard)),
            _ => error.to_string(),
        }
    }

    pub fn position_error(self, error: ParsePositionError) -> String {
        use {ParsePositionError::*, UnreachableError::*};
        match error {
            UnknownCharacter('0') => self.lang.zero_for_o(),
            UnknownCharacter(character) => self.lang.unknown_character(printable(character)),
            UnevenRows => self.lang.uneven_rows(),
            Rules(error) => self.lang.rules_error(error),
            Unreachable(TooManyMarks(player)) => self.lang.too_many_marks(player),
            Unreachable(TwoWinners) if self.rules.rule() == Rule::Misere => self.lang.two_losers(),
            Unreachable(TwoWinners) => self.lang.two_winners(),
            Unreachable(PlayAfterWin(player)) => self.lang.play_after_win(player),
            Unreachable(OffBoard(_)) => self.lang.off_board() + ".",
            Unreachable(MarkedTwice(cell)) => self.lang.taken(self.cell(cell)),
            Unreachable(NeedsAges) => self.lang.needs_ages(),
            NoRows => self.lang.no_rows(),
            _ => error.to_string(),
        }
    }
}

impl Lang {
    pub fn rules_error(self, error: RulesError) -> String {
        match error {
            RulesError::LineLength { longest: 3 } => self.only_three_fit(),
            RulesError::LineLength { longest } => self.bad_line_length(longest),
            RulesError::Rule(Rule::Vanishing) => self.vanishing_needs_three(),
            RulesError::Rule(_) => self.misere_needs_a_small_board(),
            RulesError::Size => self.sides_out_of_range(),
            _ => error.to_string(),
        }
    }
}

phrases! {
    cell_advice(start, order, first, last) {
        en: "{start}; type a cell as {order}, from {first} to {last}.",
        nl: "{start}; typ een vakje als {order}, van {first} tot en met {last}.",
        nb: "{start}; skriv en rute som {order}, fra {first} til {last}.",
    }
    not_numbers() {
        en: "That is not two numbers",
        nl: "Dat zijn geen twee getallen",
        nb: "Det er ikke to tall",
    }
    not_a_cell() { en: "That is no cell", nl: "Dat is geen vakje", nb: "Det er ikke en rute" }
    which_end() {
        en: "With letters, two numbers could count rows from the top or from the bottom",
        nl: "Op een bord met letters zeggen twee getallen niet of je de rijen van boven of van onderen telt",
        nb: "På et brett med bokstaver viser ikke to tall om du teller radene ovenfra eller nedenfra",
    }
    try_digits(refusal) {
        en: "{refusal} With --coords digits, 1 to 9 name the cells.",
        nl: "{refusal} Met --coords digits heten de vakjes 1 tot en met 9.",
        nb: "{refusal} Med --coords digits heter rutene 1 til 9.",
    }
    one_number() {
        en: "That is only one number",
        nl: "Dat is maar één getal",
        nb: "Det er bare ett tall",
    }
    too_many_numbers() {
        en: "That is more than two numbers",
        nl: "Dat zijn meer dan twee getallen",
        nb: "Det er mer enn to tall",
    }
    off_board() {
        en: "That cell is off the board",
        nl: "Dat vakje ligt buiten het bord",
        nb: "Den ruten er utenfor brettet",
    }
    line_too_long() {
        en: "That line is too long (over 4 KiB)",
        nl: "Die regel is te lang (meer dan 4 KiB)",
        nb: "Den linjen er for lang (over 4 KiB)",
    }
    line_not_text() {
        en: "That line is not valid UTF-8 text",
        nl: "Die regel is geen geldige UTF-8-tekst",
        nb: "Den linjen er ikke gyldig UTF-8-tekst",
    }
    taken(cell) {
        en: "Cell {cell} is taken; choose an empty cell.",
        nl: "Vakje {cell} is al bezet; kies een leeg vakje.",
        nb: "Rute {cell} er opptatt; velg en ledig rute.",
    }
    game_over() {
        en: "The game is already over.",
        nl: "Het spel is al afgelopen.",
        nb: "Spillet er allerede over.",
    }
    bad_move(number, written, cause) {
        en: "Move {number} (\"{written}\"): {cause}",
        nl: "Zet {number} (\"{written}\"): {cause}",
        nb: "Trekk {number} (\"{written}\"): {cause}",
    }
    bad_size() {
        en: "A size is rows and columns, each from 3 to 20: 4x5, or 15 for a square.",
        nl: "Een formaat bestaat uit rijen en kolommen, elk van 3 tot en met 20: 4x5, of 15 voor een \
             vierkant.",
        nb: "Størrelsen oppgis som rader og kolonner, fra 3 til 20 av hver: 4x5, eller 15 for et kvadrat.",
    }
    sides_out_of_range() {
        en: "A board has 3 to 20 rows and 3 to 20 columns.",
        nl: "Een bord heeft 3 tot en met 20 rijen en 3 tot en met 20 kolommen.",
        nb: "Et brett har 3 til 20 rader og 3 til 20 kolonner.",
    }
    bad_line_length(longest) {
        en: "A winning line on this board is 3 to {longest} marks long.",
        nl: "Een winnende lijn is op dit bord 3 tot en met {longest} tekens lang.",
        nb: "En vinnerlinje på dette brettet er 3 til {longest} merker lang.",
    }
    only_three_fit() {
        en: "A winning line on a 3x3 board is 3 marks long.",
        nl: "Een winnende lijn is op een bord van 3x3 precies 3 tekens lang.",
        nb: "En vinnerlinje på et 3x3-brett er 3 merker lang.",
    }
    size_differs(actual, wanted) {
        en: "The position is {actual}, but the size is given as {wanted}.",
        nl: "De stelling is {actual}, maar als formaat is {wanted} opgegeven.",
        nb: "Stillingen er {actual}, men størrelsen er oppgitt som {wanted}.",
    }
    unknown_character(character) {
        en: "The position has the unknown character '{character}'; write X, O, a dot for an empty \
             cell, and / between rows.",
        nl: "De stelling bevat het onbekende teken '{character}'; schrijf X, O, een punt voor een \
             leeg vakje en / tussen de rijen.",
        nb: "Stillingen har det ukjente tegnet '{character}'; skriv X, O, punktum for en ledig \
             rute og / mellom radene.",
    }
    zero_for_o() {
        en: "The position has a zero (0); write the letter O.",
        nl: "De stelling bevat een nul (0); schrijf de letter O.",
        nb: "Stillingen har en null (0); skriv bokstaven O.",
    }
    ambiguous_position(one, other) {
        en: "The position could be {one} or {other}: its spaces or dashes may be empty cells, or \
             only stand between cells. Write a dot for each empty cell and no spaces, or give --size.",
        nl: "De stelling kan {one} of {other} zijn: de spaties of streepjes kunnen lege vakjes zijn, \
             of alleen tussen de vakjes staan. Schrijf een punt voor elk leeg vakje en geen spaties, \
             of geef --size op.",
        nb: "Stillingen kan være {one} eller {other}: mellomrommene eller strekene kan være ledige \
             ruter, eller bare stå mellom rutene. Skriv punktum for hver ledige rute og ingen \
             mellomrom, eller oppgi --size.",
    }
    position_too_long() {
        en: "The position is too long (over 64 KiB).",
        nl: "De stelling is te lang (meer dan 64 KiB).",
        nb: "Stillingen er for lang (over 64 KiB).",
    }
    uneven_rows() {
        en: "The position has uneven rows; every row needs the same number of cells.",
        nl: "De rijen van de stelling zijn niet even lang; elke rij moet evenveel vakjes hebben.",
        nb: "Radene i stillingen er ikke like lange; alle rader må ha like mange ruter.",
    }
    no_rows() {
        en: "A position is nine cells, or rows with / between them: XO./.X./..O",
        nl: "Een stelling bestaat uit negen vakjes, of uit rijen met / ertussen: XO./.X./..O",
        nb: "En stilling består av ni ruter, eller av rader med / imellom: XO./.X./..O",
    }
    too_many_marks(player) {
        en: "The position has too many marks of {player}; X moves first, then the players alternate.",
        nl: "De stelling heeft te veel tekens van {player}; X begint, en daarna spelen ze om de beurt.",
        nb: "Stillingen har for mange {player}-er; X begynner, og så spiller man annenhver gang.",
    }
    two_winners() {
        en: "The position has two winners: X and O both have a line.",
        nl: "De stelling heeft twee winnaars: X en O hebben allebei een lijn.",
        nb: "Stillingen har to vinnere: både X og O har en linje.",
    }
    two_losers() {
        en: "The position has two losers: X and O both have a line.",
        nl: "De stelling heeft twee verliezers: X en O hebben allebei een lijn.",
        nb: "Stillingen har to tapere: både X og O har en linje.",
    }
    needs_ages() {
        en: "With vanishing marks a board does not show which marks are oldest; give its moves instead (--moves).",
        nl: "Bij verdwijnende tekens zie je aan een bord niet welke het oudst zijn; geef de zetten op (--moves).",
        nb: "Når merkene forsvinner, viser ikke brettet hvilke som er eldst; oppgi trekkene i stedet (--moves).",
    }
    vanishing_needs_three() {
        en: "The rule vanishing is played on 3x3 only.",
        nl: "De regel vanishing kan alleen op 3x3.",
        nb: "Regelen vanishing kan bare brukes på 3x3.",
    }
    misere_needs_a_small_board() {
        en: "The rule misere is played on boards of up to 16 cells: 3x3, 3x4, 4x3, 3x5, 5x3 and 4x4.",
        nl: "De regel misere kan alleen op borden met hoogstens 16 vakjes: 3x3, 3x4, 4x3, 3x5, 5x3 en 4x4.",
        nb: "Regelen misere kan brukes på brett med opptil 16 ruter: 3x3, 3x4, 4x3, 3x5, 5x3 og 4x4.",
    }
    play_after_win(player) {
        en: "The position shows play after a win: the game ended when {player} made a line.",
        nl: "In de stelling is doorgespeeld nadat {player} een lijn had gemaakt.",
        nb: "I stillingen er det spilt videre etter at {player} hadde fått en linje.",
    }
}
