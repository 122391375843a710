//! Trains the engine's network on positions that the teacher evaluates meanwhile.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use narabe_net::spatial::{FileWeights, SHIPPED_WEIGHTS};

use super::games::Games;
use super::random_walk::RandomWalk;
use super::replay_buffer::ReplayBuffer;
use super::{Options, Schedule, join_all};
use crate::assessment::Assessment;
use crate::files::{read_weights, write_atomically};
use crate::samples::Sample;
use crate::spatial::{POLICY_WEIGHT, Trainer, with_dead_units_reinitialized};

/// The engine's network trains on this many of the teacher's batches at once.
const BATCHES_PER_STEP: usize = 8;
/// The buffer holds this many steps' worth of positions, so that a step has few from any one walk.
const WINDOW: usize = 500;
/// The learning rate falls during this last share of the time.
const FALLING: f32 = 0.7;
const WARM_UP_STEPS: f32 = 200.0;
const REPORT_STEPS: usize = 1000;
/// So many of the teacher's batches are held out, to compare the weights before and after.
const HELD_OUT_BATCHES: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// The weights file to write
    #[arg(long)]
    out: PathBuf,
    /// A version 3 or 4 weights file to start from [default: the shipped weights]
    #[arg(long)]
    from: Option<PathBuf>,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.006)]
    rate: f32,
    /// The weight decay of what each window and each rule learns beyond what it shares with others
    #[arg(long, default_value_t = 0.05)]
    detail_decay: f32,
    /// The weight of the policy's loss beside the value's
    #[arg(long, default_value_t = POLICY_WEIGHT)]
    policy_weight: f32,
}

pub fn run(args: &Args) -> Result<()> {
    let options = &args.options;
    ensure!(options.checkpoint.exists(), "there is no teacher in {}", options.checkpoint.display());
    let start = args.from.as_deref().map_or(Ok(SHIPPED_WEIGHTS.to_vec()), read_weights)?;
    let weights = FileWeights::from_file(&start).context("cannot start from these weights")?;
    let teacher = options.start_teacher()?;
    let walkers = options.threads.get() / 4;
    let evaluators = options.evaluators(&teacher, walkers + 1)?;
    let threads = NonZeroUsize::new(options.threads.get() - walkers).expect("a quarter is less than all");

    let mut rng = Rng::with_seed(options.seed);
    let (sender, labelled) = sync_channel(2 * BATCHES_PER_STEP);
    thread::scope(|scope| {
        let walkers = evaluators.into_iter().map(|(mut evaluator, frame, count)| {
            let (sender, mut games) = (sender.clone(), Games::<RandomWalk>::new(frame, count, rng.fork()));
            scope.spawn(move || {
                while sender.send(games.advance(&mut evaluator)?).is_ok() {}
                Ok(())
            })
        });
        let walkers = Vec::from_iter(walkers);
        drop(sender);
        let outcome = train(args, weights, threads, labelled, rng).and_then(|held_out| {
            println!("before, {}", Assessment::of(&start, &held_out)?);
            println!("after, {}", Assessment::of(&read_weights(&args.out)?, &held_out)?);
            Ok(())
        });
        // If the teacher has failed, a walker knows why.
        join_all(walkers).and(outcome)
    })?;
    teacher.finish()
}

/// Writes the weights as they improve, and returns positions that they were not trained on.
pub(super) fn train(
    args: &Args,
    weights: Box<FileWeights>,
    threads: NonZeroUsize,
    labelled: Receiver<Vec<Sample>>,
    mut rng: Rng,
) -> Result<Vec<Sample>> {
    let batch = BATCHES_PER_STEP * args.options.batch.get();
    let mut buffer = ReplayBuffer::new(WINDOW * batch);
    while !buffer.is_fresh() {
        buffer.add(labelled.recv()?);
    }
    let weights = with_dead_units_reinitialized(weights, &buffer.draw(batch, &mut rng))?;
    let untrained = weights.clone().into_file();
    let mut trainer = Trainer::new(Some(weights), args.detail_decay, args.policy_weight, threads)?;
    // A slow teacher could spend all of the time on filling the buffer, so that is not counted.
    let schedule = Schedule::start(args.options.minutes);
    let mut step = 0;
    while !schedule.is_over() {
        step += 1;
        labelled.try_iter().take(BATCHES_PER_STEP + 2).for_each(|samples| buffer.add(samples));
        while !buffer.is_fresh() {
            buffer.add(labelled.recv()?);
        }
        let rate = args.rate * schedule.rate_share(FALLING) * (step as f32 / WARM_UP_STEPS).min(1.0);
        trainer.step(&buffer.draw(batch, &mut rng), rate)?;
        if step % REPORT_STEPS == 0 {
            let (minutes, losses) = (schedule.minutes_spent(), trainer.take_losses());
            println!("{minutes:.1} min, step {step}, {} positions: {losses}", buffer.added);
            write_atomically(&args.out, &trainer.weights().into_file())?;
        }
    }
    let trained = trainer.weights().into_file();
    // The first steps are so small that rounding to the file's integers undoes them.
    ensure!(trained != untrained, "{step} steps were too few to change a weight: give it more --minutes");
    write_atomically(&args.out, &trained)?;
    println!("{step} steps, on {} positions", buffer.added);
    Ok(labelled.iter().take(HELD_OUT_BATCHES).flatten().collect())
}
