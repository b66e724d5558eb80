use xo::board::{Cell, Outcome, Rule};
use xo::formats::save::Terms;
use xo::game::Move;
use xo_records::{NamedGame, read};

#[test]
#[ignore = "needs XO_CORPUS"]
fn real_records_read_as_listed() {
    let folder = std::env::var("XO_CORPUS").unwrap() + "/records";
    let table = std::fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let [file, number, size, rule, event_rule, moves, first, last, result, ..] = fields[..] else {
            panic!("{row}")
        };
        let bytes = std::fs::read(format!("{folder}/{file}")).unwrap();
        for chosen in [None, Rule::from_name(event_rule)] {
            let reading = read(&bytes, Terms { rule: chosen, ..Terms::default() }).unwrap();
            let NamedGame { game, imported, .. } = &reading.games[number.parse::<usize>().unwrap() - 1];
            let stated = if imported.assumed.rule.is_none() { game.rules().rule().name() } else { "-" };
            let name = |cell: Option<&Cell>| cell.map_or("-".into(), ToString::to_string);
            let outcome = match game.played().position().outcome() {
                Some(Outcome::Win(mark)) => mark.letter(),
                Some(Outcome::Draw) => "draw",
                None => "open",
            };
            let line: Vec<Cell> = game.played().moves().filter_map(Move::cell).collect();
            let found = [
                game.rules().size().to_string(),
                stated.into(),
                line.len().to_string(),
                name(line.first()),
                name(line.last()),
                outcome.into(),
            ];
            assert_eq!(found, [size, rule, moves, first, last, result], "{row}");
        }
    }
}
