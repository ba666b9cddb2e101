//! Draws the home screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::model::{ITEMS, Item, Menu};
use super::picker;
use crate::screen::layout::{TEXT_WIDTH, centred, draw_chrome};
use crate::screen::list::pointed;
use crate::screen::text::{put, tail, wrap};
use crate::screen::theme::{BOLD, Theme};
use crate::words;

const LABEL_WIDTH: usize = 22;
const FIELD_WIDTH: usize = 50;
const NOTICE_HEIGHT: u16 = 4;
/// The width of the chosen game's picture, in a window wide enough for it.
const PICTURE_WIDTH: u16 = 56;
const PICTURE_HEIGHT: u16 = 26;

pub fn draw(menu: &Menu, buffer: &mut Buffer, theme: Theme) {
    let keys = ["Up/Down choose", "Left/Right change", "Enter open", "Esc quit"];
    let area = draw_chrome(buffer, "", &menu.corner, &keys, theme);
    let items: Vec<Option<Item>> = ITEMS.iter().copied().map(Some).chain([None]).collect();
    let has_picture = area.width >= TEXT_WIDTH + PICTURE_WIDTH && area.height >= PICTURE_HEIGHT;
    let block = match has_picture {
        true => centred(area, TEXT_WIDTH + PICTURE_WIDTH, PICTURE_HEIGHT),
        false => centred(area, TEXT_WIDTH, items.len() as u16 + NOTICE_HEIGHT),
    };

    let focused_row = items.iter().position(|&item| item == Some(menu.focus)).unwrap_or(0);
    let hidden = (focused_row + 1).saturating_sub(block.height.into());
    for (y, item) in (block.y..block.bottom()).zip(&items[hidden..]) {
        put(buffer, block.x, y, item.map(|item| row(menu, item)).unwrap_or_default());
    }
    let below = Rect::new(block.x + 2, block.y + (items.len() - hidden) as u16, TEXT_WIDTH - 2, NOTICE_HEIGHT);
    wrap(buffer, below.intersection(area), notice(menu));
    if has_picture {
        let beside = Rect::new(block.x + TEXT_WIDTH, block.y, PICTURE_WIDTH, PICTURE_HEIGHT);
        picker::draw_example(menu.variant, buffer, beside, theme);
    }
}

fn row(menu: &Menu, item: Item) -> Line<'static> {
    let has_focus = item == menu.focus;
    let code_field = || match (has_focus, menu.typed.is_empty()) {
        (true, true) => "type or paste a code, link or key".to_owned(),
        (true, false) => format!("{}_", tail(&words::printable(&menu.typed), FIELD_WIDTH)),
        (false, _) => String::new(),
    };
    let (label, value) = match item {
        Item::Resume => return resume_row(menu, has_focus),
        _ if !menu.offers(item) => return Line::default(),
        Item::Friend => ("Play a friend", String::new()),
        Item::Join => ("Join", code_field()),
        Item::Watch => ("Watch", code_field()),
        Item::Computer => ("Computer", format!("< {} >", menu.level)),
        Item::TwoHere => ("Two on this device", String::new()),
        Item::Anyone => ("Play anyone", String::new()),
        Item::Event => {
            ("Run an event", words::opened_by(format!("< {} >", menu.format.name()), menu.opening_for(item)))
        }
        Item::Puzzles => ("Puzzles", String::new()),
        Item::Groups => ("Groups and ladders", String::new()),
        Item::Game => ("Game and rules", format!("< {} >", menu.variant.name())),
        Item::Clock if menu.clock.is_empty() => ("Clock (online)", "< none >".into()),
        Item::Clock => ("Clock (online)", format!("< {} >", tail(&words::printable(&menu.clock), FIELD_WIDTH))),
        Item::Opening => match menu.opening {
            Some(opening) => ("Opening", format!("< {opening} >")),
            None => ("Opening", "< free, but swap2 in events >".into()),
        },
        Item::Profile => ("Profile", String::new()),
        Item::Finished => ("Finished games", String::new()),
        Item::Devices => ("Devices and data", String::new()),
    };
    Line::from(vec![pointed(label, has_focus), Span::raw(" ".repeat(LABEL_WIDTH - label.len())), Span::raw(value)])
}

fn resume_row(menu: &Menu, has_focus: bool) -> Line<'static> {
    let Some(game) = menu.resumable.get(menu.resume_index) else { return Line::default() };
    let mut line = Line::styled("", BOLD);
    line.push_span(pointed(&game.destination.label(), has_focus));
    if menu.resumable.len() > 1 {
        line.push_span(format!(" < {} of {} >", menu.resume_index + 1, menu.resumable.len()));
    }
    line
}

fn notice(menu: &Menu) -> Line<'_> {
    match (&menu.notice, menu.focus, menu.time_control()) {
        (Some(notice), ..) => Line::styled(notice, BOLD),
        (_, Item::Clock, Ok(Some(clock))) => Line::raw(format!("{} You can type any other.", words::clock(clock))),
        (_, Item::Clock, Ok(None)) => Line::raw("Choose a clock, or type minutes each + seconds a move, such as 7+4."),
        (_, Item::Clock, Err(error)) => Line::raw(error.message),
        (_, Item::Opening, _) => Line::raw(
            "In swap2, one player places three stones and the other chooses a colour, so that starting is no advantage.",
        ),
        _ => Line::raw(format!("{}: {}", menu.variant.name(), menu.variant.goal())),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::files::Preferences;
    use crate::screen::snapshot;
    use crate::survey::{Destination, Resumable};

    #[test]
    fn the_menu_shows_a_friends_request_for_a_rematch() {
        let seat = json!({"code": "K7M2QX", "seat": "x", "variant": "infinite", "opponent": "Bo", "status": "over",
                          "first": "x", "board": ["xxx", "oo.", "..."],
                          "against_computer": false, "your_turn": false, "rematch_asked": true, "seeking": false});
        let destination = Destination::Room(serde_json::from_value(seat).unwrap());
        let mut menu = Menu::new(Preferences::default());
        menu.corner = "Ada   https://example.org".into();
        menu.set_resumable(vec![Resumable { server: "https://example.org".parse().unwrap(), destination }]);
        snapshot::check("menu", |buffer, theme| draw(&menu, buffer, theme));
    }

    #[test]
    fn the_menu_survives_every_size() {
        let mut menu = Menu::new(Preferences::default());
        for (width, height) in [0, 1, 10, 80, 200].into_iter().flat_map(|w| [0, 1, 5, 24, 60].map(|h| (w, h))) {
            for &item in ITEMS {
                menu.focus = item;
                draw(&menu, &mut Buffer::empty(Rect::new(0, 0, width, height)), Theme::from_environment());
            }
        }
    }
}
