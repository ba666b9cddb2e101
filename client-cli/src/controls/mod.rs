//! The commands that a player can give, in one table for each place where they can be.
//!
//! A command's row holds its keys, its words, its line in the help and its label in the footer. The full screen and the
//! plain mode both read these tables, so a key, its label and its typed form can't drift apart.

pub mod event;
pub mod puzzle;
pub mod review;
pub mod room;

use anyhow::Result;
use crossterm::event::KeyCode;

use crate::session::action::Action;

/// What a table's conditions look at.
pub trait Context {
    /// Whether this letter now begins a square's name, so that it can't give a command.
    fn is_column(&self, letter: char) -> bool;
}

/// What a command asks for.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent<Local> {
    /// Something that means the same on the screen and in plain mode.
    Act(Action),
    /// Something that the screen itself deals with, such as moving the cursor.
    Local(Local),
}

type Condition<C> = fn(&C) -> bool;

pub struct Command<C, Local> {
    intent: Intent<Local>,
    /// The first of these is the one that is shown.
    keys: Vec<KeyCode>,
    /// What is shown in place of the first key's name, such as `arrows`.
    key_name: Option<&'static str>,
    /// A key that always works, and is shown while the first one is a column of the board.
    spare_key: Option<char>,
    /// Where commands share a key, it gives the first one for which this holds.
    key_works: Condition<C>,
    /// The words that give the command when it is typed. The first is the one that is shown.
    words: &'static [&'static str],
    argument: Option<Argument>,
    help: Option<&'static str>,
    /// Whether the help, on the screen and in plain mode, lists the command here.
    is_listed: Condition<C>,
    /// The footer shows the first label whose condition holds, if any does.
    footer: Vec<(&'static str, Condition<C>)>,
}

/// The text that follows a typed command's word.
struct Argument {
    placeholder: &'static str,
    parse: fn(&str) -> Result<Action>,
}

/// A line of the help page.
pub struct HelpRow<Local> {
    pub key: String,
    pub meaning: &'static str,
    pub intent: Intent<Local>,
}

/// Commands in the order of the footer: the most useful first, since a narrow window drops the rest.
pub struct Table<C, Local>(Vec<Command<C, Local>>);

impl<C, Local> Command<C, Local> {
    fn new(intent: Intent<Local>) -> Self {
        Command {
            intent,
            keys: Vec::new(),
            key_name: None,
            spare_key: None,
            key_works: |_| true,
            words: &[],
            argument: None,
            help: None,
            is_listed: |_| true,
            footer: Vec::new(),
        }
    }

    fn key(self, letter: char) -> Self {
        self.keys([KeyCode::Char(letter)])
    }

    fn keys(mut self, keys: impl IntoIterator<Item = KeyCode>) -> Self {
        self.keys.extend(keys);
        self
    }

    fn shown_as(self, name: &'static str) -> Self {
        Command { key_name: Some(name), ..self }
    }

    fn spare_key(self, key: char) -> Self {
        Command { spare_key: Some(key), ..self }
    }

    fn key_works_if(self, key_works: Condition<C>) -> Self {
        Command { key_works, ..self }
    }

    fn words(self, words: &'static [&'static str]) -> Self {
        Command { words, ..self }
    }

    fn argument(self, placeholder: &'static str, parse: fn(&str) -> Result<Action>) -> Self {
        Command { argument: Some(Argument { placeholder, parse }), ..self }
    }

    fn help(self, meaning: &'static str) -> Self {
        Command { help: Some(meaning), ..self }
    }

    fn listed_if(self, is_listed: Condition<C>) -> Self {
        Command { is_listed, ..self }
    }

    fn footer(mut self, label: &'static str, is_shown: Condition<C>) -> Self {
        self.footer.push((label, is_shown));
        self
    }

    /// For a command whose key works exactly while the footer shows it.
    fn offered(self, label: &'static str, is_offered: Condition<C>) -> Self {
        self.key_works_if(is_offered).footer(label, is_offered)
    }
}

impl<C: Context, Local> Command<C, Local> {
    /// The name of the key that gives the command now.
    fn current_key(&self, context: &C) -> Option<String> {
        Some(match (self.key_name, *self.keys.first()?) {
            (Some(name), _) => name.to_owned(),
            (None, KeyCode::Char(letter)) if context.is_column(letter) => match self.spare_key {
                Some(spare) => spare.to_string(),
                None => format!(":{}", self.words.first()?),
            },
            (None, KeyCode::Char(letter)) => letter.to_string(),
            (None, key) => format!("{key:?}"),
        })
    }
}

impl<C: Context, Local: Clone> Table<C, Local> {
    /// What a key asks for now.
    pub fn intent_of_key(&self, key: KeyCode, context: &C) -> Option<Intent<Local>> {
        let has_key = |command: &&Command<C, Local>| {
            command.keys.contains(&key) || command.spare_key.map(KeyCode::Char) == Some(key)
        };
        let command = self.0.iter().filter(has_key).find(|command| (command.key_works)(context))?;
        Some(command.intent.clone())
    }

    /// What a typed line asks for, if it is one of these commands. It fails if the command's argument is wrong.
    pub fn intent_of_line(&self, line: &str) -> Option<Result<Intent<Local>>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = self.0.iter().find(|command| command.words.iter().any(|each| each.eq_ignore_ascii_case(word)))?;
        match &command.argument {
            Some(argument) => Some((argument.parse)(rest.trim()).map(Intent::Act)),
            None => rest.is_empty().then(|| Ok(command.intent.clone())),
        }
    }

    /// The footer's entries, such as `r rematch`.
    pub fn footer(&self, context: &C) -> Vec<String> {
        let entry = |command: &Command<C, Local>| {
            let (label, _) = command.footer.iter().find(|(_, is_shown)| is_shown(context))?;
            Some(format!("{} {label}", command.current_key(context)?))
        };
        self.0.iter().filter_map(entry).collect()
    }

    pub fn help_rows(&self, context: &C) -> Vec<HelpRow<Local>> {
        let row = |command: &Command<C, Local>| {
            Some(HelpRow { key: command.current_key(context)?, meaning: command.help?, intent: command.intent.clone() })
        };
        self.listed(context).filter_map(row).collect()
    }

    /// The commands that can be typed here, as plain mode lists them: `resign, name NEW-NAME, quit`.
    pub fn typed_forms(&self, context: &C) -> String {
        let form = |command: &Command<C, Local>| {
            let word = command.words.first()?;
            Some(match &command.argument {
                Some(argument) => format!("{word} {}", argument.placeholder),
                None => (*word).to_owned(),
            })
        };
        self.listed(context).filter_map(form).collect::<Vec<_>>().join(", ")
    }

    fn listed(&self, context: &C) -> impl Iterator<Item = &Command<C, Local>> {
        self.0.iter().filter(|command| (command.is_listed)(context))
    }
}

#[cfg(test)]
impl<C: Context, Local: Clone + PartialEq + std::fmt::Debug> Table<C, Local> {
    /// Checks that each key which the footer shows gives the command that it is shown for.
    pub fn assert_footer_is_true(&self, context: &C) {
        for command in self.0.iter().filter(|command| command.footer.iter().any(|(_, is_shown)| is_shown(context))) {
            let key = match (command.keys[0], command.spare_key) {
                (KeyCode::Char(letter), spare) if context.is_column(letter) => KeyCode::Char(spare.unwrap()),
                (key, _) => key,
            };
            assert_eq!(self.intent_of_key(key, context).as_ref(), Some(&command.intent), "{key:?}");
        }
    }
}
