//! Engines that search together through a shared transposition table.

use std::cell::RefCell;
use std::collections::HashMap;

use narabe_engine::{Host, Report, Request, SharedTranspositionTable, TimeLimit};
use narabe_rules::{Rule, Stone};

use crate::support::*;

type Entries = RefCell<HashMap<u64, u64>>;

struct SharingHost<'a> {
    index: usize,
    entries: &'a Entries,
    clock: SteppingClock,
}

impl SharedTranspositionTable for SharingHost<'_> {
    fn engine_index(&self) -> usize {
        self.index
    }

    fn probe(&self, key: u64) -> Option<u64> {
        self.entries.borrow().get(&key).copied()
    }

    fn store(&self, key: u64, entry: u64) {
        self.entries.borrow_mut().insert(key, entry);
    }
}

impl Host for SharingHost<'_> {
    fn elapsed_ms(&self) -> f64 {
        self.clock.elapsed_ms()
    }

    fn shared_transposition_table(&self) -> Option<&dyn SharedTranspositionTable> {
        Some(self)
    }
}

/// The same host, as a program would write it against release 0.1.0.
struct ReleasedHost<'a>(SharingHost<'a>);

#[expect(deprecated)]
impl narabe_engine::Team for ReleasedHost<'_> {
    fn member(&self) -> usize {
        self.0.index
    }

    fn read(&self, key: u64) -> Option<u64> {
        self.0.probe(key)
    }

    fn post(&self, key: u64, entry: u64) {
        self.0.store(key, entry);
    }
}

#[expect(deprecated)]
impl Host for ReleasedHost<'_> {
    fn elapsed_ms(&self) -> f64 {
        self.0.elapsed_ms()
    }

    fn team(&self) -> Option<&dyn narabe_engine::Team> {
        Some(self)
    }
}

fn check_that_a_helper_helps(host: impl Fn(SharingHost<'_>) -> Box<dyn Host + '_>) {
    let entries = Entries::default();
    let search_as = |index, request: &Request| -> Report {
        let mut host = host(SharingHost { index, entries: &entries, clock: SteppingClock::of(0.1) });
        engine().search(Rule::Freestyle, &quiet_board(), Stone::Black, request, &mut *host)
    };
    let to_depth = Request { depth: Some(18), ..Request::default() };
    let alone = search(&mut engine(), &quiet_board(), Stone::Black, &to_depth);
    let helper = search_as(1, &Request { time: Some(TimeLimit::per_move(300)), ..Request::default() });
    assert!(helper.best.is_none() && helper.nodes > alone.nodes);
    let leader = search_as(0, &to_depth);
    assert!(leader.depth == 18 && leader.nodes < alone.nodes / 2, "{} {}", leader.nodes, alone.nodes);
}

#[test]
fn a_helper_names_no_move_and_saves_the_leader_most_of_its_work() {
    check_that_a_helper_helps(|host| Box::new(host));
}

#[test]
fn a_host_with_the_deprecated_names_shares_its_table_too() {
    check_that_a_helper_helps(|host| Box::new(ReleasedHost(host)));
}
