//! A TCP relay that misbehaves as networks do.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone, Copy)]
pub enum Direction {
    ToServer,
    ToClient,
}

pub struct Relay {
    pub port: u16,
    links: Arc<Mutex<Vec<Arc<Link>>>>,
    fatal_text: FatalText,
}

type FatalText = Arc<Mutex<Option<&'static str>>>;

struct Link {
    /// The client's end, then the server's.
    ends: [TcpStream; 2],
    is_silenced: [AtomicBool; 2],
    swallowed: AtomicUsize,
    fatal_text: FatalText,
}

impl Relay {
    pub fn to(server_port: u16) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay =
            Relay { port: listener.local_addr().unwrap().port(), links: Arc::default(), fatal_text: Arc::default() };
        let (links, fatal_text) = (relay.links.clone(), relay.fatal_text.clone());
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(("127.0.0.1", server_port)) else { continue };
                let link = Arc::new(Link {
                    ends: [client, server],
                    is_silenced: Default::default(),
                    swallowed: AtomicUsize::new(0),
                    fatal_text: fatal_text.clone(),
                });
                links.lock().unwrap().push(link.clone());
                for (from, link) in [(0, link.clone()), (1, link)] {
                    thread::spawn(move || link.carry(from));
                }
            }
        });
        relay
    }

    /// On the connections that are open now, drops whatever goes this way, closes included.
    pub fn silence(&self, direction: Direction) {
        self.links.lock().unwrap().iter().for_each(|link| link.is_silenced[direction as usize].store(true, SeqCst));
    }

    pub fn black_hole(&self) {
        self.silence(Direction::ToServer);
        self.silence(Direction::ToClient);
    }

    pub fn has_swallowed_something(&self) -> bool {
        self.links.lock().unwrap().iter().any(|link| link.swallowed.load(SeqCst) > 0)
    }

    /// Loses the next answer that holds this text. Only the client's end is closed, so the server notices nothing.
    pub fn cut_at_first(&self, text: &'static str) {
        *self.fatal_text.lock().unwrap() = Some(text);
    }

    /// Ends the connections that are open now.
    pub fn cut(&self) {
        for link in self.links.lock().unwrap().drain(..) {
            link.ends.iter().for_each(|end| _ = end.shutdown(Shutdown::Both));
        }
    }
}

impl Link {
    fn carry(&self, from: usize) {
        let mut buffer = [0; 8192];
        let _ = self.ends[from].set_nodelay(true);
        while let Ok(length @ 1..) = (&self.ends[from]).read(&mut buffer) {
            let is_there = |text: &mut &str| String::from_utf8_lossy(&buffer[..length]).contains(*text);
            if self.fatal_text.lock().unwrap().take_if(is_there).is_some() {
                self.is_silenced.iter().for_each(|way| way.store(true, SeqCst));
                let _ = self.ends[0].shutdown(Shutdown::Both);
            }
            if self.is_silenced[from].load(SeqCst) {
                self.swallowed.fetch_add(length, SeqCst);
            } else if (&self.ends[1 - from]).write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        if !self.is_silenced[from].load(SeqCst) {
            let _ = self.ends[1 - from].shutdown(Shutdown::Write);
        }
    }
}
