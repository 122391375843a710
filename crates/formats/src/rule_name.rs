use narabe_rules::Rule;

/// Words of other programs. Opening protocols that are only played under Renju name it too.
const WORDS: [(&str, Rule); 10] = [
    ("renju", Rule::Renju),
    ("rif", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("soos", Rule::Renju),
    ("tara", Rule::Renju),
    ("sakata", Rule::Renju),
    ("freestyle", Rule::Freestyle),
    ("standard", Rule::Standard),
    ("caro", Rule::Caro),
    ("omok", Rule::Omok),
];

/// The rule that a text like `Taraguchi-10` or `Freestyle15_1` speaks of.
pub(crate) fn rule_named_in(text: &str) -> Option<Rule> {
    text.parse().ok().or_else(|| {
        let text = text.to_ascii_lowercase();
        let has = |start| text.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(start));
        WORDS.iter().find(|(start, _)| has(start)).map(|&(_, rule)| rule)
    })
}
