//! Whether the win chances come true.

use std::sync::Arc;

use candle_core::Result;

use crate::batch::Batch;
use crate::fit::{BATCH, Learner};
use crate::samples::Sample;

const BANDS: usize = 5;

/// The positions with a similar win chance, and their means.
#[derive(Clone, Copy, Default)]
pub struct Band {
    pub positions: usize,
    pub expected: f32,
    pub got: f32,
}

/// The bands that hold any of the samples with a known result.
pub fn calibration(model: &dyn Learner, samples: &[&Sample]) -> Result<Vec<Band>> {
    let known: Vec<_> = samples.iter().filter_map(|&sample| Some((sample, sample.result?))).collect();
    let mut bands = [Band::default(); BANDS];
    for chunk in known.chunks(BATCH) {
        let batch = Arc::new(Batch::of(chunk.iter().map(|&(sample, _)| sample)));
        let chances = candle_nn::ops::sigmoid(&model.forward(&batch)?.log_odds)?.to_vec1::<f32>()?;
        for (chance, &(_, result)) in chances.into_iter().zip(chunk) {
            let band = &mut bands[((chance * BANDS as f32) as usize).min(BANDS - 1)];
            band.positions += 1;
            band.expected += (chance - band.expected) / band.positions as f32;
            band.got += (result - band.got) / band.positions as f32;
        }
    }
    Ok(bands.into_iter().filter(|band| band.positions > 0).collect())
}
