//! The server's life: bind, serve, stop.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::time::Duration;

use tokio::sync::oneshot;

use crate::site::BuiltSite;
use crate::{Error, routes, stop};

/// How long a stop waits for requests in progress. A stalled client must not hold it up.
const GRACE: Duration = Duration::from_secs(2);

/// A server that holds its port. Connections wait until [`run`](Self::run) answers them.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Takes `address`. Port 0 asks the system for a free port.
    ///
    /// # Errors
    /// When the port is in use, or the system refuses the address.
    pub fn bind(address: SocketAddr) -> Result<Self, Error> {
        let listener = TcpListener::bind(address).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => Error::PortInUse(address),
            _ => Error::Bind(address, cause),
        })?;
        let address = listener.local_addr().map_err(Error::System)?;
        Ok(Self { listener, address })
    }

    /// Where a browser on this machine finds the site.
    pub fn url(&self) -> String {
        url_of(self.address)
    }

    /// Serves until Ctrl-C or SIGTERM, then finishes the requests in progress.
    ///
    /// # Errors
    /// When the system refuses a thread or a signal handler.
    pub fn run(self) -> Result<(), Error> {
        tokio::runtime::Runtime::new()
            .and_then(|runtime| runtime.block_on(self.serve()))
            .map_err(Error::System)
    }

    async fn serve(self) -> io::Result<()> {
        let stop_signal = stop::signal()?;
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;

        let (begin_stop, stop_begun) = oneshot::channel::<()>();
        let serving = axum::serve(listener, routes::router::<BuiltSite>())
            .with_graceful_shutdown(async { _ = stop_begun.await });
        let out_of_grace = async {
            stop_signal.await;
            drop(begin_stop);
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            result = serving => result,
            () = out_of_grace => Ok(()),
        }
    }
}

/// Browsers refuse the "any" address, so it is shown as loopback.
fn url_of(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

#[cfg(test)]
mod tests {
    use super::url_of;

    #[test]
    fn urls_are_ones_that_a_browser_opens() {
        let url = |address: &str| url_of(address.parse().unwrap());
        assert_eq!(url("127.0.0.2:81"), "http://127.0.0.2:81/");
        assert_eq!(url("0.0.0.0:81"), "http://127.0.0.1:81/");
        assert_eq!(url("[::]:81"), "http://[::1]:81/");
    }
}
