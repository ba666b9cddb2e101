//! `noughts bot`: its flags, and which player a bot is.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use clap::Args;
use noughts_engine::Level;
use noughts_protocol::Name;

use crate::bot::{self, Manner, Player};
use crate::cli::Flags;
use crate::files::{Home, Identity};
use crate::settings::{Mode, Settings};
use crate::{names, system};

#[derive(Args)]
pub struct Bot {
    /// A room or an event; a link also names the server
    #[arg(value_name = "CODE-OR-LINK")]
    place: String,
    /// The program is an engine that speaks the Gomocup protocol
    #[arg(long)]
    gomocup: bool,
    /// Play with our own engine: easy, normal, tricky, hard or perfect
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["gomocup", "command"])]
    computer: Option<Level>,
    /// In a room, wait for rematches until the opponent leaves, and not just for 5 seconds
    #[arg(long)]
    stay: bool,
    /// The program and its arguments. On each turn it reads a line of JSON, and prints a move
    #[arg(last = true, value_name = "COMMAND", required_unless_present = "computer")]
    command: Vec<OsString>,
}

impl Bot {
    /// Unless a profile is asked for, each name has one of its own. So a bot can play its author, a class's bots can
    /// share a computer, and one that is started again gets its seat back.
    pub fn choose_identity(&self, flags: &mut Flags) -> Result<()> {
        let mut own_words = std::env::args_os().take_while(|word| word != "--");
        if flags.visit || own_words.any(|word| word.to_string_lossy().starts_with("--profile")) {
            return Ok(());
        }
        if flags.server.is_none() {
            let author: Identity = Home::of_profile(&flags.profile)?.read()?;
            flags.server = author.servers.first().map(|account| account.address().parse()).transpose()?;
        }
        flags.profile = profile_of(flags.name.get_or_insert_with(|| self.default_name()));
        Ok(())
    }

    /// `python3 ada.py` is called `ada`.
    fn default_name(&self) -> Name {
        let paths = || self.command.iter().map(Path::new);
        let file = paths().take(3).skip(1).find(|path| path.is_file()).or(paths().next());
        let stem = file.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        let name = self.computer.map(|level| format!("Bot {level}")).or(stem);
        name.and_then(|name| names::parse(&name).ok()).unwrap_or_default()
    }
}

/// A folder's name, which differs for names that differ by more than case.
fn profile_of(name: &Name) -> String {
    let spell = |letter: char| match letter {
        ' ' => "-".to_owned(),
        _ if letter.is_alphanumeric() => letter.to_lowercase().to_string(),
        _ => format!("_{:x}_", u32::from(letter)),
    };
    format!("bot-{}", name.as_str().chars().map(spell).collect::<String>())
}

pub async fn run(settings: &Settings, bot: Bot) -> Result<()> {
    let stop = system::stop_requested()?;
    if settings.home.is_anyone_playing() {
        let warning = "This player is already playing from this computer. For another player, give another --name.";
        writeln!(io::stderr(), "{warning}")?;
    }
    let play = async {
        let player = match bot.computer {
            Some(level) => Player::Computer(level),
            None if bot.gomocup => Player::gomocup(&bot.command).await?,
            None => Player::lines(&bot.command)?,
        };
        bot::play(settings, &bot.place, player, Manner { is_json: settings.mode == Mode::Json, stays: bot.stay }).await
    };
    tokio::select! {
        () = stop => Ok(()),
        end = play => end,
    }
}
