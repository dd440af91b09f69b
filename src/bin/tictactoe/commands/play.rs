//! `tictactoe` without a subcommand plays a game, in the console or full-screen.

use std::path::PathBuf;

use clap::Args;
use noughts_app::session::Session;
use noughts_formats::seat::{Seat, SeatedGame, Seats};

use crate::display::DisplayOptions;
use crate::error::CliError;
use crate::files::Saver;
use crate::options::parsers::SeatParser;
use crate::options::{START_OPTION_IDS, StartArgs, ThinkArgs, unsupported_rule_message};
use crate::output::print_stderr;
use crate::{console, files, tui};

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    /// Play full-screen, with the mouse or the arrow keys
    #[arg(long)]
    tui: bool,
    /// Who plays X: human, a level from 1 (weakest) to 10, or easy, medium, hard or best, which are 1, 4, 7 and 10 [default: human]
    #[arg(short, value_name = "LEVEL", value_parser = SeatParser, hide_possible_values = true)]
    x: Option<Seat>,
    /// Who plays O, likewise [default: human]
    #[arg(short, value_name = "LEVEL", value_parser = SeatParser, hide_possible_values = true)]
    o: Option<Seat>,
    #[command(flatten)]
    start: StartArgs,
    /// Continue a game, from a link or a file: ours, .psq, .sgf or PlayOK's
    #[arg(long, value_name = "FILE", conflicts_with_all = START_OPTION_IDS)]
    load: Option<PathBuf>,
    /// Continue the last game played on a terminal
    #[arg(long, conflicts_with = "load", conflicts_with_all = START_OPTION_IDS)]
    resume: bool,
    /// Make the computer's choices repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    think: ThinkArgs,
}

pub fn run(args: &PlayArgs, display: DisplayOptions) -> Result<(), CliError> {
    let board = args.start.board;
    let lang = display.locale.lang;
    let SeatedGame { game, seats } = match &args.load {
        Some(path) => {
            let file = board.load_under_any_rule(path, lang)?;
            match unsupported_rule_message(&file, lang) {
                None => file.seated,
                Some(message) if args.x.is_some() || args.o.is_some() => {
                    return Err(CliError::Failed(message));
                }
                Some(message) => {
                    print_stderr(message);
                    return Ok(console::replay(&file.seated.game, display)?);
                }
            }
        }
        None if args.resume => board.require_matching_rules(
            files::resume().map_err(CliError::from_file_error(lang))?,
            lang,
        )?,
        None => args.start.game(None, display.locale)?.into(),
    };
    let seats = Seats { x: args.x.unwrap_or(seats.x), o: args.o.unwrap_or(seats.o) };
    let seed = args.seed.unwrap_or_else(rand::random);
    let session = Session::new(SeatedGame { game, seats }, seed, args.think.time());
    let saver = args.load.as_deref().map(Saver::after_loading).unwrap_or_default();
    if args.tui {
        tui::play(session, saver, display)
    } else {
        console::play(session, saver, display)
    }
}
