//! The commands in a room. Whether a seat may do something now is the room's own word, in the state's `can`.

use std::sync::LazyLock;

use crossterm::event::KeyCode::{self, Char, Down, Enter, Left, PageDown, PageUp, Right, Tab, Up};
use noughts_protocol::{SeatAction, Status};
use noughts_rules::{Choice, Move, Seat, Variant};

use super::{Command, Context, Intent, Table};
use crate::names;
use crate::screen::is_column;
use crate::session::action::{self, Action, EventCommand};
use crate::session::event::EventView;
use crate::session::view::{Connectivity, RoomView};

/// What the game screen does by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomControl {
    MoveCursor,
    /// Plays on the cursor's square.
    Place,
    SwitchMark,
    ChooseMark(Seat),
    StepBack,
    StepForward,
    OpenCommandLine,
    EditName,
    ChoosePhrase,
    /// Shows the link of the finished game, or else the room's.
    Share,
    /// Shows the room's link.
    Invite,
    /// Stops seeking, and plays the computer on this device.
    PlayComputer,
    RetryNow,
    /// Closes a room in which nothing more will happen.
    Close,
}

pub static COMMANDS: LazyLock<Table<RoomView, RoomControl>> =
    LazyLock::new(|| Table([urgent(), on_the_board(), at_the_table(), general()].into_iter().flatten().collect()));

const ENTER_OR_SPACE: [KeyCode; 2] = [Enter, Char(' ')];

type Commands = Vec<Command<RoomView, RoomControl>>;

fn act(action: Action) -> Command<RoomView, RoomControl> {
    Command::new(Intent::Act(action))
}

fn local(control: RoomControl) -> Command<RoomView, RoomControl> {
    Command::new(Intent::Local(control))
}

/// A choice in a swap2 opening. Its key is a digit, since no square's name begins with one on a board of stones.
fn choice(choice: Choice, digit: char, words: &'static [&'static str]) -> Command<RoomView, RoomControl> {
    act(Action::Choose(choice))
        .key(digit)
        .words(words)
        .listed_if(|room| room.is_seated() && room.opening.are_colours_open)
}

impl Context for RoomView {
    fn is_column(&self, letter: char) -> bool {
        self.is_typing_squares() && self.state.position.shape().is_some_and(|shape| is_column(letter, shape))
    }
}

/// The commands that answer something which has just happened.
fn urgent() -> Commands {
    vec![
        act(Action::PlayHere)
            .keys(ENTER_OR_SPACE)
            .offered("play here", |room| room.connectivity == Connectivity::Replaced),
        local(RoomControl::RetryNow).keys(ENTER_OR_SPACE).offered("retry now", |room| {
            matches!(room.connectivity, Connectivity::Reconnecting | Connectivity::Returning)
        }),
        local(RoomControl::Close)
            .keys(ENTER_OR_SPACE)
            .key_works_if(|room| room.is_removed() || room.is_pairing_done())
            .footer("close", RoomView::is_removed)
            .footer("back to the event", |room| is_over(room) && room.is_pairing_done()),
        act(Action::Leave)
            .key('l')
            .footer("back to the event", |room| is_watching(room) && room.event.is_some())
            .footer("cancel", |room| room.is_connected() && room.is_seeking()),
        local(RoomControl::PlayComputer)
            .key('c')
            .offered("play the computer", |room| room.is_connected() && room.is_seeking()),
        act(Action::SeekAgain)
            .key('f')
            .words(&["another"])
            .help("find another opponent")
            .listed_if(RoomView::has_stranger_left)
            .offered("find another", |room| room.is_connected() && room.has_stranger_left()),
        choice(Choice::Black, '1', &["black"]).help("take Black").offered("Black", |room| !room.choices().is_empty()),
        choice(Choice::White, '2', &["white"]).help("take White").offered("White", |room| !room.choices().is_empty()),
        choice(Choice::AddTwo, '3', &["add two"])
            .help("add two stones")
            .offered("add two stones", |room| room.choices().contains(&Choice::AddTwo)),
        act(Action::NextGame)
            .key('>')
            .words(&["next"])
            .help("go to the next game that waits")
            .listed_if(RoomView::is_in_slow_game)
            .offered("next game", RoomView::has_next_game),
        act(Action::Claim)
            .key('c')
            .spare_key('w')
            .words(&["claim"])
            .help("claim the win from someone away")
            .listed_if(is_against_a_person)
            .footer("claim the win", |room| room.can(SeatAction::Claim)),
        local(RoomControl::Invite).key('i').footer("invite", |room| {
            is_over(room) && !room.is_pairing() && room.own_seat().is_some() && room.opponent().is_none()
        }),
        act(Action::Rematch)
            .key('r')
            .keys(ENTER_OR_SPACE)
            .key_works_if(|room| room.is_over() && !room.is_pairing())
            .words(&["rematch"])
            .help("ask for a rematch")
            .listed_if(|room| room.is_seated() && !room.is_pairing())
            .footer("rematch", |room| room.can(SeatAction::Rematch) && room.state.rematch.is_empty())
            .footer("accept", |room| room.can(SeatAction::Rematch) && room.is_asked_for_rematch()),
        act(Action::Accept)
            .key('a')
            .spare_key('y')
            .words(&["accept"])
            .help("accept an offer")
            .listed_if(is_against_a_person)
            .footer("accept", |room| is_playing(room) && room.offer_to_me().is_some()),
        act(Action::Decline)
            .key('d')
            .spare_key('z')
            .words(&["decline", "withdraw"])
            .help("decline an offer, or withdraw yours")
            .listed_if(is_against_a_person)
            .footer("decline", |room| is_seated(room) && (room.offer_to_me().is_some() || room.is_asked_for_rematch()))
            .footer("withdraw", |room| is_seated(room) && (room.state.offer.is_some() || room.has_asked_for_rematch())),
    ]
}

