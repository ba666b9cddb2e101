//! A group as its organiser and members see it.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use noughts_protocol::api::{GroupEvent, GroupPage, LadderRow, Member};
use noughts_protocol::{Error, Name, Player, PlayerId};
use noughts_room::UnixTime;

use super::{Groups, LIFETIME, MAX_EVENTS};
use crate::events::created_at;
use crate::store::{Group, Rating, Register, unix_now};

const EVENTS_IN_A_PAGE: usize = 100;
const MAX_WINNERS: usize = 3;
/// With a deviation above this, a rating may still be off by more than 200 points.
const CERTAIN_DEVIATION: f64 = 110.0;
/// Looking at a group counts as using it, but is stored no more often than this.
const USE_NOTED_EVERY: Duration = Duration::from_hours(24);

/// Every member's ratings, and their points in every event.
pub(crate) struct TermRegister {
    pub members: Vec<Member>,
    pub ratings: BTreeMap<String, HashMap<PlayerId, Rating>>,
    /// The events that were played, oldest first.
    pub events: Vec<RegisteredEvent>,
    pub points: Register,
}

pub(crate) struct RegisteredEvent {
    pub period: u32,
    pub name: Name,
    /// RFC 3339.
    pub created_at: String,
}

impl Groups {
    pub async fn page(&self, mut group: Group, asker: &PlayerId, before: Option<&str>) -> Result<GroupPage, Error> {
        let (store, code) = (&self.store, group.code);
        self.catch_up(&mut group).await;
        let members = store.members(code).await?;
        let mut heads = store.group_events(code, before, EVENTS_IN_A_PAGE + 1).await?;
        let next = (heads.len() > EVENTS_IN_A_PAGE).then(|| heads[EVENTS_IN_A_PAGE - 1].event.id.clone());
        heads.truncate(EVENTS_IN_A_PAGE);

        let periods = || heads.iter().filter_map(|head| head.period);
        let mut winners = HashMap::<u32, Vec<Name>>::new();
        let names: HashMap<_, _> = members.iter().map(|Member { player, .. }| (&player.id, &player.name)).collect();
        for (period, player_id) in
            store.group_winners(code, periods().min().unwrap_or(1), periods().max().unwrap_or(0)).await?
        {
            winners.entry(period).or_default().extend(names.get(&player_id).map(|&name| name.clone()));
        }
        let events = heads.iter().map(|head| GroupEvent {
            summary: head.event.summary_for(asker),
            created_at: rfc3339(created_at(&head.event.id)),
            winners: head
                .period
                .and_then(|period| winners.remove(&period))
                .filter(|names| names.len() <= MAX_WINNERS)
                .unwrap_or_default(),
        });
        let ladders =
            store.ratings(code, None).await?.into_iter().map(|(variant, all)| (variant, ladder(&members, all)));
        let organisers_name = store.name_of(&group.organiser).await?.unwrap_or_default();
        Ok(GroupPage {
            code,
            name: group.name,
            organiser: Player::new(group.organiser, organisers_name),
            entry_open: !group.is_closed,
            expires_at: rfc3339(group.used_at + LIFETIME),
            events: events.collect(),
            next,
            last_settings: heads.first().map(|head| head.event.settings.clone()),
            ladders: ladders.filter(|(_, rows)| !rows.is_empty()).collect(),
            members,
        })
    }

    pub async fn register(&self, mut group: Group) -> Result<TermRegister, Error> {
        let (store, code) = (&self.store, group.code);
        self.catch_up(&mut group).await;
        let heads = store.group_events(code, None, MAX_EVENTS).await?;
        let events = heads.into_iter().rev().filter(|head| head.event.has_started).filter_map(|head| {
            let created_at = rfc3339(created_at(&head.event.id));
            Some(RegisteredEvent { period: head.period?, name: head.event.settings.name, created_at })
        });
        Ok(TermRegister {
            members: store.members(code).await?,
            ratings: store.ratings(code, None).await?,
            events: events.collect(),
            points: store.register(code).await?,
        })
    }

    /// Rates an event that has just finished, and notes the use. A store that can't be written to can still be read, so
    /// neither failure keeps the group from being shown.
    async fn catch_up(&self, group: &mut Group) {
        let _ = self.rate_finished_events(Some(group.code)).await;
        if group.used_at + USE_NOTED_EVERY <= unix_now() && self.store.note_group_used(group.code).await.is_ok() {
            group.used_at = unix_now();
        }
    }
}

fn ladder(members: &[Member], mut ratings: HashMap<PlayerId, Rating>) -> Vec<LadderRow> {
    let row = |Member { player, .. }: &Member| {
        let Rating { rating, deviation, games, history, .. } = ratings.remove(&player.id)?;
        let is_uncertain = deviation > CERTAIN_DEVIATION;
        Some(LadderRow { player: player.clone(), rating, deviation, is_uncertain, games, history })
    };
    let mut rows: Vec<_> = members.iter().filter_map(row).collect();
    rows.sort_by(|one, other| other.rating.total_cmp(&one.rating));
    rows
}

fn rfc3339(time: UnixTime) -> String {
    humantime::format_rfc3339_seconds(time.into()).to_string()
}
