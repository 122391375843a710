//! Reinitializes dead units. A unit that no position activates gets no gradient, and would stay dead in every
//! later round.

use fastrand::Rng;
use narabe_net::spatial::{CHANNELS, FileWeights, HALF, HIDDEN, INPUTS, SHAPE_PAIRS};

use super::Floats;

/// Reinitializes each unit that has no gradient in a batch, and returns their number. Such a unit gets random
/// incoming weights, and a bias that activates it. Its outgoing weights become zero, so that the network's
/// outputs do not change.
pub fn reinitialize(weights: &mut FileWeights, gradients: &Floats) -> usize {
    let (mut rng, mut reinitialized) = (Rng::with_seed(1), 0);
    for channel in (0..CHANNELS).filter(|&at| gradients.embeddings.iter().all(|row| row[at] == 0.0)) {
        weights.embeddings.iter_mut().for_each(|row| row[channel] = 0);
        for pair in 0..SHAPE_PAIRS {
            let share = rng.i8(-12..=12);
            weights.shapes.iter_mut().for_each(|shapes| shapes[pair][channel] = share);
        }
        for side in 0..2 {
            weights.first.iter_mut().for_each(|layer| layer[side * CHANNELS + channel].fill(0));
            weights.policy.iter_mut().for_each(|row| row[side * CHANNELS + channel] = 0);
            weights.own_gates[channel / HALF][side][channel % HALF] = 0;
        }
        reinitialized += 1;
    }
    for unit in (0..HIDDEN).filter(|&at| gradients.first.iter().all(|layer| layer[INPUTS][at] == 0.0)) {
        for input in 0..=INPUTS {
            let weight = if input == INPUTS { 1024 } else { rng.i16(-30..=30) };
            weights.first.iter_mut().for_each(|layer| layer[input][unit] = weight);
        }
        weights.second[unit].fill(0);
        weights.policy[unit].fill(0);
        (weights.value[0][unit], weights.uncertainty[0][unit]) = (0, 0);
        reinitialized += 1;
    }
    for unit in (0..HIDDEN).filter(|&at| gradients.second[HIDDEN][at] == 0.0) {
        weights.second.iter_mut().for_each(|row| row[unit] = rng.i16(-100..=100));
        weights.second[HIDDEN][unit] = 512;
        (weights.value[1][unit], weights.uncertainty[1][unit]) = (0, 0);
        reinitialized += 1;
    }
    for unit in (0..HALF).filter(|&at| gradients.gate_biases[at] == 0.0) {
        weights.gate_biases[unit] = 512;
        weights.policy.iter_mut().for_each(|row| row[2 * CHANNELS + unit] = 0);
        reinitialized += 1;
    }
    reinitialized
}
