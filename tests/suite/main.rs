//! The real server and the real client, over real sockets and terminals.
//!
//! Tests marked `ignore` need other programs or outside data, and `.ci/run` runs those that it can.

mod answers;
mod at_the_table;
mod backends;
mod bad_network;
mod bot;
mod cluster;
mod computer;
mod damage;
mod durability;
mod embedded;
mod events;
mod full_screen;
mod groups;
mod http;
mod https;
mod limits;
mod offline;
mod one_way;
mod operations;
mod outside_data;
mod plain;
mod players;
mod practice;
mod proxy;
mod push;
mod reconnection;
mod records;
mod released_formats;
mod rooms;
mod seek;
mod slow_games;
mod study;
mod swap2;
mod terminal_bots;
mod terminal_devices;
mod terminal_events;
mod terminal_groups;
mod terminal_practice;
mod terminal_slow_games;
mod terminal_swap2;
mod terminal_table;
mod tunnel;
