//! Time management under a match clock: the soft limit grows while the best move is unstable, and shrinks when
//! it is stable.

use super::RootMove;
use crate::params::Params;

/// The share of the nodes that the best move mostly takes.
const USUAL_NODE_SHARE: f64 = 0.6;

pub(super) struct TimeManager {
    instability_weight: f64,
    node_share_weight: f64,
    /// Rises when the best move changes or its score falls, and fades with each depth.
    instability: f64,
}

impl TimeManager {
    pub(super) fn new(params: &Params) -> Self {
        Self {
            instability_weight: f64::from(params.instability_weight) / 100.0,
            node_share_weight: f64::from(params.node_share_weight) / 100.0,
            instability: 1.0,
        }
    }

    /// The factor for the soft limit, after a depth in which the best move took `node_share` of the nodes.
    pub(super) fn scale_after(&mut self, before: Option<RootMove>, now: RootMove, node_share: f64) -> f64 {
        let change = before.map_or(0.0, |before| {
            let fall = f64::from((before.score.raw() - now.score.raw()).clamp(0, 100));
            f64::from(u8::from(before.cell != now.cell)) * 0.6 + fall / 200.0
        });
        self.instability = 0.5 * self.instability + 0.4 + self.instability_weight * change;
        self.instability * (1.0 + self.node_share_weight * (1.0 - node_share / USUAL_NODE_SHARE))
    }
}

#[cfg(test)]
mod tests {
    use narabe_threats::Cell;

    use super::*;
    use crate::Score;

    fn root_move(index: usize, score: i32) -> RootMove {
        RootMove { cell: Cell::from_index(index), score: Score::estimate(score) }
    }

    /// The factor after a depth that follows one in which the move 400 was best, with a score of 50.
    fn scale(now: RootMove, node_share: f64) -> f64 {
        TimeManager::new(&Params::default()).scale_after(Some(root_move(400, 50)), now, node_share)
    }

    #[test]
    fn a_best_move_that_took_more_of_the_nodes_gets_less_time() {
        let [contested, usual, obvious] =
            [0.1, USUAL_NODE_SHARE, 1.0].map(|share| scale(root_move(400, 50), share));
        assert!(
            contested > 1.0 && usual < 1.0 && obvious < usual && obvious > 0.0,
            "{contested} {usual} {obvious}"
        );
    }

    #[test]
    fn a_new_best_move_or_a_falling_score_gets_more_time_and_a_rising_score_does_not() {
        let [steady, changed, fallen, risen] = [(400, 50), (500, 50), (400, -50), (400, 150)]
            .map(|(index, score)| scale(root_move(index, score), USUAL_NODE_SHARE));
        assert!(changed > 1.0 && fallen > 1.0 && steady < 1.0, "{changed} {fallen} {steady}");
        assert_eq!(risen, steady);
    }
}
