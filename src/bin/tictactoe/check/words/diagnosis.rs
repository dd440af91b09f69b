//! The mistakes that the checker recognises, each as part of a sentence.

use noughts_app::text::phrases;

use super::Words;
use crate::check::cause::{Cause, Symptom};
use crate::check::grid::Line;

impl Words {
    pub fn symptom(self, symptom: Symptom) -> String {
        match symptom {
            Symptom::OutputEnds => self.output_ends(),
            Symptom::OutputAfterEnd => self.output_after_end(),
            Symptom::OnlySpacing => self.only_spacing(),
            Symptom::OnlyCase => self.only_case(),
            Symptom::QuestionMarks => self.question_marks(),
            Symptom::Mojibake => self.mojibake(),
            Symptom::OnlyPunctuation => self.only_punctuation(),
            Symptom::NewlineAfterBoard => self.blank_line(),
            Symptom::LinesJoined => self.lines_joined(),
            Symptom::NullInCells => self.null_shown(),
            Symptom::MarkTooFar => self.mark_too_far(),
            Symptom::MarkTooNear => self.mark_too_near(),
            Symptom::MoveIgnored => self.move_ignored(),
            Symptom::Transposed => self.transposed(),
            Symptom::TakenCellOverwritten => self.taken_overwritten(),
            Symptom::TakenCellCostsTurn => self.taken_costs_turn(),
            Symptom::NoBoardAfterTakenCell => self.taken_no_board(),
            Symptom::NoLastBoard => self.no_last_board(),
            Symptom::WrongTurn => self.wrong_turn(),
            Symptom::MissedWin => self.missed_win(),
            Symptom::WinCalledDraw => self.win_called_draw(),
            Symptom::WrongWinner => self.wrong_winner(),
            Symptom::MissedDraw => self.missed_draw(),
            Symptom::FalseWin => self.false_win(),
            Symptom::EarlyDraw => self.early_draw(),
        }
    }

    pub fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::Always(Symptom::QuestionMarks | Symptom::Mojibake) | Cause::NotUtf8 => {
                self.wrong_encoding()
            }
            Cause::Always(Symptom::NewlineAfterBoard) => self.newline_in_to_string(),
            Cause::Always(Symptom::LinesJoined) => self.print_for_println(),
            Cause::Always(Symptom::NullInCells) => self.null_in_cells(),
            Cause::Always(Symptom::MoveIgnored) => self.no_move_accepted(),
            Cause::Always(symptom) => self.symptom(symptom),
            Cause::WinsNeverNoticed(player, line) => {
                let wins = player.map_or_else(|| self.all_wins(), |player| self.wins_of(player));
                self.never_noticed(
                    line.map_or_else(|| wins.clone(), |line| self.wins_on(&wins, line)),
                )
            }
            Cause::NinthMoveWinIsDraw => self.ninth_move(),
            Cause::DoubleLineNeverNoticed => self.double_line(),
            Cause::Missing(member) => self.missing(member.declaration()),
            Cause::WrongType(member) => self.wrong_type(member.declaration()),
            Cause::NotPublic(member) => self.not_public(member.declaration()),
            Cause::SharedState => self.shared_state(),
            Cause::BoardNeverMade => self.board_never_made(),
            Cause::ChangesTheGame => self.changes_the_game(),
            Cause::Inverted => self.inverted(),
            Cause::StringsByIdentity => self.strings_by_identity(),
            Cause::TurnsEnforced => self.turns_enforced(),
            Cause::OffBoardNotRefused => self.off_board_not_refused(),
            Cause::OtherPlayerNotRefused => self.other_player_not_refused(),
            Cause::WinDoesNotFinish => self.win_does_not_finish(),
            Cause::LineWrapsRound => self.line_wraps_round(),
            Cause::FalseLine([a, b, c]) => self.false_line(a, b, c),
            Cause::QuestionMarksInSource => self.question_marks_in_source(),
            Cause::GarbledSource => self.garbled_source(),
            Cause::CannotStart => self.stops_at_once(),
            Cause::NextInt => self.next_int(),
            Cause::NotSplitAtComma => self.not_split(),
            Cause::CharacterAsNumber => self.character_as_number(),
            Cause::CellsFromZero => self.cells_from_zero(),
            Cause::OneSubtractedTwice => self.subtracted_twice(),
            Cause::OStarts => self.o_starts(),
            Cause::TurnNeverPasses => self.turn_never_passes(),
            Cause::RefusedMovesCounted => self.refusals_counted(),
            Cause::EmptyLineEndsSearch => self.empty_line_ends_search(),
            Cause::EqualsOnNull => self.equals_on_null(),
            Cause::AndForOr => self.and_for_or(),
            Cause::StopsAtTakenCell => self.taken_stops(),
            Cause::NewScannerEachMove => self.new_scanner(),
            Cause::ReadsOnlyFirstMove => self.only_first_move(),
        }
    }

    fn wins_on(self, wins: &str, line: Line) -> String {
        match line {
            Line::Row(0) => self.top_row(wins),
            Line::Row(1) => self.middle_row(wins),
            Line::Row(_) => self.bottom_row(wins),
            Line::Column(0) => self.left_column(wins),
            Line::Column(1) => self.middle_column(wins),
            Line::Column(_) => self.right_column(wins),
            Line::Falling => self.diagonal(wins, "1,1", "3,3"),
            Line::Rising => self.diagonal(wins, "1,3", "3,1"),
        }
    }
}

