//! The incremental vector code against a fresh scalar evaluation, and the weights file.

use std::sync::Arc;

use narabe_net::spatial::{HIDDEN, SHIPPED_WEIGHTS};
use narabe_net::{
    Evaluation, Evaluator, InstructionSet, Network, Uncertainty, WeightsError, shipped_weights,
};
use narabe_reference::strategies::{for_all, pick, setups, sizes};
use narabe_rules::{Board, Point, Rule, Size, Stone};
use narabe_threats::{Cell, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

/// A weights file of each version.
fn files(rule: Rule) -> [Vec<u8>; 3] {
    [shipped_weights(rule), version_3(), SHIPPED_WEIGHTS.into()]
}

/// The shipped weights without those of the uncertainty, which come last.
fn version_3() -> Vec<u8> {
    let mut file = SHIPPED_WEIGHTS[..SHIPPED_WEIGHTS.len() - 4 - 2 * (2 * HIDDEN + 1)].to_vec();
    file[4] = 3;
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

fn networks(rule: Rule) -> [Arc<Network>; 2] {
    [Arc::new(Network::from_bytes(&shipped_weights(rule)).unwrap()), Network::shipped(rule)]
}

fn fresh(network: &Arc<Network>, rule: Rule, board: &Board, mover: Stone) -> (Position, Evaluator) {
    let position = Position::new(rule, board, mover);
    let evaluator = Evaluator::new(Arc::clone(network), InstructionSet::Scalar, &position);
    (position, evaluator)
}

fn outputs(evaluator: &mut Evaluator, position: &Position, points: &[Point]) -> (Evaluation, Vec<i16>) {
    let mut scores = [0; Cell::COUNT];
    evaluator.policy(position, position.empty(), |cell, score| scores[cell.index()] = score);
    (evaluator.evaluate(position), points.iter().map(|&point| scores[Cell::from(point).index()]).collect())
}

#[test]
fn incremental_vector_updates_equal_a_fresh_scalar_evaluation() {
    let mut values = std::collections::HashSet::new();
    for (rule, network) in
        Rule::ALL.into_iter().flat_map(|rule| networks(rule).map(|network| (rule, network)))
    {
        let starts = sizes(5..=22).prop_flat_map(|size| setups(Just(rule), Just(size), size.area() / 8));
        // Between two evaluations, some moves are taken back and some are made.
        let steps = vec((0..=3usize, vec(any::<Index>(), 0..5)), 12);
        for_all(5, (starts, steps), |(setup, steps)| {
            let (start, size) = (setup.board(), setup.board().size());
            let mut position = Position::new(rule, start, Stone::Black);
            let mut fast = Evaluator::new(Arc::clone(&network), InstructionSet::Fastest, &position);
            for (undos, moves) in steps {
                (0..undos.min(position.moves().len())).for_each(|_| position.undo());
                for index in moves {
                    let Some(cell) = pick(index, position.empty().iter()) else { break };
                    position.play(cell);
                }
                let points: Vec<_> = position.empty().iter().map(Cell::point).collect();
                let found = outputs(&mut fast, &position, &points);
                assert_eq!(
                    found,
                    outputs(&mut fresh(&network, rule, start, Stone::Black).1, &position, &points)
                );

                let mut board = Board::new(size);
                position.stones().iter().for_each(|&(cell, stone)| board.place(cell.point(), stone).unwrap());
                let (set_up, mut plain) = fresh(&network, rule, &board, position.to_move());
                assert_eq!(found.0, plain.evaluate(&set_up));
                values.insert(found.0.value);
            }
        });
    }
    assert!(values.len() > 100);
}

#[test]
fn turning_the_board_or_exchanging_the_colours_changes_nothing() {
    let networks = networks(Rule::Freestyle);
    for_all(4, setups(Just(Rule::Freestyle), Just(Size::STANDARD), 20..40), |setup| {
        networks.iter().for_each(|network| check_symmetry(network, setup.board()));
    });
}

fn check_symmetry(network: &Arc<Network>, board: &Board) {
    let size = board.size();
    let mut seen = Vec::new();
    for (symmetry, black) in size.symmetries().zip([Stone::Black, Stone::White].into_iter().cycle()) {
        let mut turned = Board::new(size);
        for (point, stone) in board.stones() {
            let stone = if stone == Stone::Black { black } else { black.opponent() };
            turned.place(symmetry.apply(point), stone).unwrap();
        }
        let points: Vec<_> = board.empty_points().map(|point| symmetry.apply(point)).collect();
        let (position, mut evaluator) = fresh(network, Rule::Freestyle, &turned, black);
        seen.push(outputs(&mut evaluator, &position, &points));
    }
    assert_eq!(seen, vec![seen[0].clone(); 8]);
}

#[test]
fn version_3_gives_the_same_values_with_the_usual_uncertainty() {
    let (old, new) =
        (Arc::new(Network::from_bytes(&version_3()).unwrap()), Network::shipped(Rule::Freestyle));
    let mut levels = std::collections::BTreeSet::new();
    for_all(20, setups(Just(Rule::Freestyle), Just(Size::STANDARD), 4..40), |setup| {
        let [old, new] = [&old, &new].map(|network| {
            let (position, mut evaluator) = fresh(network, Rule::Freestyle, setup.board(), Stone::Black);
            evaluator.evaluate(&position)
        });
        assert_eq!(old, Evaluation { uncertainty: Uncertainty::USUAL, ..new });
        levels.insert(new.uncertainty);
    });
    assert!(levels.len() > 2, "{levels:?}");
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    files(Rule::Freestyle).iter().for_each(|file| check_damage(file));
}

fn check_damage(file: &[u8]) {
    let changed = |at: usize| {
        let mut bytes = file.to_vec();
        bytes[at] ^= 8;
        Network::from_bytes(&bytes).err()
    };
    assert_eq!(changed(0), Some(WeightsError::NotWeights));
    assert_eq!(changed(4), Some(WeightsError::Version(u32::from(file[4]) + 8)));
    assert_eq!(changed(file.len() / 2), Some(WeightsError::Checksum));
    for length in [5, 1000, file.len() - 1] {
        assert_eq!(Network::from_bytes(&file[..length]).err(), Some(WeightsError::Length(length)));
    }
}
