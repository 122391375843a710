use narabe_rules::{Game, MoveError, Point, Rule, Size};

/// How much of a bad move an error quotes.
const QUOTED_CHARS: usize = 12;

/// A move string that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({text:?}): {problem}")]
pub struct ParseError {
    /// Which move is wrong, from 1.
    pub number: usize,
    /// The move as it was written.
    pub text: String,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with one move of a move string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// The text is no point.
    #[error("expected a column letter and a row number, like h8")]
    NotAPoint,
    /// The rules refuse the move.
    #[error(transparent)]
    Illegal(#[from] MoveError),
}

/// A point of the board as text, like `h8`.
pub fn format_point(point: Point, size: Size) -> String {
    format!("{}{}", char::from(b'a' + point.x), size.height() - point.y)
}

/// Points as one move string, like `h8i9g7`.
pub fn format_moves(moves: &[Point], size: Size) -> String {
    moves.iter().map(|&point| format_point(point, size)).collect()
}

/// Reads points in either case, with or without separators and move numbers.
pub fn parse_moves(text: &str, size: Size) -> Result<Vec<Point>, ParseError> {
    let mut moves = Vec::new();
    let mut rest = skip_to_move(text);
    while !rest.is_empty() {
        let (word, after) = split_word(rest);
        moves.push(parse_point(word, size).map_err(|problem| ParseError {
            number: moves.len() + 1,
            text: word.chars().take(QUOTED_CHARS).collect(),
            problem,
        })?);
        rest = skip_to_move(after);
    }
    Ok(moves)
}

/// Reads a move string and plays it from the empty board.
pub fn parse_game(text: &str, rule: Rule, size: Size) -> Result<Game, ParseError> {
    let mut game = Game::new(rule, size);
    for (point, number) in parse_moves(text, size)?.into_iter().zip(1..) {
        game.play(point).map_err(|error| ParseError {
            number,
            text: format_point(point, size),
            problem: error.into(),
        })?;
    }
    Ok(game)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '-' | '\u{feff}')
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// Skips separators and a move number. A number with no move after it stays, to be reported.
fn skip_to_move(text: &str) -> &str {
    let text = text.trim_start_matches(is_separator);
    let after_digits = skip_digits(text);
    let after_number = after_digits.trim_start_matches(|c| is_separator(c) || matches!(c, '.' | ')' | ':'));
    let numbered = after_digits.len() < text.len() && after_number.starts_with(char::is_alphabetic);
    if numbered { after_number } else { text }
}

/// Splits after the first run of digits, or at the first separator.
fn split_word(text: &str) -> (&str, &str) {
    let after_letters = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !is_separator(c));
    text.split_at(text.len() - skip_digits(after_letters).len())
}

fn parse_point(word: &str, size: Size) -> Result<Point, Problem> {
    let column = match word.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => {
            letter.to_ascii_lowercase() - b'a'
        }
        _ => return Err(Problem::NotAPoint),
    };
    let row = word[1..].parse().ok().and_then(|row| size.height().checked_sub(row));
    row.map(|y| Point::new(column, y)).filter(|&point| size.contains(point)).ok_or(MoveError::OffBoard.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        parse_game(text, Rule::Freestyle, Size::STANDARD)
            .map(|game| format_moves(game.moves(), Size::STANDARD))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn row_one_is_at_the_bottom() {
        let corners = vec![Point::new(0, 14), Point::new(14, 0)];
        assert_eq!(parse_moves("a1o15", Size::STANDARD), Ok(corners));
    }

    #[test]
    fn typed_forms_read_like_the_clean_one() {
        for text in
            ["H8I9G10", "h8, i9; g10", "\u{feff}h8\r\ni9\r\n\r\ng10\r\n", "1.h8 2) i9 3 g10", "h8-i9-g10"]
        {
            assert_eq!(read(text).as_deref(), Ok("h8i9g10"), "{text:?}");
        }
        assert_eq!(read(" ").as_deref(), Ok(""));
    }

    #[test]
    fn errors_name_the_move_and_the_cause() {
        for (text, message) in [
            ("h8p1", "move 2 (\"p1\"): the point is off the board"),
            ("a0", "move 1 (\"a0\"): the point is off the board"),
            ("a16", "move 1 (\"a16\"): the point is off the board"),
            ("a99999999999999999999", "move 1 (\"a99999999999\"): the point is off the board"),
            ("h8 H8", "move 2 (\"h8\"): the point is already taken"),
            ("a1a2b1b2c1c2d1d2e1e2", "move 10 (\"e2\"): the game is already over"),
        ] {
            assert_eq!(read(text), Err(message.to_owned()));
        }
        for text in ["h", "h8 9", "7,7", "hh8", "五8", "h8 ?", "h 8", "h8."] {
            assert!(read(text).unwrap_err().ends_with("like h8"), "{text:?}");
        }
    }
}
