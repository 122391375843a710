//! What is trained. As with an NNUE's factorizer, each array of weights is a sum of factors, the coarse ones
//! first. So a rare window, gate or rule starts from what was learned about similar ones.

use anyhow::{Result, ensure};
use narabe_net::spatial::{
    BYTE_SCALE, CHANNELS, FileWeights, HALF, HIDDEN, INPUTS, POLICY_WEIGHTS, RULE_BUCKETS,
};
use narabe_net::spatial::{SHAPE_PAIRS, SHAPES, SHORT_SCALE, WindowInfo};
use narabe_net::{EMBEDDINGS, MOVE_DISTANCE_CLASSES, embedding_index};
use narabe_rules::Stone;
use narabe_threats::Window;

use super::Floats;
use super::backprop::Model;
use super::factor::{Factor, Hyperparameters};
use crate::line_class::line_class;

/// Importing weights fits the coarse factors to them one after the other, in this many sweeps.
const IMPORT_SWEEPS: usize = 8;

pub struct Parameters {
    /// The factors of each of [`arrays`]. The last has a row for each of the array's.
    factors: [Vec<Factor>; 13],
    /// The indices of the embeddings of the windows that hold no stone.
    stoneless_embeddings: Vec<usize>,
    pub model: Model,
}

pub fn arrays(floats: &mut Floats) -> impl Iterator<Item = &mut [f32]> {
    let (bytes, shorts) = floats.arrays();
    bytes.into_iter().chain(shorts)
}

fn factors(detail_decay: f32) -> [Vec<Factor>; 13] {
    let table = |init_range| Hyperparameters { init_range, rate: 1.0, decay: 0.02 };
    let layer = |init_range| Hyperparameters { init_range, rate: 0.25, decay: 0.05 };
    let residual = Hyperparameters { init_range: 0.0, rate: 0.5, decay: detail_decay };
    let by = |width, rows: usize, class: &dyn Fn(usize) -> usize, hyper| {
        Factor::new(width, (0..rows).map(|row| (row, class(row))), hyper)
    };
    let each = |width, rows, hyper| by(width, rows, &|row| row, hyper);
    let by_shapes = |rows, init_range| {
        let classes: [fn(usize) -> usize; 3] =
            [|row| row % SHAPE_PAIRS / SHAPES, |row| row % SHAPES, |row| row % SHAPE_PAIRS];
        classes.map(|class| by(CHANNELS, rows, &class, table(init_range)))
    };
    let mut windows = vec![Window::default(); EMBEDDINGS];
    Window::all().for_each(|window| windows[embedding_index(window)] = window);
    let line = |stone| {
        by(
            CHANNELS,
            EMBEDDINGS,
            &|row| line_class(windows[row], stone),
            Hyperparameters { decay: 0.2, ..table(0.04) },
        )
    };
    let (shapes, gates, first) = (RULE_BUCKETS * SHAPE_PAIRS, 4 * SHAPE_PAIRS, RULE_BUCKETS * (INPUTS + 1));
    [
        vec![line(Stone::Black), line(Stone::White), each(CHANNELS, EMBEDDINGS, residual)],
        by_shapes(shapes, 0.08)
            .into_iter()
            .chain([each(CHANNELS, shapes, Hyperparameters { decay: 1.0, ..residual })])
            .collect(),
        by_shapes(gates, 0.05)
            .into_iter()
            .chain([each(CHANNELS, gates, Hyperparameters { decay: 1.0, ..residual })])
            .collect(),
        vec![each(2 * HALF, 2, table(0.3))],
        vec![each(HALF, 1, table(0.0))],
        vec![
            by(HIDDEN, first, &|row| row % (INPUTS + 1), layer(0.1)),
            each(
                HIDDEN,
                first,
                Hyperparameters { init_range: 0.0, rate: 0.3 * layer(0.0).rate, decay: detail_decay },
            ),
        ],
        vec![each(HIDDEN, HIDDEN + 1, layer(0.2))],
        vec![each(POLICY_WEIGHTS, HIDDEN + 1, layer(0.1))],
        vec![each(HIDDEN, 2, layer(0.05))],
        vec![each(MOVE_DISTANCE_CLASSES, 2, table(0.0))],
        vec![each(1, 1, layer(0.0))],
        vec![each(HIDDEN, 2, layer(0.0))],
        vec![each(1, 1, layer(0.0))],
    ]
}

