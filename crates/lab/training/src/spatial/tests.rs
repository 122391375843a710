use std::sync::Arc;

use narabe_net::spatial::SHIPPED_WEIGHTS;
use narabe_net::{Network, Uncertainty};
use narabe_rules::Rule;

use super::backprop::{Model, UNCERTAINTY_WEIGHT};
use super::parameters::arrays;
use super::*;
use crate::assessment::Prediction;
use crate::samples::tests::played_samples;

fn shipped() -> Model {
    Parameters::new(Some(FileWeights::from_file(SHIPPED_WEIGHTS).unwrap()), 1.0).unwrap().model
}

#[test]
fn a_weights_file_comes_through_the_factors_unchanged() {
    assert!(shipped().rounded.into_file() == SHIPPED_WEIGHTS);
}

/// The floats are computed from scratch, so they are also the plain reference of the engine's incremental integers.
#[test]
fn the_engine_computes_what_is_trained_under_every_rule() {
    let (model, mut backprop) = (shipped(), Backprop::new());
    let network = Arc::new(Network::from_bytes(SHIPPED_WEIGHTS).unwrap());
    let mut policy_gaps = Vec::new();
    for (rule, side) in Rule::ALL.into_iter().zip([9, 12, 15, 22, 10, 11]) {
        for sample in played_samples(rule, side) {
            let (plain, fast) = (backprop.add(&model, &sample, 0.0), Prediction::of(&network, &sample));
            assert!(
                (plain.log_odds - fast.log_odds).abs() < 0.06,
                "{rule}: {} {}",
                plain.log_odds,
                fast.log_odds
            );
            // The engine rounds to a level, which is a quarter of a factor of e, and has a least and a greatest.
            let [least, most] =
                [0, Uncertainty::LEVELS - 1].map(|level| Uncertainty::from_level(level).error());
            let error_gap = (plain.expected_error.clamp(least, most) / fast.uncertainty.error()).ln().abs();
            assert!(error_gap < 0.17, "{rule}: {} {:?}", plain.expected_error, fast.uncertainty);
            policy_gaps.push((backprop.policy.neg_log_probability(sample.best) - fast.policy_loss).abs());
        }
    }
    // Rounding can put a move on the other side of the second stage's margin.
    let agreeing = policy_gaps.iter().filter(|&&gap| gap < 0.06).count();
    assert!(policy_gaps.len() > 100 && agreeing * 100 >= policy_gaps.len() * 95, "{policy_gaps:?}");
}

/// Nudges the weights with the steepest gradients in each array, and compares how the loss changes.
#[test]
fn the_gradients_are_the_slopes_of_the_loss() {
    let (mut samples, mut model) = (played_samples(Rule::Renju, 13), shipped());
    // The uncertainty's gradients take the value as given. This far off, its error is at the limit and has no slope.
    samples.iter_mut().for_each(|sample| sample.searched = Some(100.0));
    // An uncertainty near the usual one keeps its gradient from being clipped.
    model.floats.uncertainty.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 0.1);
    model.floats.uncertainty_bias = [0.0];
    let loss = |model: &Model, backprop: &mut Backprop| -> f32 {
        let outcomes = samples.iter().step_by(3).take(6).map(|sample| backprop.add(model, sample, 0.1));
        outcomes
            .map(|outcome| {
                outcome.value_loss + 0.1 * outcome.policy_loss + UNCERTAINTY_WEIGHT * outcome.uncertainty_loss
            })
            .sum()
    };
    let (mut exact, mut spare) = (Backprop::new(), Backprop::new());
    loss(&model, &mut exact);
    for (array, gradients) in arrays(&mut exact.gradients).enumerate() {
        let mut steepest: Vec<_> = gradients.iter().copied().enumerate().collect();
        steepest.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        // The features come from rounded embeddings, whose least step is large, and crosses some of their clips.
        let (is_row, mut errors) = (array < 2, Vec::new());
        let (step, tolerance) = if is_row { (4.0 / 64.0, 0.35) } else { (0.0005, 0.03) };
        for &(at, gradient) in steepest.iter().take(9) {
            let mut nudged = |steps: i8| {
                arrays(&mut model.floats).nth(array).unwrap()[at] += f32::from(steps) * step;
                if is_row {
                    model.rounded.arrays().0[array][at] += 4 * steps;
                }
                loss(&model, &mut spare)
            };
            let (above, below, _) = (nudged(1), nudged(-2), nudged(1));
            errors.push(((above - below) / (2.0 * step) / gradient - 1.0).abs());
        }
        errors.sort_by(f32::total_cmp);
        // The loss jumps where a nudge moves a move across the second stage's margin, so not all can agree.
        assert!(errors[errors.len() / 3] < tolerance, "array {array}: {errors:?}");
    }
}

#[test]
fn training_on_one_thread_or_several_lowers_both_losses_alike() {
    let samples = played_samples(Rule::Freestyle, 15);
    let after = |epochs, threads: usize| {
        let threads = threads.try_into().unwrap();
        let settings =
            Settings { epochs, rate: 0.001, detail_decay: 1.0, policy_weight: 0.2, hindsight: 0.7, threads };
        let found = Assessment::of(
            &train(&samples, Some(shipped().rounded), &settings).unwrap().into_file(),
            &samples,
        )
        .unwrap();
        [found.value, found.policy]
    };
    let (before, alone, shared) = (after(0.0, 1), after(20.0, 1), after(20.0, 3));
    for loss in 0..2 {
        assert!(alone[loss] < 0.9 * before[loss], "{before:?} {alone:?}");
        assert!((alone[loss] - shared[loss]).abs() < 0.1 * before[loss], "{alone:?} {shared:?}");
    }
}

#[test]
fn a_dead_unit_is_reinitialized_and_the_value_stays() {
    let (samples, mut weights) = (played_samples(Rule::Freestyle, 12), shipped().rounded);
    weights.first.iter_mut().flatten().for_each(|row| row[3] = -1);
    let gradient_and_loss = |weights: Box<FileWeights>| {
        let (model, mut backprop) = (Parameters::new(Some(weights), 1.0).unwrap().model, Backprop::new());
        let loss: f32 = samples.iter().map(|sample| backprop.add(&model, sample, 0.1).value_loss).sum();
        (backprop.gradients.value[0][3], loss)
    };
    let dead = gradient_and_loss(weights.clone());
    let reinitialized = gradient_and_loss(with_dead_units_reinitialized(weights, &samples).unwrap());
    assert!(
        dead.0 == 0.0 && reinitialized.0 != 0.0 && (reinitialized.1 / dead.1 - 1.0).abs() < 0.1,
        "{dead:?} {reinitialized:?}"
    );
}
