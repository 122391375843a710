//! Plays one game, enforcing the rules and the time control.

use std::time::{Duration, Instant};

use narabe_game::AnyGame;
use narabe_notation::{format_action, format_actions, format_moves};
use narabe_rules::{Action, Opening, Seat, Step, Stone, Task};

use crate::players::{Entrant, MoveFailure};
use crate::{AnySettings, Fault, Forfeit, GameRecord, MatchError, PlayerLimits, PlayerStats, Side};

/// A player without a clock is taken to have hung after this long.
pub(crate) const UNTIMED_MOVE_TIMEOUT: Duration = Duration::from_secs(600);

/// Keeps one instance of each player from game to game.
pub struct Referee<'a> {
    settings: &'a AnySettings,
    players: [Option<Box<dyn Entrant>>; 2],
    draw_after: Option<usize>,
}

impl<'a> Referee<'a> {
    pub fn new(settings: &'a AnySettings) -> Self {
        Self { settings, players: [None, None], draw_after: None }
    }

    pub fn with_draw_after(self, moves: Option<usize>) -> Self {
        Self { draw_after: moves, ..self }
    }

    /// Prepares both players for a game, and starts any that is not running.
    pub fn prepare_players(&mut self, number: usize) -> Result<(), MatchError> {
        let AnySettings { ruleset, seed, .. } = *self.settings;
        for side in Side::BOTH {
            let seed = fastrand::Rng::with_seed(seed).u64(..).wrapping_add(2 * number as u64 + side as u64);
            let slot = &mut self.players[side as usize];
            slot.take_if(|player| player.new_game(ruleset, seed).is_err());
            if slot.is_none() {
                let player_error = |cause| self.settings.player_error(side, cause);
                let mut player = self.settings.player(side).enter(ruleset).map_err(player_error)?;
                player.new_game(ruleset, seed).map_err(player_error)?;
                *slot = Some(player);
            }
        }
        Ok(())
    }

    /// Plays a game on to its end. A has the first seat in odd games, and B in even ones.
    pub fn play(&mut self, number: usize, mut game: Box<dyn AnyGame>) -> Result<GameRecord, MatchError> {
        self.prepare_players(number)?;
        let first = if number % 2 == 1 { Side::A } else { Side::B };
        let side_of = |seat| if seat == Seat::First { first } else { first.other() };
        let has_protocol = game.as_contest().is_some_and(|contest| contest.opening() != Opening::Free);
        let mut opening_actions = game.actions().len();
        let mut spent = [PlayerStats::default(); 2];
        let (winner, forfeit) = loop {
            let Some(Step { seat, task }) = game.step() else {
                let winner = game.result().and_then(|result| result.winner);
                break (winner.map(|stone| side_of(game.seat_of(stone))), None);
            };
            if task == Task::Play && self.draw_after.is_some_and(|moves| move_count(&*game) >= moves) {
                break (None, None);
            }
            let side = side_of(seat);
            match self.take_turn(side, &mut *game, spent[side as usize].total_ms()) {
                Ok(move_stats) => spent[side as usize] += move_stats,
                Err(MoveFailure(fault, detail)) => {
                    // The player is restarted: its state is unknown, and a late reply would spoil the next
                    // game.
                    self.players[side as usize] = None;
                    break (Some(side.other()), Some(Forfeit { by: side, fault, detail }));
                }
            }
            opening_actions += usize::from(has_protocol && task != Task::Play);
        };
        let size = game.board().size();
        let opening = format_actions(game.actions()[..opening_actions].iter().copied(), size);
        // Of a protocol's actions, only the stones that stayed are moves.
        let moves = game
            .as_contest()
            .map_or_else(|| game.text(), |contest| format_moves(contest.game().moves(), size));
        let black = side_of(game.seat_of(Stone::Black));
        Ok(GameRecord { game: number, black, winner, forfeit, opening, moves, spent })
    }

    fn take_turn(
        &mut self,
        side: Side,
        game: &mut dyn AnyGame,
        used_ms: u64,
    ) -> Result<PlayerStats, MoveFailure> {
        let grace_ms = self.settings.grace_ms;
        let PlayerLimits { ms, match_ms, .. } = self.settings.player(side).limits();
        // On the match clock, the grace period applies once to the whole game, not to each move.
        let limits = [
            ms.map(|ms| ms.saturating_add(grace_ms)),
            match_ms.map(|ms| ms.saturating_add(grace_ms).saturating_sub(used_ms)),
        ];
        let timeout = limits.into_iter().flatten().min().map_or(UNTIMED_MOVE_TIMEOUT, Duration::from_millis);
        let player = self.players[side as usize].as_mut().expect("both players are running");
        player.wait_until_ready()?;
        let started = Instant::now();
        let choice = player.take_turn(game, match_ms.map(|ms| ms.saturating_sub(used_ms)), timeout);
        let taken = started.elapsed();
        if taken >= timeout {
            return Err(MoveFailure(Fault::Overrun, format!("no move within {} ms", timeout.as_millis())));
        }
        let (actions, search_info) = choice?;
        play_turn(game, &actions).map_err(|why| MoveFailure(Fault::IllegalMove, why))?;
        Ok(PlayerStats::for_move(taken.as_micros() as u64, search_info))
    }
}

/// Each stone and each pass is a move. A protocol's other actions are not.
fn move_count(game: &dyn AnyGame) -> usize {
    game.as_contest().map_or(game.actions().len(), |contest| contest.game().moves().len())
}

/// A turn has all its stones, unless an earlier one ends the game. Those after that one are left out.
fn play_turn(game: &mut dyn AnyGame, actions: &[Action]) -> Result<(), String> {
    let (due, size) = (game.stones_left(), game.board().size());
    let wrong_count = || format!("it gave {} stones where the turn has {due}", actions.len());
    if actions.len() > due {
        return Err(wrong_count());
    }
    for index in 0..due {
        let action = *actions.get(index).ok_or_else(wrong_count)?;
        game.act(action).map_err(|error| match action {
            Action::Point(point) if !size.contains(point) => format!("{},{}: {error}", point.x, point.y),
            _ => format!("{}: {error}", format_action(action, size)),
        })?;
        if game.result().is_some() {
            break;
        }
    }
    Ok(())
}
