//! Narabe's HTTP server. The site is embedded, so the program needs no files.
//!
//! ```no_run
//! let server = narabe_server::Server::bind(([127, 0, 0, 1], 8080).into())?;
//! println!("Open {}", server.url());
//! server.run()?;
//! # Ok::<(), narabe_server::Error>(())
//! ```

mod error;
mod routes;
mod server;
mod site;
mod stop;

pub use error::Error;
pub use server::Server;
