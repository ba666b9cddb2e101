//! The task behind a `Client`. It gives a `Session` its sockets and its clock, and decides nothing itself.

use std::time::Instant;

use futures_util::future::OptionFuture;
use noughts_protocol::ClientMessage;
use tokio::sync::mpsc;
use tokio::time::sleep_until;

use crate::connection::Connection;
use crate::event::Event;
use crate::server::Server;
use crate::session::{Session, Step};

pub(crate) enum Command {
    Send(Box<ClientMessage>),
    RetryNow,
}

pub(crate) struct Driver {
    pub server: Server,
    pub session: Session,
    pub connection: Option<Connection>,
    pub commands: mpsc::UnboundedReceiver<Command>,
    pub events: mpsc::Sender<Event>,
}

/// Tokio's clock, which a test can pause.
pub(crate) fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}

impl Driver {
    pub async fn run(mut self) {
        loop {
            match self.session.next_step(now()) {
                // Dialling is rare and its future is large, so it is boxed to keep every client's task small.
                Some(Step::Dial) => match Box::pin(Connection::open(&self.server)).await {
                    Ok(connection) => {
                        self.connection = Some(connection);
                        self.session.connected(now());
                    }
                    Err(_) => self.lose_connection(),
                },
                Some(Step::Send(frame)) => {
                    if let Some(connection) = &mut self.connection
                        && connection.send(&frame).await.is_err()
                    {
                        self.lose_connection();
                    }
                }
                Some(Step::HangUp) => self.connection = None,
                Some(Step::Report(event)) => _ = self.events.send(event).await,
                Some(Step::Stop) => return,
                None => self.wait_for_input().await,
            }
        }
    }

    async fn wait_for_input(&mut self) {
        let frame = OptionFuture::from(self.connection.as_mut().map(Connection::receive));
        let deadline = OptionFuture::from(self.session.next_deadline().map(|at| sleep_until(at.into())));
        // The choice is biased, so that an answer that has arrived is read before it is found to be late.
        tokio::select! {
            biased;
            Some(command) = self.commands.recv() => match command {
                Command::Send(request) => self.session.send(*request, now()),
                Command::RetryNow => self.session.retry_now(now()),
            },
            Some(received) = frame => match received {
                Ok((envelope, text)) => self.session.receive(envelope, text, now()),
                Err(_) => self.lose_connection(),
            },
            Some(()) = deadline => self.session.handle_timeout(now()),
            // The `Client` has been dropped, and this task is about to be aborted.
            else => std::future::pending().await,
        }
    }

    fn lose_connection(&mut self) {
        self.connection = None;
        self.session.disconnected(now());
    }
}
