use std::io::Write;
use std::net::ToSocketAddrs;

use anyhow::{Context, Result};
use narabe_server::Server;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let unknown_host = || format!("--host {:?} is no address or known name", self.host);
        let mut addresses = (self.host.as_str(), self.port).to_socket_addrs().with_context(unknown_host)?;
        let server = Server::bind(addresses.next().with_context(unknown_host)?)?;
        writeln!(out, "Narabe is at {} (Ctrl+C stops it)", server.url())?;
        Ok(server.run()?)
    }
}
