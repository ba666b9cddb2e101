use std::cmp::Ordering;

/// What a move leads to under best play, for the side that makes it. Better values are greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Value {
    /// It wins in this many plies, counting itself.
    Win(u32),
    /// Nobody knows: the search ran out of its budget.
    Unknown,
    /// It draws.
    Draw,
    /// It loses in this many plies, counting itself.
    Loss(u32),
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        let rank = |value: &Value| match *value {
            Value::Win(plies) => (3, -i64::from(plies)),
            Value::Unknown => (2, 0),
            Value::Draw => (1, 0),
            Value::Loss(plies) => (0, i64::from(plies)),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
