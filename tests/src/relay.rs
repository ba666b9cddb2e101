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
}

struct Link {
    /// The client's end, then the server's.
    ends: [TcpStream; 2],
    is_silenced: [AtomicBool; 2],
    swallowed: AtomicUsize,
}

impl Relay {
    pub fn to(server_port: u16) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay { port: listener.local_addr().unwrap().port(), links: Arc::default() };
        let links = relay.links.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(("127.0.0.1", server_port)) else { continue };
                let link = Arc::new(Link {
                    ends: [client, server],
                    is_silenced: Default::default(),
                    swallowed: AtomicUsize::new(0),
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
