//! One brain's state, and its answer to each command.

use std::io::{self, Write};
use std::time::Instant;

use narabe_engine::{Engine, Host, Request};
use narabe_rules::{Move, Point, Size, Stone};

use super::command::Command;
use super::error::Refusal;
use super::inbox::Interrupts;
use super::messages;
use super::parser::Parsed;
use super::position::{Owner, Position};
use super::settings::Settings;
use super::swap2::{Swap2, contest_after};
use super::thinker::{Thinker, Watch};
use crate::coordinates::{format_move, format_point};

type Answer = Result<Vec<String>, Refusal>;

pub struct Session<'a> {
    output: &'a mut dyn Write,
    settings: Settings,
    thinker: Thinker,
    /// None before the first `START`.
    position: Option<Position>,
}

impl<'a> Session<'a> {
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self { output, settings: Settings::default(), thinker: Thinker::default(), position: None }
    }

    pub fn handle(&mut self, command: Parsed, interrupts: &Interrupts) -> io::Result<()> {
        let asks_for_move = matches!(command, Ok(Command::Begin | Command::Turn(_) | Command::Board(_)));
        let answer = command.and_then(|command| self.answer(command, interrupts));
        let has_moved = asks_for_move && answer.is_ok();
        if has_moved && let Some(complaint) = self.settings.complaint.take() {
            writeln!(self.output, "MESSAGE {complaint}")?;
        }
        for line in answer.unwrap_or_else(|refusal| vec![refusal.reply()]) {
            writeln!(self.output, "{line}")?;
        }
        self.output.flush()?;
        if has_moved && self.settings.pondering && !interrupts.input_waiting() {
            self.ponder(interrupts);
        }
        Ok(())
    }

    fn answer(&mut self, command: Command, interrupts: &Interrupts) -> Answer {
        self.settings.from_yixin |= command.is_from_yixin();
        match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(self.size()?),
            Command::Begin if !self.position()?.is_empty() => Err(Refusal::NotEmpty),
            Command::Begin => self.choose_move(Position::empty(self.size()?), 0, interrupts),
            Command::Turn(Move::Pass) if !self.settings.rule()?.allows_passing() => Err(Refusal::NoPassing),
            Command::Turn(made) => {
                let mut position = self.position()?.clone();
                position.play(made, Owner::Opponent)?;
                self.choose_move(position, 0, interrupts)
            }
            Command::Board(stones) => {
                self.choose_move(Position::with_moves(self.size()?, stones)?, 0, interrupts)
            }
            Command::BestMoves(count) => {
                let position = self.position()?.clone();
                self.choose_move(position, count, interrupts)
            }
            Command::SetBoard(stones) => {
                self.position = Some(Position::with_moves(self.size()?, stones)?);
                Ok(Vec::new())
            }
            Command::Swap2Board(stones) => self.swap2(stones, interrupts),
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                // This is mostly sent before the clock starts.
                if let ("rule", Ok(rule)) = (key.as_str(), self.settings.rule()) {
                    Engine::prepare(rule);
                }
                Ok(Vec::new())
            }
            Command::TakeBack(made) => self.position()?.take_back(made).map(|()| vec!["OK".into()]),
            Command::Play(point) => {
                self.position()?.play(point.into(), Owner::Brain).map(|()| vec![format_point(point)])
            }
            Command::About => Ok(vec![messages::ABOUT.into()]),
            Command::ShowInfo => {
                self.settings.show_progress = true;
                Ok(messages::capabilities())
            }
            Command::ShowForbidden => {
                let rule = self.settings.rule()?;
                Ok(vec![messages::forbidden(&self.position()?.forbidden_points(rule))])
            }
            Command::ClearTable => {
                self.clear_table();
                Ok(Vec::new())
            }
            // The inbox has already acted on these.
            Command::Stop | Command::End => Ok(Vec::new()),
        }
    }

    fn position(&mut self) -> Result<&mut Position, Refusal> {
        self.position.as_mut().ok_or(Refusal::NotStarted)
    }

    fn size(&self) -> Result<Size, Refusal> {
        self.position.as_ref().map(Position::size).ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, size: Size) -> Answer {
        self.position = Some(Position::empty(size));
        self.settings.clock.new_game();
        self.clear_table();
        // Setting up is free of the clock here. The table starts small, as `max_memory` may be yet to come.
        if let (None, Ok(allotment)) = (self.thinker.current(), self.settings.memory.allot(0)) {
            self.thinker.engine(allotment);
            Engine::prepare(self.settings.rule().unwrap_or_default());
        }
        Ok(vec!["OK".into()])
    }

    fn clear_table(&mut self) {
        if let Some(engine) = self.thinker.current() {
            engine.clear();
        }
    }

    /// Searches, plays the move, and lists the `ranked` best ones before it.
    fn choose_move(&mut self, mut position: Position, ranked: usize, interrupts: &Interrupts) -> Answer {
        let started = Instant::now();
        let Settings { clock, depth, nodes, show_progress, .. } = &self.settings;
        let rule = self.settings.rule()?;
        let (board, colour) = position.coloured(Owner::Brain);
        if rule.outcome(&board).is_some() {
            return Err(Refusal::GameOver);
        } else if let Some(point) = rule.banned_overline(&board) {
            return Err(Refusal::Overline(point));
        }
        let size = board.size();
        let request = Request {
            time: Some(clock.limit(board.empty_points().count())),
            depth: *depth,
            nodes: *nodes,
            alternatives: ranked.min(size.area()).saturating_sub(1),
            ..Request::default()
        };
        let mut watch = Watch {
            started,
            interrupted: &|| interrupts.stop_requested(),
            on_progress: &mut |report| {
                if *show_progress {
                    // A broken pipe is reported when the move is written.
                    let _ = writeln!(self.output, "{}", messages::progress(report, size));
                    let _ = self.output.flush();
                }
            },
        };
        let engine = self.thinker.engine(self.settings.allotment()?);
        let report = engine.search(rule, &board, colour, &request, &mut watch);
        let ms = watch.elapsed_ms();

        position.play(report.chosen(), Owner::Brain)?;
        self.position = Some(position);
        self.settings.clock.spend(ms.ceil() as u64);
        let mut lines = messages::ranking(&report, ranked, size);
        lines.extend([messages::effort(report.depth, report.nodes, ms), format_move(report.chosen())]);
        Ok(lines)
    }

    fn swap2(&mut self, stones: Vec<Point>, interrupts: &Interrupts) -> Answer {
        let started = Instant::now();
        let (rule, size) = (self.settings.rule()?, self.size()?);
        let mut contest = contest_after(rule, size, &stones)?;
        let brain = contest.step().map(|step| step.seat);
        let (allowance_ms, node_limit) = (self.settings.clock.allowance_ms(), self.settings.nodes);
        let engine = self.thinker.engine(self.settings.allotment()?);
        let mut swap2 = Swap2 { engine, started, allowance_ms, node_limit, depth: 0, nodes: 0 };
        swap2.act(&mut contest, &|| interrupts.stop_requested());
        let ms = started.elapsed().as_secs_f64() * 1000.0;
        let effort = messages::effort(swap2.depth, swap2.nodes, ms);

        let moves = contest.game().moves();
        let laid: Vec<String> = moves[stones.len()..].iter().map(|&made| format_move(made)).collect();
        let reply = if laid.is_empty() { "SWAP".into() } else { laid.join(" ") };
        let black = if Some(contest.seat_of(Stone::Black)) == brain { Owner::Brain } else { Owner::Opponent };
        self.position = Some(Position::in_turn(size, moves, black)?);
        self.settings.clock.spend(ms.ceil() as u64);
        Ok(vec![effort, reply])
    }

    /// Searches for the opponent until the next command, only to fill the table.
    fn ponder(&mut self, interrupts: &Interrupts) {
        let (Ok(rule), Some(position), Some(engine)) =
            (self.settings.rule(), &self.position, self.thinker.current())
        else {
            return;
        };
        let (board, colour) = position.coloured(Owner::Opponent);
        let mut watch = Watch {
            started: Instant::now(),
            interrupted: &|| interrupts.input_waiting(),
            on_progress: &mut |_| {},
        };
        engine.search(rule, &board, colour, &Request::default(), &mut watch);
    }
}
