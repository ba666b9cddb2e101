//! The command line.

mod group;

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use noughts_client::Server;
use noughts_engine::Level;
use noughts_protocol::{EventFormat, Link, Name, TimeControl};
use noughts_records::Format;
use noughts_rules::{Seat, Variant};

pub use self::group::{GroupCommand, ListToAdd, WhichGroup, WhichMember};
use crate::names;

fn game_ids() -> String {
    Variant::ALL.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(", ")
}

/// Infinite tic-tac-toe with a friend, by room code. With a screen reader, or in a script, add --plain.
///
/// With no command it opens a menu.
#[derive(Parser)]
#[command(name = "noughts", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten, next_help_heading = "Everywhere")]
    pub flags: Flags,
}

impl Cli {
    /// Exits with the usage if the arguments are wrong.
    pub fn read() -> Cli {
        let cli = Cli::parse();
        if let Some((name, rest)) = cli.flags.name.as_ref().zip(cli.rest_of_name()) {
            let advice = format!("put a name with a space in quotes, as in --name \"{name} {rest}\"");
            Cli::command()
                .error(ErrorKind::UnknownArgument, format!("{rest:?} isn't part of the code; {advice}"))
                .exit();
        }
        cli
    }

    /// A code may come in a sentence, so the `Jane` of `--name Mary Jane` would be passed over as one of its words.
    fn rest_of_name(&self) -> Option<&str> {
        use EventCommand::{Continue, End, Hold, Standings, Start};
        let pasted = match self.command.as_ref()? {
            Command::Join { room: words } | Command::Watch { room: words } | Command::Link { code: words } => words,
            Command::Event(Start(which) | Hold(which) | Continue(which) | End(which) | Standings(which)) => {
                &which.event
            }
            Command::Group(GroupCommand::Join { code }) => code,
            _ => return None,
        };
        let mut from_flag = std::env::args_os().skip_while(|word| !word.to_string_lossy().starts_with("--name"));
        let after_name = if from_flag.next()? == "--name" { from_flag.nth(1)? } else { from_flag.next()? };
        let index = pasted.iter().position(|word| **word == after_name)?;
        let others = [&pasted[..index], &pasted[index + 1..]].concat();
        others.join(" ").parse::<Link>().is_ok().then_some(&pasted[index])
    }
}

#[derive(Args)]
pub struct Flags {
    /// Print lines and read one move a line, instead of taking the whole screen
    #[arg(long, global = true)]
    pub plain: bool,

    /// As --plain, but print JSON
    #[arg(long, global = true)]
    pub json: bool,

    /// host:port or a URL [default: the server that you used last, or else 127.0.0.1:7878]
    #[arg(long, global = true, env = "NOUGHTS_SERVER", value_name = "URL")]
    pub server: Option<Server>,

    /// The name that others see; it is remembered, unless another terminal is playing
    #[arg(long, global = true, value_parser = names::parse)]
    pub name: Option<Name>,

    /// Use a separate identity, with its own record
    #[arg(long, global = true, value_name = "NAME", default_value = "default", value_parser = profile)]
    pub profile: String,

    /// On a computer that isn't yours: ask for your key, write no file, and sign out at the end
    #[arg(long, global = true)]
    pub visit: bool,

    /// Also trust this PEM file: a private authority, or a self-signed certificate
    #[arg(long, global = true, env = "NOUGHTS_CA_CERT", value_name = "FILE")]
    pub ca_cert: Option<PathBuf>,
}

#[derive(Args)]
pub struct WhichGame {
    #[arg(long, default_value = "infinite", help = game_ids())]
    pub variant: Variant,
}

#[derive(Args)]
pub struct Opening {
    /// Who starts; you are x
    #[arg(long, value_name = "x|o", default_value = "x", value_parser = seat)]
    pub first: Seat,
    /// Start every round after these moves, such as "b2 a1"; such games don't count
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    #[command(flatten)]
    pub rule: OpeningRule,
}