fn on_the_board() -> Commands {
    vec![
        local(RoomControl::MoveCursor)
            .keys([Left, Right, Up, Down])
            .shown_as("arrows")
            .help("move the cursor")
            .listed_if(RoomView::is_seated)
            .footer("move", shows_board_keys),
        local(RoomControl::Place)
            .keys(ENTER_OR_SPACE)
            .key_works_if(|room| !room.is_over())
            .help("place; so do Space, a click")
            .listed_if(RoomView::is_seated)
            .footer("place", shows_board_keys),
        act(Action::Move(Move::Pass.to_string()))
            .key('p')
            .key_works_if(is_renju)
            .words(&["pass"])
            .help("pass")
            .listed_if(|room| room.is_seated() && is_renju(room))
            .footer("pass", |room| shows_board_keys(room) && is_renju(room) && room.state.opening_step.is_none()),
        local(RoomControl::SwitchMark)
            .keys([Tab])
            .help("choose the mark; so do x, o")
            .listed_if(|room| room.is_seated() && room.chooses_mark())
            .footer("mark", |room| shows_board_keys(room) && room.chooses_mark()),
        local(RoomControl::ChooseMark(Seat::X)).key('x').key('X').key_works_if(RoomView::chooses_mark),
        local(RoomControl::ChooseMark(Seat::O)).key('o').key('O').key_works_if(RoomView::chooses_mark),
        act(Action::Board).words(&["board"]),
        act(Action::Moves).words(&["moves"]),
    ]
}

fn at_the_table() -> Commands {
    vec![
        act(Action::Review)
            .key('v')
            .key_works_if(RoomView::is_over)
            .help("review the finished game")
            .footer("review", |room| room.is_connected() && room.recorded_game().is_some()),
        act(Action::Abort)
            .key('R')
            .words(&["abort"])
            .listed_if(|room| room.is_seated() && !room.is_pairing())
            .offered("abort", |room| room.can(SeatAction::Abort)),
        act(Action::Unseat)
            .key('k')
            .spare_key('U')
            .words(&["unseat"])
            .help("free the other seat, as host")
            .listed_if(|room| is_against_a_person(room) && !room.is_pairing())
            .footer("free the seat", |room| room.is_playing() && room.can(SeatAction::Unseat)),
        act(Action::Undo)
            .key('u')
            .words(&["undo", "takeback"])
            .help("take back a move")
            .listed_if(|room| room.is_seated() && !room.is_pairing())
            .footer("undo", |room| room.can(SeatAction::Undo) || (room.is_offline() && room.can(SeatAction::Takeback)))
            .footer("take back", |room| room.can(SeatAction::Takeback) && room.state.offer.is_none()),
        act(Action::Hint)
            .key('h')
            .spare_key('!')
            .words(&["hint"])
            .help("hint")
            .listed_if(|room| room.is_offline() || room.is_against_computer())
            .footer("hint", |room| room.can(SeatAction::Hint)),
        local(RoomControl::ChoosePhrase)
            .key('t')
            .words(&["say"])
            .argument("PHRASE", |typed| action::phrase(typed).map(Action::Say))
            .help("say a phrase")
            .listed_if(is_against_a_person)
            .offered("say", |room| room.is_connected() && is_against_a_person(room) && room.opponent().is_some()),
        act(Action::Draw)
            .key('D')
            .spare_key('=')
            .words(&["draw"])
            .help("offer a draw")
            .listed_if(|room| {
                room.is_seated() && room.variant().is_some_and(Variant::has_draws) && !room.is_against_computer()
            })
            .footer("draw", |room| room.can(SeatAction::Draw) && room.state.offer.is_none()),
        act(Action::Resign)
            .key('R')
            .words(&["resign"])
            .help("resign, or abort before move 2")
            .listed_if(RoomView::is_seated)
            .footer("resign", |room| room.can(SeatAction::Resign) && !room.can(SeatAction::Abort)),
    ]
}

