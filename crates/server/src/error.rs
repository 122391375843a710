//! What keeps the server from starting.

use std::io;
use std::net::SocketAddr;

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Another program listens on the address.
    #[error("port {} on {} is already in use; choose another with --port", .0.port(), .0.ip())]
    PortInUse(SocketAddr),
    /// The system refused the address for another reason.
    #[error("cannot listen on {0}: {1}")]
    Bind(SocketAddr, io::Error),
    /// The system refused a thread, a socket or a signal handler.
    #[error("cannot run the server: {0}")]
    System(io::Error),
}