impl Parameters {
    /// Starts from a weights file's numbers, or from random ones.
    pub fn new(start: Option<Box<FileWeights>>, detail_decay: f32) -> Result<Self> {
        let stoneless = WindowInfo::table()[..Window::COUNT].iter().filter(|info| !info.has_stones);
        let mut parameters = Self {
            factors: factors(detail_decay),
            stoneless_embeddings: stoneless.map(|info| info.embeddings[0].into()).collect(),
            model: Model { floats: bytemuck::zeroed_box(), rounded: bytemuck::zeroed_box() },
        };
        match start {
            Some(weights) => parameters.import(weights),
            None => {
                let mut rng = fastrand::Rng::with_seed(1);
                parameters.factors.iter_mut().flatten().for_each(|factor| factor.randomize(&mut rng));
            }
        }
        parameters.compose()?;
        Ok(parameters)
    }

    fn import(&mut self, mut weights: Box<FileWeights>) {
        let ((bytes, shorts), (byte_floats, short_floats)) = (weights.arrays(), self.model.floats.arrays());
        bytes.into_iter().zip(byte_floats).for_each(|(stored, floats)| to_floats(stored, floats, BYTE_SCALE));
        shorts
            .into_iter()
            .zip(short_floats)
            .for_each(|(stored, floats)| to_floats(stored, floats, SHORT_SCALE));
        for (array, factors) in arrays(&mut self.model.floats).zip(&mut self.factors) {
            let (finest, coarse) = factors.split_last_mut().expect("every array has a factor");
            for _ in 0..IMPORT_SWEEPS {
                coarse.iter_mut().for_each(|factor| factor.absorb(array));
            }
            finest.absorb(array);
        }
    }

    /// One step of the optimizer, counted from 1.
    pub fn step(&mut self, gradients: &mut Floats, rate: f32, step: usize) -> Result<()> {
        // Inference clamps these weights, so one that is beyond its range is not pushed further out.
        for &row in &self.stoneless_embeddings {
            stop_beyond(f32::MIN..=0.0, &self.model.floats.embeddings[row], &mut gradients.embeddings[row]);
        }
        let most = f32::from(i8::MAX) / BYTE_SCALE as f32;
        for (weights, gradients) in self.model.floats.arrays().0.into_iter().zip(gradients.arrays().0) {
            stop_beyond(-most..=most, weights, gradients);
        }
        for (gradients, factors) in arrays(gradients).zip(&mut self.factors) {
            factors.iter_mut().for_each(|factor| factor.step(gradients, rate, step));
        }
        self.compose()
    }

    fn compose(&mut self) -> Result<()> {
        let Model { floats, rounded } = &mut self.model;
        for (array, factors) in arrays(floats).zip(&self.factors) {
            array.fill(0.0);
            factors.iter().for_each(|factor| factor.add_to(array));
        }
        ensure!(floats.value_bias[0].is_finite(), "the training has diverged: lower the learning rate");
        let ((bytes, shorts), (byte_floats, short_floats)) = (rounded.arrays(), floats.arrays());
        for (stored, floats) in bytes.into_iter().zip(byte_floats) {
            stored
                .iter_mut()
                .zip(floats)
                .for_each(|(to, from)| *to = round(*from, BYTE_SCALE, i8::MAX.into()) as i8);
        }
        for (stored, floats) in shorts.into_iter().zip(short_floats) {
            stored
                .iter_mut()
                .zip(floats)
                .for_each(|(to, from)| *to = round(*from, SHORT_SCALE, i16::MAX.into()) as i16);
        }
        Ok(())
    }
}

fn to_floats<T: Copy + Into<f32>>(stored: &[T], floats: &mut [f32], scale: i32) {
    floats.iter_mut().zip(stored).for_each(|(float, &number)| *float = number.into() / scale as f32);
}

/// The low bits are the rounded number. Adding 1.5 * 2^23 rounds it, which unlike a cast runs on vectors.
#[inline(always)]
fn round(number: f32, scale: i32, most: f32) -> u32 {
    ((number * scale as f32).clamp(-most, most) + 12_582_912.0).to_bits()
}

fn stop_beyond(range: std::ops::RangeInclusive<f32>, weights: &[f32], gradients: &mut [f32]) {
    for (&weight, gradient) in weights.iter().zip(gradients) {
        let leaves =
            (weight > *range.end()) & (*gradient < 0.0) | (weight < *range.start()) & (*gradient > 0.0);
        *gradient = if leaves { 0.0 } else { *gradient };
    }
}