fn general() -> Commands {
    let is_in_event = |room: &RoomView| room.event.is_some() && room.is_seated();
    vec![
        local(RoomControl::OpenCommandLine).key(':').help("type a move or a command").footer("command", is_playing),
        local(RoomControl::StepBack)
            .key(',')
            .keys([PageUp])
            .shown_as(",/.")
            .help("step through the moves")
            .footer("moves", |room| (is_playing(room) || is_watching(room)) && room.state.position.ply > 0),
        local(RoomControl::StepForward).key('.').keys([PageDown]),
        local(RoomControl::Share)
            .key('s')
            .help("share the room, or a finished game")
            .listed_if(|room| !room.is_offline())
            .footer("share", |room| {
                let has_link = !room.is_offline() && (!is_over(room) || room.game_link().is_some());
                room.is_connected() && has_link && !room.is_seeking()
            }),
        act(Action::Event(EventCommand::Play))
            .key('P')
            .key_works_if(|room| room.event.as_ref().is_some_and(EventView::is_paused))
            .words(&["resume", "play"])
            .listed_if(is_in_event),
        act(Action::Event(EventCommand::Pause))
            .key('P')
            .key_works_if(|room| room.event.is_some())
            .words(&["pause"])
            .help("pause after this pairing, or resume")
            .listed_if(is_in_event),
        act(Action::Mute(true))
            .key('m')
            .spare_key('S')
            .key_works_if(|room| !room.is_muted)
            .words(&["mute"])
            .help("mute the bell and phrases")
            .listed_if(|room| !room.is_offline() && !room.is_muted),
        act(Action::Mute(false))
            .key('m')
            .spare_key('S')
            .words(&["unmute"])
            .help("unmute the bell and phrases")
            .listed_if(|room| !room.is_offline() && room.is_muted),
        local(RoomControl::EditName)
            .key('n')
            .words(&["name", "rename"])
            .argument("NEW-NAME", |typed| names::parse(typed).map(Action::Rename))
            .help("change your name")
            .footer("change name", is_waiting_for_a_friend),
        act(Action::Leave)
            .key('l')
            .spare_key('Q')
            .words(&["leave", "cancel"])
            .help("leave, giving up any seat")
            .footer("leave", |room| is_waiting_for_a_friend(room) || (is_over(room) && !room.is_pairing())),
        // Once a game is over, freeing the seat matters less than everything above.
        act(Action::Unseat).key('k').footer("free the seat", |room| room.is_over() && room.can(SeatAction::Unseat)),
        act(Action::Help).key('?').words(&["help", "?"]).footer("help", |_| true),
        act(Action::Quit)
            .key('q')
            .words(&["quit", "exit", "q"])
            .help("quit, keeping any seat online")
            .footer("quit", |_| true),
    ]
}

fn is_seated(room: &RoomView) -> bool {
    room.is_connected() && room.is_seated()
}

fn is_watching(room: &RoomView) -> bool {
    room.is_connected() && !room.is_seated()
}

fn is_playing(room: &RoomView) -> bool {
    is_seated(room) && room.is_playing()
}

fn is_over(room: &RoomView) -> bool {
    is_seated(room) && room.is_over()
}

fn is_waiting_for_a_friend(room: &RoomView) -> bool {
    is_seated(room) && room.state.status == Status::Waiting && !room.is_seeking()
}

/// Whether the other seat is for a person on another device.
fn is_against_a_person(room: &RoomView) -> bool {
    room.is_seated() && !room.is_offline() && !room.is_against_computer()
}

fn is_renju(room: &RoomView) -> bool {
    room.variant().is_some_and(Variant::is_renju)
}

/// While the other player has yet to make a first move, which they may never do, the ways out take these keys' place.
fn shows_board_keys(room: &RoomView) -> bool {
    let awaits_first_move = room.can(SeatAction::Abort) && !room.is_my_turn() && !room.is_offline();
    is_playing(room) && !awaits_first_move && room.choices().is_empty()
}