phrases! {
    for Words;

    output_ends() {
        en: "the output stops too soon",
        nl: "de uitvoer houdt te vroeg op",
        nb: "utskriften stopper for tidlig",
    }
    output_after_end() {
        en: "more is printed after the result",
        nl: "na de uitslag komt nog meer uitvoer",
        nb: "det skrives ut mer etter resultatet",
    }
    only_spacing() {
        en: "the line differs only in its spaces",
        nl: "alleen de spaties in de regel zijn anders",
        nb: "bare mellomrommene i linjen er annerledes",
    }
    only_case() {
        en: "the line differs only in its capital letters",
        nl: "alleen de hoofdletters in de regel zijn anders",
        nb: "bare bruken av store og små bokstaver i linjen er annerledes",
    }
    only_punctuation() {
        en: "the line differs only in its punctuation",
        nl: "alleen de leestekens in de regel zijn anders",
        nb: "bare tegnsettingen i linjen er annerledes",
    }
    blank_line() {
        en: "an empty line follows the board",
        nl: "na het bord komt een lege regel",
        nb: "det kommer en tom linje etter brettet",
    }
    lines_joined() {
        en: "two lines run together",
        nl: "twee regels staan aan elkaar",
        nb: "to linjer henger sammen",
    }
    null_shown() {
        en: "an empty cell shows null",
        nl: "in een leeg vakje staat null",
        nb: "det står null i en ledig rute",
    }
    mark_too_far() {
        en: "the mark lands one row too low and one column too far right",
        nl: "het teken komt één rij te laag en één kolom te ver naar rechts",
        nb: "merket havner én rad for lavt og én kolonne for langt til høyre",
    }
    mark_too_near() {
        en: "the mark lands one row too high and one column too far left",
        nl: "het teken komt één rij te hoog en één kolom te ver naar links",
        nb: "merket havner én rad for høyt og én kolonne for langt til venstre",
    }
    move_ignored() {
        en: "the move does not appear on the board",
        nl: "de zet verschijnt niet op het bord",
        nb: "trekket vises ikke på brettet",
    }
    question_marks() {
        en: "the box characters come out as ?",
        nl: "de kadertekens verschijnen als ?",
        nb: "rammetegnene vises som ?",
    }
    mojibake() {
        en: "the box characters are garbled",
        nl: "de kadertekens zijn verminkt",
        nb: "rammetegnene er forvansket",
    }
    not_utf8() {
        en: "the output is not UTF-8",
        nl: "de uitvoer is geen UTF-8",
        nb: "utskriften er ikke UTF-8",
    }
    wrong_encoding() {
        en: "the box characters are not written as UTF-8. In Java, compile with \
             \"javac -encoding UTF-8\" and run with \"java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8\". \
             If the source file itself shows other characters, paste them in again and save it as UTF-8",
        nl: "de kadertekens worden niet als UTF-8 geschreven. Compileer Java met \
             \"javac -encoding UTF-8\" en start met \"java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8\". \
             Staan er in het bronbestand zelf andere tekens, plak ze dan opnieuw en sla het op als UTF-8",
        nb: "rammetegnene skrives ikke som UTF-8. Kompiler Java med \"javac -encoding UTF-8\" og \
             kjør med \"java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8\". Hvis selve \
             kildefilen viser andre tegn, lim dem inn på nytt og lagre den som UTF-8",
    }
    new_scanner() {
        en: "a new Scanner is made for every move. That works at the keyboard, but with piped \
             input the first Scanner takes all the moves. Make one Scanner, before the loop, and \
             do not close it until the game is over",
        nl: "voor elke zet wordt een nieuwe Scanner gemaakt. Aan het toetsenbord werkt dat, maar \
             bij invoer via een pipe pakt de eerste Scanner alle zetten. Maak één Scanner, vóór \
             de lus, en sluit die pas na het spel",
        nb: "det lages en ny Scanner for hvert trekk. Det virker ved tastaturet, men når inndataene \
             kommer samlet, tar den første Scanneren alle trekkene. Lag én Scanner, før løkken, og \
             ikke lukk den før spillet er over",
    }
    only_first_move() {
        en: "the program never gets past the second prompt. If it makes a new reader for every \
             move, the first one takes all the input: make just one, before the loop",
        nl: "het programma komt nooit voorbij de tweede vraag. Als het voor elke zet een nieuwe \
             lezer maakt, pakt de eerste alle invoer: maak er één, vóór de lus",
        nb: "programmet kommer aldri forbi det andre spørsmålet. Hvis det lager en ny leser for \
             hvert trekk, tar den første alle inndataene: lag bare én, før løkken",
    }
    transposed() {
        en: "row and column are swapped",
        nl: "rij en kolom zijn verwisseld",
        nb: "rad og kolonne er byttet om",
    }
    taken_overwritten() {
        en: "a taken cell is overwritten",
        nl: "een bezet vakje wordt overschreven",
        nb: "en opptatt rute blir overskrevet",
    }
    taken_costs_turn() {
        en: "a taken cell costs the turn",
        nl: "wie een bezet vakje kiest, is zijn beurt kwijt",
        nb: "den som velger en opptatt rute, mister turen",
    }
    taken_no_board() {
        en: "the board is not printed again after a taken cell",
        nl: "na een bezet vakje wordt het bord niet opnieuw getoond",
        nb: "brettet skrives ikke ut på nytt etter en opptatt rute",
    }
    taken_stops() {
        en: "a taken cell stops the output, where the board and the same prompt should come again",
        nl: "na een bezet vakje stopt de uitvoer, terwijl het bord en dezelfde vraag moeten volgen",
        nb: "utskriften stopper etter en opptatt rute, men brettet og spørsmålet skal komme på nytt",
    }
    no_last_board() {
        en: "the board is not printed after the last move",
        nl: "na de laatste zet wordt het bord niet getoond",
        nb: "brettet skrives ikke ut etter siste trekk",
    }
    wrong_turn() {
        en: "the wrong player is asked to move",
        nl: "de verkeerde speler krijgt de beurt",
        nb: "feil spiller får turen",
    }
    missed_win() {
        en: "the win is missed, and the program asks for another move",
        nl: "de winst wordt niet opgemerkt, en het programma vraagt nog een zet",
        nb: "seieren blir ikke oppdaget, og programmet ber om enda et trekk",
    }
    win_called_draw() {
        en: "the win is missed, and called a draw",
        nl: "de winst wordt niet opgemerkt, en het programma meldt gelijkspel",
        nb: "seieren blir ikke oppdaget, og programmet melder uavgjort",
    }
    wrong_winner() {
        en: "the wrong player is named as the winner",
        nl: "de verkeerde speler wordt als winnaar genoemd",
        nb: "feil spiller blir utropt til vinner",
    }
    missed_draw() {
        en: "a full board is not noticed as a draw",
        nl: "een vol bord wordt niet als gelijkspel herkend",
        nb: "et fullt brett blir ikke oppfattet som uavgjort",
    }
    false_win() {
        en: "a win is announced, but nobody has a line",
        nl: "er wordt een winnaar gemeld, maar niemand heeft drie op een rij",
        nb: "det meldes om seier, men ingen har tre på rad",
    }
    early_draw() {
        en: "a draw is announced before the board is full",
        nl: "er wordt gelijkspel gemeld voordat het bord vol is",
        nb: "det meldes uavgjort før brettet er fullt",
    }
    ninth_move() {
        en: "a win on the ninth move is called a draw; look for a line before looking for a full board",
        nl: "winst met de negende zet telt als gelijkspel; zoek eerst een lijn, en kijk dan pas of \
             het bord vol is",
        nb: "seier i niende trekk regnes som uavgjort; se etter en linje før du sjekker om brettet \
             er fullt",
    }
    double_line() {
        en: "a move that completes two lines at once is never noticed as a win",
        nl: "een zet die twee lijnen tegelijk afmaakt, wordt nooit als winst herkend",
        nb: "et trekk som fullfører to linjer samtidig, blir aldri oppfattet som seier",
    }
    never_noticed(wins) {
        en: "{wins} are never noticed",
        nl: "{wins} wordt nooit opgemerkt",
        nb: "{wins} blir aldri oppdaget",
    }
    all_wins() { en: "wins", nl: "winst", nb: "seire" }
    wins_of(player) { en: "{player}'s wins", nl: "winst van {player}", nb: "seire for {player}" }
    top_row(wins) {
        en: "{wins} on the top row",
        nl: "{wins} in de bovenste rij",
        nb: "{wins} i øverste rad",
    }
    middle_row(wins) {
        en: "{wins} on the middle row",
        nl: "{wins} in de middelste rij",
        nb: "{wins} i midterste rad",
    }
    bottom_row(wins) {
        en: "{wins} on the bottom row",
        nl: "{wins} in de onderste rij",
        nb: "{wins} i nederste rad",
    }
    left_column(wins) {
        en: "{wins} on the left column",
        nl: "{wins} in de linkerkolom",
        nb: "{wins} i venstre kolonne",
    }
    middle_column(wins) {
        en: "{wins} on the middle column",
        nl: "{wins} in de middelste kolom",
        nb: "{wins} i midterste kolonne",
    }
    right_column(wins) {
        en: "{wins} on the right column",
        nl: "{wins} in de rechterkolom",
        nb: "{wins} i høyre kolonne",
    }
    diagonal(wins, from, to) {
        en: "{wins} on the diagonal from {from} to {to}",
        nl: "{wins} op de diagonaal van {from} naar {to}",
        nb: "{wins} på diagonalen fra {from} til {to}",
    }
}
