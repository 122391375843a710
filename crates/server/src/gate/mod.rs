//! Who may come in, and how much each address may ask.

mod address;
mod origin;
mod preview;
mod tally;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use narabe_table::protocol::{Refusal, RefusalCode};

pub(crate) use self::address::Client;
pub use self::address::Network;
pub use self::origin::Origin;
pub(crate) use self::preview::is_link_preview;
use self::tally::Tally;
pub(crate) use self::tally::Ticket;
use crate::{Limits, Options};

/// How many seconds' worth of messages may come at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// How many sockets' worth of messages one address may send.
const SOCKETS_AT_FULL_RATE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const WARNINGS: Quota = Quota::per_minute(NonZeroU32::new(60).unwrap());

pub(crate) struct Gate {
    origins: Vec<Origin>,
    proxies: Vec<Network>,
    limits: Limits,
    http_connections: Arc<Tally>,
    sockets: Arc<Tally>,
    messages: DefaultKeyedRateLimiter<Client>,
    tables: DefaultKeyedRateLimiter<Client>,
    warnings: DefaultDirectRateLimiter,
}

/// An admitted socket. It holds its place in the counts until it is dropped.
pub(crate) struct Pass {
    client: Client,
    messages: DefaultDirectRateLimiter,
    _ticket: Ticket,
}

impl Gate {
    pub(crate) fn new(Options { origins, proxies, limits, .. }: &Options) -> Self {
        Self {
            origins: origins.clone(),
            proxies: proxies.clone(),
            limits: *limits,
            http_connections: Tally::new(limits),
            sockets: Tally::new(limits),
            messages: RateLimiter::keyed(rate(
                limits.messages_per_second.saturating_mul(SOCKETS_AT_FULL_RATE),
            )),
            tables: RateLimiter::keyed(Quota::per_hour(limits.tables_per_hour)),
            warnings: RateLimiter::direct(WARNINGS),
        }
    }

    /// Counts a connection until it ends or becomes a socket. A proxy's are everybody's, and are not counted.
    pub(crate) fn admit_http(&self, peer: IpAddr) -> Result<Option<Ticket>, Refusal> {
        let direct = !address::is_proxy(peer, &self.proxies);
        direct.then(|| self.http_connections.enter(Client::at(peer))).transpose()
    }

    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        Client::behind(peer, headers, &self.proxies)
    }

    pub(crate) fn allows_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        origin::is_allowed(headers, address::is_proxy(peer, &self.proxies), &self.origins)
    }

    pub(crate) fn admit_socket(&self, client: Client) -> Result<Pass, Refusal> {
        let messages = RateLimiter::direct(rate(self.limits.messages_per_second));
        Ok(Pass { client, messages, _ticket: self.sockets.enter(client)? })
    }

    pub(crate) fn admit_message(&self, pass: &Pass) -> Result<(), Refusal> {
        let too_fast = |who| RefusalCode::TooFast.because(format!("this {who} sends messages too quickly"));
        pass.messages.check().map_err(|_| too_fast("connection"))?;
        self.messages.check_key(&pass.client).map_err(|_| too_fast("address"))
    }

    pub(crate) fn admit_table(&self, pass: &Pass) -> Result<(), Refusal> {
        self.tables.check_key(&pass.client).map_err(|_| {
            let most = self.limits.tables_per_hour;
            RefusalCode::TooManyTables.because(format!("an address may open {most} tables an hour"))
        })
    }

    /// Logs that a client was turned away or dropped, but not so often that clients could fill the disk.
    pub(crate) fn warn(&self, client: Client, cause: &str) {
        if self.warnings.check().is_ok() {
            tracing::warn!(%client, cause, "turned a client away");
        }
    }

    /// Forgets the addresses that have their full allowance again.
    pub(crate) fn forget_quiet_addresses(&self) {
        for limiter in [&self.messages, &self.tables] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn rate(per_second: NonZeroU32) -> Quota {
    // The limiter counts in nanoseconds.
    let per_second = per_second.min(NonZeroU32::new(1_000_000_000).unwrap());
    Quota::per_second(per_second).allow_burst(per_second.saturating_mul(BURST_SECONDS))
}
