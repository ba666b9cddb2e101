//! The command line of `noughts group`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use noughts_protocol::TimeControl;

use super::{NewEvent, OpeningRule, WhichGame};

#[derive(Subcommand)]
pub enum GroupCommand {
    /// Make a group, with you as its organiser
    Create {
        /// Up to 60 characters
        #[arg(required = true, value_name = "NAME")]
        title: Vec<String>,
    },
    /// List the groups that you organise or belong to
    List,
    /// Become a member
    Join {
        /// A link also names the server
        #[arg(required = true, value_name = "CODE-OR-LINK")]
        code: Vec<String>,
    },
    /// Stop being a member; your ratings wait for you
    Leave {
        #[command(flatten)]
        which: WhichGroup,
        /// Don't ask first
        #[arg(long)]
        yes: bool,
    },
    /// Show the next event, the ladders, past events and the members
    Show(WhichGroup),
    /// Print the register: a row for each member, and a column for each event
    Csv {
        #[command(flatten)]
        which: WhichGroup,
        /// Separate cells with semicolons, as Excel wants in some languages
        #[arg(long)]
        semicolons: bool,
    },
    /// Make a player for each name in a class list, and print their cards
    #[command(allow_missing_positional = true)]
    Add {
        #[command(flatten)]
        which: WhichGroup,
        #[command(flatten)]
        list: ListToAdd,
    },
    /// Replace the lost card of a player whom you added
    #[command(allow_missing_positional = true)]
    NewKey(WhichMember),
    /// Rename a player whom you added
    #[command(allow_missing_positional = true)]
    Rename {
        #[command(flatten)]
        who: WhichMember,
        /// Their new name
        #[arg(long, value_name = "NAME")]
        to: String,
    },
    /// Take a member out; a player whom you added is erased
    #[command(allow_missing_positional = true)]
    Remove {
        #[command(flatten)]
        who: WhichMember,
        /// Don't ask first
        #[arg(long)]
        yes: bool,
    },
    /// Let nobody else join by the code
    CloseEntry(WhichGroup),
    /// Let anyone with the code join
    OpenEntry(WhichGroup),
    /// Delete a group, and the players whom you added, for good
    Delete {
        #[command(flatten)]
        which: WhichGroup,
        /// Don't ask first
        #[arg(long)]
        yes: bool,
    },
    /// Create an event for a group, with last time's settings unless flags change them
    Event {
        #[command(flatten)]
        which: WhichGroup,
        #[command(flatten)]
        new: NewEvent,
    },
    /// Create a room, and invite another member to it
    #[command(allow_missing_positional = true)]
    Challenge {
        #[command(flatten)]
        who: WhichMember,
        #[command(flatten)]
        game: WhichGame,
        /// Minutes each, and seconds added a move: 5+3, 5|3, 0.5+2 or 90s
        #[arg(long, value_name = "MIN+SEC")]
        clock: Option<TimeControl>,
        #[command(flatten)]
        rule: OpeningRule,
    },
}

#[derive(Args)]
pub struct WhichGroup {
    /// Its code, link or name [default: your only group]
    pub group: Option<String>,
}

#[derive(Args)]
pub struct WhichMember {
    #[command(flatten)]
    pub which: WhichGroup,
    /// A name, in quotes if it has a space, or an id
    pub member: String,
}

#[derive(Args)]
pub struct ListToAdd {
    /// A name on each line, or a spreadsheet's CSV file; - reads standard input
    pub file: PathBuf,
    /// Don't ask first
    #[arg(long)]
    pub yes: bool,
    /// Only show what was understood
    #[arg(long, conflicts_with = "yes")]
    pub dry_run: bool,
    /// Give each card a QR code, drawn for paper
    #[arg(long)]
    pub qr: bool,
}
