//! The weights that are built into the program.

use std::sync::{Arc, OnceLock};

use narabe_rules::Rule;

use crate::Network;

impl Network {
    /// The network that was trained for a rule, unpacked on first use.
    pub fn shipped(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        let bytes: &[u8] = match rule {
            Rule::Freestyle => include_bytes!("../weights/freestyle.weights"),
            Rule::Standard => include_bytes!("../weights/standard.weights"),
            Rule::Renju => include_bytes!("../weights/renju.weights"),
            Rule::Caro | Rule::CaroExact => include_bytes!("../weights/caro.weights"),
            Rule::Omok => include_bytes!("../weights/omok.weights"),
        };
        let load = || Arc::new(Self::from_bytes(bytes).expect("a test loads these weights"));
        Arc::clone(NETWORKS[rule as usize].get_or_init(load))
    }
}
