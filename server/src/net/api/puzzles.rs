//! Puzzles.

use std::time::SystemTime;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::response::IntoResponse;
use noughts_engine::{Judgement, Puzzle, judge};
use noughts_protocol::api;
use noughts_rules::{Game, Move, Seat, Variant};
use serde::Deserialize;

use super::{Shared, bad_query, json, unfit};
use crate::compute::Work;
use crate::net::app::Caller;
use crate::net::refused::Refused;

/// No puzzle comes near it, and it bounds the work of playing the moves.
const MAX_MOVES_BYTES: usize = 2048;

type Asked<T> = Result<Query<T>, QueryRejection>;

#[derive(Deserialize)]
pub(super) struct PuzzleQuery {
    variant: Option<String>,
    wins_in: Option<u32>,
    seed: Option<u64>,
}

pub(super) async fn puzzle(
    State(app): Shared,
    Caller(quota): Caller,
    query: Asked<PuzzleQuery>,
) -> Result<impl IntoResponse, Refused> {
    let Query(query) = query.map_err(|_| bad_query("`wins_in` and `seed` are whole numbers, and not negative."))?;
    let variant: Variant = query.variant.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    let wins_in = query.wins_in.unwrap_or(Puzzle::usual_length(variant));
    let seed = query.seed.unwrap_or_else(|| Puzzle::seed_of_day(SystemTime::now()));
    let make = move || Ok(api::Puzzle::new(&Puzzle::new(variant, wins_in, seed).map_err(unfit)?.game, wins_in, seed));
    Ok(json(app.compute.answer(Work::Puzzle, quota.address, format!("{} {wins_in} {seed}", variant.id()), make).await?))
}

#[derive(Debug, Deserialize)]
pub(super) struct TryQuery {
    variant: String,
    first: Seat,
    moves: String,
    wins_in: u32,
    #[serde(rename = "move")]
    attempt: String,
}

pub(super) async fn try_move(
    State(app): Shared,
    Caller(quota): Caller,
    query: Asked<TryQuery>,
) -> Result<impl IntoResponse, Refused> {
    let query = query.ok().filter(|query| query.moves.len() <= MAX_MOVES_BYTES);
    let Query(query) =
        query.ok_or_else(|| bad_query("Pass a puzzle's `variant`, `first`, `moves` and `wins_in`, and a `move`."))?;
    let question = format!("{query:?}");
    let solve = move || {
        let mut game =
            noughts_records::play_list(Game::new(query.variant.parse()?, query.first), &query.moves).map_err(unfit)?;
        let (before, attempt) = (game.clone(), query.attempt.parse::<Move>()?);
        game.play(attempt)?;
        let (is_right, defence) = match judge(&before, query.wins_in, attempt).map_err(unfit)? {
            Judgement::Solved => (true, None),
            Judgement::Right { defence, .. } => (true, Some(defence)),
            Judgement::Wrong { refutation, .. } => (false, refutation),
        };
        let mut defended = game.clone();
        defence.map(|defence| defended.play(defence)).transpose()?;
        Ok(api::PuzzleTry::new(is_right, &game, defence.map(|_| &defended)))
    };
    Ok(json(app.compute.answer(Work::Puzzle, quota.address, question, solve).await?))
}
