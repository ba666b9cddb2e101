//! The home screen.

use std::pin::pin;

use anyhow::{Result, anyhow};
use crossterm::event::KeyCode;
use futures_util::FutureExt;
use noughts_client::ClientError;
use noughts_engine::Level;
use noughts_protocol::ClientMessage;
use noughts_rules::Variant;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::game::{self, Exit};
use super::layout::draw_chrome;
use super::page;
use super::terminal::{self, Input, Terminal};
use super::theme::{BOLD, Theme, put, wrap};
use crate::profile::Report;
use crate::session::view::RoomView;
use crate::session::{self, Opponent, Session, Unfinished};
use crate::settings::Settings;
use crate::words;

const CLOCKS: &[&str] = &["none", "1+0", "3+2", "5+3", "10+5"];
const MAX_UNFINISHED: usize = 3;
const QUIT: Exit = Exit::Quit { can_resume: false };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume(usize),
    Friend,
    Join,
    Watch,
    Computer,
    TwoHere,
    Profile,
    Rules,
    Game,
    Clock,
}

struct Menu {
    server: String,
    unfinished: Vec<Unfinished>,
    focus: Item,
    typed: String,
    variant: Variant,
    level: Level,
    clock: &'static str,
    notice: String,
}

enum Destination {
    Game(Box<(Session, RoomView)>),
    Page(&'static str, Vec<String>),
}

pub async fn run(terminal: &mut Terminal, settings: &Settings) -> Result<Exit> {
    let mut menu = Menu {
        server: settings.server(None)?.to_string(),
        unfinished: Vec::new(),
        focus: Item::Friend,
        typed: String::new(),
        variant: Variant::default(),
        level: Level::Normal,
        clock: CLOCKS[0],
        notice: String::new(),
    };
    while menu.choose(terminal, settings).await? {
        menu.notice = "One moment...".into();
        terminal.draw(|buffer, theme| menu.draw(buffer, theme))?;
        let quit = async { while terminal.input().await != Input::Quit {} };
        let destination = tokio::select! {
            destination = menu.open(settings) => destination,
            () = quit => break,
        };
        menu.notice.clear();
        match destination {
            Ok(Destination::Game(game)) => match game::run(terminal, game.0, game.1, &settings.home).await? {
                Exit::Left => (menu.focus, menu.unfinished) = (Item::Friend, Vec::new()),
                quit => return Ok(quit),
            },
            Ok(Destination::Page(title, lines)) if page::show(terminal, title, &lines).await? => {}
            Ok(Destination::Page(..)) => break,
            Err(cause) => menu.report(&cause),
        }
    }
    Ok(QUIT)
}

impl Menu {
    /// Until an item is chosen; `false` to quit.
    async fn choose(&mut self, terminal: &mut Terminal, settings: &Settings) -> Result<bool> {
        terminal.capture_mouse(false)?;
        terminal.set_title("noughts")?;
        let mut looking = pin!(session::unfinished_games(settings).fuse());
        loop {
            terminal.draw(|buffer, theme| self.draw(buffer, theme))?;
            let input = tokio::select! {
                input = terminal.input() => input,
                answers = &mut looking => {
                    self.unfinished = answers.into_iter().flatten().flatten().flatten().take(MAX_UNFINISHED).collect();
                    if !self.items().contains(&self.focus) {
                        self.focus = Item::Friend;
                    }
                    continue;
                }
            };
            let is_typing = matches!(self.focus, Item::Join | Item::Watch);
            match input {
                Input::Quit | Input::Key(KeyCode::Esc) => return Ok(false),
                Input::Key(KeyCode::Char('q')) if !is_typing => return Ok(false),
                Input::Key(KeyCode::Up | KeyCode::BackTab) => self.focus = neighbour(&self.items(), self.focus, false),
                Input::Key(KeyCode::Down | KeyCode::Tab) => self.focus = neighbour(&self.items(), self.focus, true),
                Input::Key(key @ (KeyCode::Left | KeyCode::Right)) => self.turn_option(key == KeyCode::Right),
                Input::Key(KeyCode::Enter) if matches!(self.focus, Item::Game | Item::Clock) => self.turn_option(true),
                Input::Key(KeyCode::Enter) => return Ok(true),
                // A code can be typed or pasted from anywhere.
                Input::Key(KeyCode::Char(_) | KeyCode::Backspace) | Input::Paste(_) => {
                    self.focus = if is_typing { self.focus } else { Item::Join };
                    terminal::edit(&mut self.typed, &input);
                }
                _ => {}
            }
        }
    }

    fn items(&self) -> Vec<Item> {
        use Item::*;
        (0..self.unfinished.len())
            .map(Resume)
            .chain([Friend, Join, Watch, Computer, TwoHere, Profile, Rules, Game, Clock])
            .collect()
    }

