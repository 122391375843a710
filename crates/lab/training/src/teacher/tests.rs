//! Most of these put the engine's own network in the teacher's place.

use std::num::NonZeroUsize;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Command, FromArgMatches};
use fastrand::Rng;
use narabe_net::spatial::{FileWeights, SHIPPED_WEIGHTS};
use narabe_net::{Evaluator, InstructionSet, Network, POLICY_SCALE, SCORE_SCALE};
use narabe_rules::{Board, Point, Rule, Size, Stone};
use narabe_threats::{Cell, Position, Shape};

use super::distil;
use super::evaluation::{BatchEvaluator, Evaluation, candidates, for_side, settle};
use super::games::{Games, Play};
use super::mcts::{Findings, Tree};
use super::planes::Frame;
use super::process::TeacherProcess;
use super::random_walk::RandomWalk;
use super::searched_game::{SearchedGame, VISITS};
use crate::assessment::{Assessment, sigmoid};
use crate::samples::Sample;

struct SmallNetwork(Arc<Network>);

impl SmallNetwork {
    fn shipped() -> Self {
        Self(Arc::new(Network::from_bytes(SHIPPED_WEIGHTS).unwrap()))
    }

    fn of(&self, position: &Position) -> Evaluation {
        let mut evaluator = Evaluator::new(Arc::clone(&self.0), InstructionSet::Fastest, position);
        let mut moves = Vec::new();
        evaluator.policy(position, &candidates(position), |cell, score| {
            moves.push((cell, (f32::from(score) / POLICY_SCALE as f32).exp()));
        });
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let total: f32 = moves.iter().map(|&(_, weight)| weight).sum();
        let win_chance = sigmoid(evaluator.value(position) as f32 / SCORE_SCALE as f32);
        Evaluation::new(position, win_chance, moves.into_iter().map(|(cell, weight)| (cell, weight / total)))
    }

    fn search(&self, position: &mut Position, visits: u32, rng: &mut Rng) -> Findings {
        let mut tree = Tree::default();
        while tree.descend(position, visits) {
            let evaluation = self.of(position);
            tree.expand(position, evaluation, rng);
        }
        tree.findings().unwrap()
    }
}

impl BatchEvaluator for SmallNetwork {
    fn evaluate(&mut self, positions: &[&Position]) -> Result<Vec<Evaluation>> {
        Ok(positions.iter().map(|position| self.of(position)).collect())
    }
}

fn position_after(rule: Rule, points: &[(u8, u8)]) -> Position {
    let mut position = Position::new(rule, &Board::new(Size::STANDARD), Stone::Black);
    points.iter().for_each(|&(x, y)| position.play(Point::new(x, y).into()));
    position
}

fn samples<P: Play>(frame: Frame, count: usize) -> Vec<Sample> {
    let (mut games, mut network) = (Games::<P>::new(frame, 4, Rng::with_seed(1)), SmallNetwork::shipped());
    std::iter::repeat_with(|| games.advance(&mut network).unwrap()).flatten().take(count).collect()
}

/// Learning rests on this: the targets must be better than the policy that they came from.
#[test]
fn the_improved_policy_beats_the_policy_that_it_came_from() {
    let (network, mut rng, mut score) = (SmallNetwork::shipped(), Rng::with_seed(1), 0.0);
    for (game, searcher) in (0..24).zip([Stone::Black, Stone::White].into_iter().cycle()) {
        let mut position = position_after(Rule::Freestyle, &[(game / 2, 1), (7, 3), (12, game / 4)]);
        let result = loop {
            if let Some(result) = settle(&mut position) {
                break result;
            }
            let policy = if position.to_move() == searcher {
                network.search(&mut position, VISITS, &mut rng).policy
            } else {
                network.of(&position).moves
            };
            position.play(policy.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0);
        };
        score += for_side(searcher, result);
    }
    assert!(score >= 16.0, "{score} of 24");
}

#[test]
fn the_search_proves_a_win_by_threes_and_the_loss_of_its_defender() {
    let (network, mut rng) = (SmallNetwork::shipped(), Rng::with_seed(1));
    let stones = [(7, 7), (0, 0), (8, 7), (14, 0), (7, 8), (0, 14)];
    let mut position = position_after(Rule::Freestyle, &stones);
    assert_eq!(settle(&mut position), None);
    let attack = network.search(&mut position, 2000, &mut rng);
    assert_eq!((attack.win_chance, attack.is_decided, position.moves().len()), (1.0, true, stones.len()));
    position.play(attack.best);
    let defence = network.search(&mut position, 2000, &mut rng);
    assert_eq!((defence.win_chance, defence.is_decided), (0.0, true));
}

#[test]
fn searched_games_give_targets_for_the_side_to_move() {
    let samples = samples::<SearchedGame>(Frame::Small, 300);
    // Targets that belonged to the other side would be far from the network's values, and raw values would be equal.
    let losses = Assessment::of(SHIPPED_WEIGHTS, &samples).unwrap();
    assert!((0.005..0.2).contains(&losses.value) && losses.policy < 2.5, "{losses}");
    assert!(
        samples.iter().any(|sample| sample.target == 1.0)
            && samples.iter().any(|sample| sample.target == 0.0)
    );
}