#[derive(Args)]
pub struct OpeningRule {
    /// With swap2, for five in a row, one player places three stones and the other chooses a colour
    #[arg(long, value_name = "free|swap2", default_value = "free")]
    pub opening: noughts_rules::Opening,
}

#[derive(Subcommand)]
pub enum Command {
    /// Create a room, and show its code and link
    Create {
        #[command(flatten)]
        game: WhichGame,
        /// Minutes each, and seconds added a move: 5+3, 0.5+2 or 90s; or a time for each move: 20s/move, 1d
        #[arg(long, value_name = "CLOCK")]
        clock: Option<TimeControl>,
        /// Play the server's computer: easy, normal, tricky, hard or perfect
        #[arg(long, value_name = "LEVEL")]
        computer: Option<Level>,
        #[command(flatten)]
        opening: Opening,
    },
    /// Play anyone who wants the same game and clock
    Seek {
        #[command(flatten)]
        game: WhichGame,
        /// Minutes each, and seconds added a move: 5+3, 0.5+2 or 90s; or a time for each move: 20s/move, 1d
        #[arg(long, value_name = "CLOCK")]
        clock: Option<TimeControl>,
        #[command(flatten)]
        rule: OpeningRule,
    },
    /// Run a tournament that a whole group enters with one code
    #[command(subcommand)]
    Event(EventCommand),
    /// Run or follow a class or a club that lasts, with a ladder for each game
    #[command(subcommand)]
    Group(GroupCommand),
    /// Take a seat in a friend's room, enter an event, or join a group
    Join {
        /// A link also names the server
        #[arg(required = true, value_name = "CODE-OR-LINK")]
        room: Vec<String>,
    },
    /// Watch a room or an event
    Watch {
        /// A link also names the server
        #[arg(required = true, value_name = "CODE-OR-LINK")]
        room: Vec<String>,
    },
    /// Go back to your game, event or room, or take up a challenge
    Resume {
        /// Only list all that is waiting for you
        #[arg(long)]
        list: bool,
    },
    /// Play without a server: two people at one keyboard, or the computer
    Play {
        #[command(flatten)]
        game: WhichGame,
        /// easy, normal, tricky, hard or perfect
        #[arg(long, value_name = "LEVEL")]
        computer: Option<Level>,
        /// The name of the second person, who plays O [default: Friend]
        #[arg(long, value_name = "NAME", conflicts_with = "computer", value_parser = names::parse)]
        opponent: Option<Name>,
        #[command(flatten)]
        opening: Opening,
    },
    /// Solve the day's puzzle, and then a run that gets harder; it needs no server
    Puzzle {
        #[command(flatten)]
        game: WhichGame,
        /// How many of your moves the win takes [default: 3, or the most that the game has]
        #[arg(long, value_name = "N")]
        wins_in: Option<u32>,
        /// The same seed gives the same puzzle [default: the day's]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// Skip the day's puzzle, and start the run from a win in 1
        #[arg(long, conflicts_with = "seed")]
        run: bool,
        /// A puzzle's link, as the page shares it
        #[arg(value_name = "LINK", conflicts_with_all = ["variant", "wins_in", "seed", "run"])]
        link: Vec<String>,
    },
    /// Show your record and head-to-head, online and on this device
    Profile,
    /// List your finished games, with their links
    Games {
        /// How many, newest first
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: usize,
    },
    /// Keep your record: show a new key, which signs you in on any device
    Key {
        /// Don't ask before voiding an older key
        #[arg(long)]
        yes: bool,
    },
    /// Be the same player on another device: show a one-time code, or use one or your key
    Link {
        /// Your key, or the code or link that your other device shows
        #[arg(value_name = "KEY-CODE-OR-LINK")]
        code: Vec<String>,
    },
    /// Sign this device out of a server, and forget its token
    SignOut {
        /// Don't ask first
        #[arg(long)]
        yes: bool,
    },
    /// Sign out your other devices, and void your key
    Unlink {
        /// Don't ask first
        #[arg(long)]
        yes: bool,
    },
    /// Delete yourself and your record from a server, for good
    Erase {
        /// Don't ask first
        #[arg(long)]
        yes: bool,
    },
    /// Step through a finished game, with analysis
    Replay {
        /// A game's id or link, a saved record, an SGF, .psq, .rec or .sav file, or a list of moves
        #[arg(value_name = "GAME-ID-OR-FILE")]
        source: PathBuf,
        /// The game, whatever the file says of it
        #[arg(long)]
        variant: Option<Variant>,
        /// Write the game to standard output instead, as sgf, psq or list
        #[arg(long)]
        format: Option<Format>,
    },
    /// Print the value of every move in a position
    Analyze {
        #[command(flatten)]
        game: WhichGame,
        /// The moves so far; X moved first
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Let two computers play many games, with the first move alternating
    Simulate {
        #[command(flatten)]
        game: WhichGame,
        /// How many
        #[arg(long, value_name = "N")]
        games: u64,
        /// X's level
        #[arg(long, value_name = "LEVEL")]
        x: Level,
        /// O's level
        #[arg(long, value_name = "LEVEL")]
        o: Level,
        /// The same seed gives the same games
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Let a program play a room or a whole event
    ///
    /// Each --name is a separate player, and none of them is you, unless you give --profile. Without --name, a bot is
    /// named after its file.
    Bot(crate::commands::Bot),
    /// Run the gomoku engine, speaking the Gomocup protocol on standard input and output
    Brain,
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

#[derive(Subcommand)]
pub enum EventCommand {
    /// Create an event, and open its organiser's screen
    Create {
        #[command(flatten)]
        new: NewEvent,
        /// Make it a rated event for this group of yours, with the settings of its last
        #[arg(long, value_name = "GROUP")]
        group: Option<String>,
    },
    /// Start an event of yours
    Start(WhichEvent),
    /// Open no more games in an event of yours, and stop its time
    Hold(WhichEvent),
    /// End a hold, going on without any players who are missing
    Continue(WhichEvent),
    /// Finish an event of yours at once
    End(WhichEvent),
    /// Print an event's standings; its id does too, once its code has lapsed
    Standings(WhichEvent),
}

#[derive(Args)]
pub struct NewEvent {
    /// arena, swiss, round-robin or knockout [default: arena]
    #[arg(long, value_parser = event_format)]
    pub format: Option<EventFormat>,
    #[arg(long, help = format!("{} [default: infinite]", game_ids()))]
    pub variant: Option<Variant>,
    /// Minutes each, and seconds added a move [default: 2+2, or 10+5 for five in a row]
    #[arg(long, value_name = "CLOCK")]
    pub clock: Option<TimeControl>,
    /// With swap2, for five in a row, even one game a pairing is fair [default: free]
    #[arg(long, value_name = "free|swap2")]
    pub opening: Option<noughts_rules::Opening>,
    /// An arena's length [default: 15]
    #[arg(long, value_name = "M")]
    pub minutes: Option<f64>,
    /// A Swiss's rounds [default: 5]
    #[arg(long, value_name = "N")]
    pub rounds: Option<u32>,
    /// The games of a pairing, from 1 to 100, except in an arena [default: 2]
    #[arg(long, value_name = "N")]
    pub games: Option<u32>,
    /// What the entrants see it called
    #[arg(long, value_name = "NAME")]
    pub title: Option<String>,
}

#[derive(Args)]
pub struct WhichEvent {
    /// A link also names the server
    #[arg(required = true, value_name = "CODE-OR-LINK")]
    pub event: Vec<String>,
}

fn event_format(text: &str) -> Result<EventFormat, &'static str> {
    let typed = text.replace(['-', '_'], " ");
    let found = EventFormat::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(&typed));
    found.copied().ok_or("use arena, swiss, round-robin or knockout")
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    Seat::BOTH.into_iter().find(|seat| seat.to_string().eq_ignore_ascii_case(text)).ok_or("use x or o")
}

/// It names a folder.
fn profile(text: &str) -> Result<String, &'static str> {
    let is_fit = (1..=64).contains(&text.len()) && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
    if is_fit { Ok(text.to_owned()) } else { Err("use up to 64 letters, digits, hyphens and underscores") }
}
