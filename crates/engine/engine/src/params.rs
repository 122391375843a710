use crate::deprecated::current_parameter_name;

/// A name that is no search parameter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no search parameter is called {0:?}; there are {names}", names = Params::NAMES.join(", "))]
pub struct UnknownParameter(pub String);

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// The search parameters. Depths are in hundredths of a ply, and margins in points of [`Score`](crate::Score).
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Params {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Params {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Params {
            const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub(crate) fn set(&mut self, name: &str, value: i16) -> Result<(), UnknownParameter> {
                match current_parameter_name(name) {
                    $(stringify!($name) => self.$name = value.into(),)*
                    _ => return Err(UnknownParameter(name.to_owned())),
                }
                Ok(())
            }
        }
    };
}

params! {
    /// How far from the stones quiet moves are generated, unless the request says.
    candidate_range = 2,
    /// Below this depth, and off the principal variation, the candidate range is 1.
    narrow_range_depth = 0,
    /// The first half-width of the aspiration window.
    aspiration = 36,

    /// The depth added for each level by which a node's uncertainty is above the usual one, or taken off below it.
    uncertainty_extension = 13,
    /// The percent by which each level of uncertainty widens the margin of reverse futility pruning. It also shrinks
    /// a node's lead, which is how far its evaluation lies above alpha.
    uncertainty_margin = 27,
    /// A move costs a ply of depth. This is added for each 100 points of lead, or taken off if the node is behind.
    lead_cost = 42,
    /// Added in place of that at a PV node.
    pv_cost = 35,
    /// Added for a node's first move, for each factor of e by which its probability is below 1.
    first_move_cost = 85,
    /// The least that a move costs.
    min_move_cost = 50,
    /// The same under threat.
    min_defence_cost = 17,
    /// At depth 0, the percent of its excess over beta that a score loses. At a depth of one ply it loses half as much.
    fail_high_damping = 65,

    /// The depth added at the only block of a four. The block itself costs none.
    four_extension = 35,
    /// The depth added at a defence against any other threat, or at one of two blocks.
    defence_extension = 56,
    /// How far past depth 0 a node under threat is still searched. If negative, it becomes a leaf that much sooner.
    threat_horizon = -40,

    /// Reverse futility pruning: the margin over beta for each ply of depth.
    rfp_per_ply = 40,
    /// Added to that margin at any depth.
    rfp_base = 5,
    /// Added to that margin under threat.
    rfp_threatened = 165,
    /// Razoring: the margin below alpha for each ply of depth.
    razor = 340,
    /// Added to that margin at any depth.
    razor_base = 55,

    /// Late move pruning: the number of moves tried at any depth.
    lmp_base = 2,
    /// The further moves tried for each ply of depth, in tenths.
    lmp_per_ply = 14,
    /// Policy pruning: a move is skipped if the negative logarithm of its probability is above a limit. This is the
    /// limit at depth 0, in units of 1 / `POLICY_SCALE`.
    policy_pruning_base = 125,
    /// Added to that limit for each ply of depth.
    policy_pruning_per_ply = 63,
    /// Added to that limit under threat.
    policy_pruning_threatened = -48,
    /// Added to that limit for each 100 points of lead.
    policy_pruning_lead = 60,
    /// Added to that limit while every move so far loses.
    policy_pruning_losing = 220,

    /// Late move reductions: the reduction for each factor of e by which a move's probability is below 1.
    lmr_policy = 82,
    /// The reduction for each unit of ln(depth) * ln(move number).
    lmr_move_count = 18,
    /// Taken off every reduction.
    lmr_offset = 88,
    /// Added to the reduction at a node that is expected to fail high.
    lmr_cut_node = 25,
    /// Taken off the reduction at a PV node.
    lmr_pv = 90,
    /// Added to the reduction under threat.
    lmr_threatened = 150,
    /// Added to the reduction for each 100 points by which the static evaluation is below alpha.
    lmr_below_alpha = 2,
    /// Internal iterative reduction: the depth taken off a node that has no move in the transposition table.
    iir_reduction = 60,

    /// Move ordering: the policy score is shifted right by this many bits. With 15, the history alone decides.
    policy_shift = 0,
    /// The history score is shifted right by this many bits, and added to the policy score.
    history_shift = 5,
    /// With 0, nodes skip the quick VCF search.
    node_vcf = 1,
    /// With 0, the transposition table is cleared for each move.
    keep_tt = 1,

    /// Time management: how strongly a new best move or a falling score stretches the soft limit, in percent.
    instability_weight = 100,
    /// The percent added to the soft limit if the best move took none of the nodes. The more it took, the less is
    /// added, and if it took most, time is saved.
    node_share_weight = 60,
}
