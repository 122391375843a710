//! Joins lines into commands: `BOARD` and its kin run on until `DONE`.

use super::command::Command;
use super::error::Refusal;

pub type Parsed = Result<Command, Refusal>;

#[derive(Default)]
pub struct Parser {
    /// The command whose list is being read, or the first fault in that list.
    open_list: Option<Parsed>,
}

impl Parser {
    /// The commands that this line completes.
    pub fn feed(&mut self, line: &str) -> Vec<Parsed> {
        let mut complete = Vec::new();
        match (self.open_list.take(), Command::parse(line)) {
            (Some(list), _) if line.eq_ignore_ascii_case("DONE") => complete.push(list),
            (list, Ok(aside @ (Command::Info { .. } | Command::Stop))) => {
                self.open_list = list;
                complete.push(Ok(aside));
            }
            (list, Ok(command)) => {
                // A lost DONE must not swallow every later command, END among them.
                complete.extend(list.map(|_| Err(Refusal::UnclosedList)));
                if command.takes_list() {
                    self.open_list = Some(Ok(command));
                } else {
                    complete.push(Ok(command));
                }
            }
            (Some(list), Err(_)) => {
                self.open_list = Some(list.and_then(|mut command| command.add_stone(line).map(|()| command)));
            }
            (None, Err(refusal)) => complete.push(Err(refusal)),
        }
        complete
    }
}
