use xo::board::{Outcome, Rule};
use xo::formats::errand::Terms;
use xo_records::read;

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
            let game = &reading.games[number.parse::<usize>().unwrap() - 1];
            let stated = if reading.assumed.rule.is_none() { game.rules().rule().name() } else { "-" };
            let name = |cell: Option<&xo::board::Cell>| cell.map_or("-".into(), ToString::to_string);
            let outcome = match game.position().outcome() {
                Some(Outcome::Win(mark)) => mark.letter(),
                Some(Outcome::Draw) => "draw",
                None => "open",
            };
            let line = game.moves();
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