#[test]
fn walks_label_distinct_positions_that_are_both_even_and_lopsided() {
    let samples = samples::<RandomWalk>(Frame::Large, 1500);
    assert!(Assessment::of(SHIPPED_WEIGHTS, &samples).unwrap().value < 1e-4);
    assert!(samples.iter().all(|sample| Frame::of(sample.size) == Some(Frame::Large)));
    let distinct = std::collections::BTreeSet::from_iter(samples.iter().map(Sample::moves));
    let even = samples.iter().filter(|sample| (0.2..0.8).contains(&sample.target)).count();
    assert!(distinct.len() > 1490 && (300..1200).contains(&even), "{} {even}", distinct.len());
}

/// Distils from the shipped weights, with labels that come after a delay. Gives the weights that were written.
fn distil_with(options: &[&str], delay: Duration) -> Result<Box<FileWeights>> {
    let folder = tempfile::tempdir()?;
    let out = folder.path().join("new.weights");
    let words = ["distil", "teacher.pt", "--batch=8", "--out", out.to_str().unwrap()];
    let matches =
        distil::Args::augment_args(Command::new("distil")).get_matches_from([&words, options].concat());
    let args = distil::Args::from_arg_matches(&matches)?;
    let (sender, labelled) = mpsc::sync_channel(0);
    thread::spawn(move || {
        thread::sleep(delay);
        while sender.send(samples::<RandomWalk>(Frame::Small, 400)).is_ok() {}
    });
    distil::train(
        &args,
        FileWeights::from_file(SHIPPED_WEIGHTS)?,
        NonZeroUsize::MIN,
        labelled,
        Rng::with_seed(1),
    )?;
    Ok(FileWeights::from_file(&std::fs::read(out)?)?)
}

#[test]
fn distilling_trains_even_if_the_first_labels_take_longer_than_its_minutes() {
    // The first step gets only a tiny share of the rate, and must still move a rounded weight.
    let trained = distil_with(&["--minutes=0.01", "--rate=4"], Duration::from_secs(1)).unwrap();
    // Reinitializing dead units leaves this bias alone, so only a step can have moved it.
    assert_ne!(trained.value_bias, FileWeights::from_file(SHIPPED_WEIGHTS).unwrap().value_bias);
}

#[test]
fn distilling_that_changes_no_weight_is_an_error() {
    let error = distil_with(&["--minutes=0.001", "--rate=1e-12"], Duration::ZERO).err().unwrap();
    assert!(error.to_string().contains("too few to change a weight"), "{error}");
}

#[test]
fn the_planes_show_a_position_as_its_mover_sees_it() {
    let position = position_after(Rule::Renju, &[(7, 7), (0, 0), (8, 7)]);
    let (frame, mut planes) = (Frame::Large, vec![9; Frame::Large.bytes()]);
    frame.write(&mut planes, position.grid(), position.size(), position.stones(), &candidates(&position));
    let at = |x, y| planes.as_chunks::<5>().0[frame.index(Point::new(x, y).into())];
    assert_eq!([at(7, 7), at(0, 0), at(15, 3)], [[0, 0, 0, 0, 0x43], [0, 0, 0, 0, 0x33], [0; 5]]);
    assert_eq!((at(9, 7)[0] & 15, at(9, 7)[4], at(13, 2)[4]), (Shape::OpenThree as u8, 0x23, 0x13));
    assert_eq!(frame.cell(frame.index(Point::new(9, 7).into())), Cell::from(Point::new(9, 7)));
}

#[test]
#[ignore = "needs PyTorch; `cargo xtask test python` runs it"]
fn the_real_teacher_learns_a_position_and_keeps_it_in_its_checkpoint() {
    let python = std::env::var_os("NARABE_PYTHON").unwrap_or("python3".into());
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    let start = || TeacherProcess::start(python.as_ref(), &folder.path().join("teacher.pt")).unwrap();
    let position = position_after(Rule::Freestyle, &[(2, 3), (9, 9), (3, 3), (12, 5), (4, 3)]);
    let evaluate = |teacher: &TeacherProcess| {
        teacher.evaluator(Frame::Small, 1).unwrap().evaluate(&[&position]).unwrap().remove(0)
    };
    let teacher = start();
    let before = evaluate(&teacher);
    assert_eq!(before.moves.len(), candidates(&position).len());
    let (taught, target) = (before.moves.last().unwrap().0, (1.0 - before.win_chance).round());
    let sample = Sample::labelled(&position, candidates(&position), target, vec![(taught, 1.0)]);
    let mut trainer = teacher.trainer(Frame::Small, 2).unwrap();
    (0..8).for_each(|_| trainer.step(&[&sample; 2], 0.03, &mut rng).unwrap());
    drop(trainer);
    teacher.finish().unwrap();

    let teacher = start();
    let after = evaluate(&teacher);
    teacher.finish().unwrap();
    assert!(after.moves[0].0 == taught && (after.win_chance - target).abs() < 0.3, "{}", after.win_chance);
}