    fn turn_option(&mut self, forwards: bool) {
        match self.focus {
            Item::Computer => self.level = neighbour(Level::of(self.variant), self.level, forwards),
            Item::Clock => self.clock = neighbour(CLOCKS, self.clock, forwards),
            Item::Game => self.variant = neighbour(Variant::ALL, self.variant, forwards),
            _ => {}
        }
        if !Level::of(self.variant).contains(&self.level) {
            self.level = Level::Hard;
        }
    }

    async fn open(&self, settings: &Settings) -> Result<Destination> {
        let game = match self.focus {
            Item::Resume(index) => {
                let game = self.unfinished.get(index).ok_or_else(|| anyhow!("That game has ended."))?;
                Session::online(settings, game.server.clone(), game.request()).await?
            }
            Item::Friend => Session::create(settings, self.variant, self.clock.parse().ok(), None).await?,
            Item::Join => Session::enter(settings, &self.typed, |code| ClientMessage::join(code, None)).await?,
            Item::Watch => Session::enter(settings, &self.typed, ClientMessage::watch).await?,
            Item::Computer => Session::offline(settings, self.variant, Opponent::Computer(self.level))?,
            Item::TwoHere => Session::offline(settings, self.variant, Opponent::Person(None))?,
            Item::Profile => return Ok(Destination::Page("Profile", Report::gather(settings).await?.lines())),
            Item::Rules | Item::Game | Item::Clock => {
                let section = |&variant: &Variant| {
                    let rules = words::rules(Some(variant)).into_iter().map(|rule| format!("  {rule}"));
                    [String::new(), variant.name().to_owned()].into_iter().chain(rules)
                };
                return Ok(Destination::Page("Rules", Variant::ALL.iter().flat_map(section).collect()));
            }
        };
        Ok(Destination::Game(Box::new(game)))
    }

    fn report(&mut self, cause: &anyhow::Error) {
        self.notice = words::printable(&format!("{cause:#}"));
        if matches!(cause.downcast_ref(), Some(ClientError::Unreachable { .. })) {
            self.notice += ". Start one with noughts-server, or play without: the computer, or two on this device.";
        }
    }

    fn draw(&self, buffer: &mut Buffer, theme: Theme) {
        let area = draw_chrome(
            buffer,
            "infinite tic-tac-toe",
            &self.server,
            "Up/Down choose   Left/Right change   Enter open   Esc quit",
            theme,
        );
        let mut lines = vec![Line::default()];
        let mut focused_row = 0;
        for item in self.items() {
            if item == Item::Game {
                lines.extend([Line::default(), Line::raw("  Options")]);
            }
            let has_focus = item == self.focus;
            let (label, value) = self.row(item, has_focus);
            let label = if has_focus {
                Span::styled(format!("> {label} "), BOLD.reversed())
            } else {
                Span::raw(format!("  {label} "))
            };
            let gap = " ".repeat(24usize.saturating_sub(label.width()));
            focused_row = if has_focus { lines.len() } else { focused_row };
            lines.push(Line::from(vec![label, Span::raw(gap), Span::raw(value)]));
        }
        let hidden = (focused_row + 1).saturating_sub(area.height.into());
        let below = area.y + (lines.len() - hidden) as u16 + 1;
        (area.y..area.bottom()).zip(lines.into_iter().skip(hidden)).for_each(|(y, line)| put(buffer, area.x, y, line));
        let notice =
            if self.notice.is_empty() { Line::raw(self.variant.goal()) } else { Line::styled(&self.notice, BOLD) };
        wrap(buffer, Rect { y: below, ..area }.intersection(area), notice);
    }

    fn row(&self, item: Item, has_focus: bool) -> (String, String) {
        let field = || match (has_focus, self.typed.is_empty()) {
            (true, true) => "type or paste a code or link".to_owned(),
            (true, false) => format!("{}_", words::printable(&self.typed)),
            (false, _) => String::new(),
        };
        let (label, value) = match item {
            Item::Resume(index) => {
                return (self.unfinished.get(index).map(Unfinished::label).unwrap_or_default(), String::new());
            }
            Item::Friend => ("Play a friend", String::new()),
            Item::Join => ("Join", field()),
            Item::Watch => ("Watch", field()),
            Item::Computer => ("Computer", format!("< {} >", self.level)),
            Item::TwoHere => ("Two on this device", String::new()),
            Item::Profile => ("Profile", String::new()),
            Item::Rules => ("Rules", String::new()),
            Item::Game => ("  Game", format!("< {} >", self.variant.name())),
            Item::Clock => ("  Clock (online)", format!("< {} >", self.clock)),
        };
        (label.to_owned(), value)
    }
}

/// The next or the one before, going round at the ends.
fn neighbour<T: Copy + PartialEq>(all: &[T], current: T, forwards: bool) -> T {
    let index = all.iter().position(|&each| each == current).unwrap_or(0);
    all[(index + if forwards { 1 } else { all.len() - 1 }) % all.len()]
}
