//! One brain's state, and its answer to each command.

use std::io::{self, Write};
use std::time::Instant;

use narabe_engine::{Host, Request};
use narabe_rules::{Point, Size};

use super::command::Command;
use super::error::Refusal;
use super::inbox::Interrupts;
use super::messages;
use super::parser::Parsed;
use super::position::{Owner, Position};
use super::settings::Settings;
use super::swap2::{Decision, Swap2};
use super::thinker::{Thinker, Watch};
use crate::coordinates::format_point;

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
        match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(self.size()?),
            Command::Begin if !self.position()?.is_empty() => Err(Refusal::NotEmpty),
            Command::Begin => self.choose_move(Position::empty(self.size()?), 0, interrupts),
            Command::Turn(point) => {
                let mut position = self.position()?.clone();
                position.place(point, Owner::Opponent)?;
                self.choose_move(position, 0, interrupts)
            }
            Command::Board(stones) => {
                self.choose_move(Position::with_stones(self.size()?, stones)?, 0, interrupts)
            }
            Command::BestMoves(count) => {
                let position = self.position()?.clone();
                self.choose_move(position, count, interrupts)
            }
            Command::SetBoard(stones) => {
                self.position = Some(Position::with_stones(self.size()?, stones)?);
                Ok(Vec::new())
            }
            Command::Swap2Board(stones) => self.swap2(stones, interrupts),
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                Ok(Vec::new())
            }
            Command::TakeBack(point) => self.position()?.take_back(point).map(|()| vec!["OK".into()]),
            Command::Play(point) => {
                self.position()?.place(point, Owner::Brain).map(|()| vec![format_point(point)])
            }
            Command::About => Ok(vec![messages::ABOUT.into()]),
            Command::ShowInfo => {
                self.settings.show_progress = true;
                Ok(messages::capabilities())
            }
            // Freestyle forbids nothing.
            Command::ShowForbidden => Ok(vec!["FORBID .".into()]),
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

        let point = report.best.ok_or(Refusal::GameOver)?;
        position.place(point, Owner::Brain)?;
        self.position = Some(position);
        self.settings.clock.spend(ms.ceil() as u64);
        let mut lines = messages::ranking(&report, ranked, size);
        lines.extend([messages::effort(report.depth, report.nodes, ms), format_point(point)]);
        Ok(lines)
    }

    fn swap2(&mut self, mut stones: Vec<Point>, interrupts: &Interrupts) -> Answer {
        let started = Instant::now();
        let (rule, size) = (self.settings.rule()?, self.size()?);
        let (allowance_ms, node_limit) = (self.settings.clock.allowance_ms(), self.settings.nodes);
        let engine = self.thinker.engine(self.settings.allotment()?);
        let mut swap2 = Swap2 { engine, rule, size, started, allowance_ms, node_limit, depth: 0, nodes: 0 };
        let decision = swap2.decide(&stones, &|| interrupts.stop_requested())?;
        let ms = started.elapsed().as_secs_f64() * 1000.0;
        let effort = messages::effort(swap2.depth, swap2.nodes, ms);

        let (black, reply) = match decision {
            Decision::Lay(three) => {
                stones.extend(three);
                (Owner::Brain, three.map(format_point).join(" "))
            }
            Decision::TakeBlack => (Owner::Brain, "SWAP".into()),
            Decision::PlayWhite(point) => {
                stones.push(point);
                (Owner::Opponent, format_point(point))
            }
        };
        self.position = Some(Position::from_moves(size, &stones, black)?);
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
