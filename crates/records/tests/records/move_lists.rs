use crate::{game, lines, played, reading, refusal};
use xo::board::{Mark, Rule};
use xo::formats::records::Problem;
use xo::i18n::Texts;

/// Asserts that each text is one game of these moves, read without a problem.
fn assert_all_read(texts: &[&str], moves: &str) {
    for text in texts {
        assert_eq!(lines(text), [moves], "{text}");
    }
}

#[test]
fn a_title_is_not_a_move() {
    for list in ["h8\ni9\ni7\ng9", "h8 i9 i7 g9", "1. h8 i9\n2. i7 g9", "X h8\nO i9\nX i7\nO g9"] {
        for title in [
            "15x15",
            "15 × 15",
            "U12",
            "R3 2024",
            "B2",
            "U12 R3",
            "U12\nR3",
            "U12 final",
            "3 May, room b2",
            "R3:",
        ] {
            let text = format!("{title}\n{list}");
            let reading = reading(&text);
            let games: Vec<_> =
                reading.games.iter().map(|named| (named.game.rules().size(), played(&named.game))).collect();
            assert_eq!(games, [(15, "h8i9i7g9".into())], "{text}");
            // A title that could have been a move is named.
            let named: Vec<_> = title.lines().zip(1..).filter(|_| !title.starts_with("15")).collect();
            assert_eq!(
                reading.problems,
                Vec::from_iter(named.iter().map(|&(title, line)| (1, Problem::title(line, title)))),
                "{text}"
            );
        }
    }
    for text in [
        "U12: h8 i9 i7 g9",
        "R3 1. h8 i9 2. i7 g9",
        "U12\nH8\nI9\nI7\nG9",
        "Room B2: h8 i9 i7 g9",
        "1st U12\n1. h8 i9\n2. i7 g9",
        "R3 B2 U12\nh8 i9\ni7 g9",
    ] {
        assert_eq!(played(&game(text)), "h8i9i7g9", "{text}");
        assert!(matches!(reading(text).problems[..], [(1, Problem::Title(1, _))]), "{text}");
    }
}

#[test]
fn a_first_move_is_not_a_title() {
    assert_all_read(&["H8\ni9\ni7", "h8\ni9 0:03\ni7 0:02"], "h8i9i7");
    assert_all_read(&["p10\no11\nn12", "1. p10\n2. o11\n3. n12"], "p10o11n12");
    assert_all_read(&["a1\nh8\no15", "A1\nH8\nO15"], "a1h8o15");
}

#[test]
fn a_numbered_list_may_wrap_anywhere() {
    let words: Vec<&str> =
        "1. h8 i9 2. i7 g9 3. h9 h7 4. j6 k5 5. g7 f6 6. j10 j9 7. k9 l8".split(' ').collect();
    let wrapped = "1. h8 i9 2. i7 g9 3. h9\nh7 4. j6 k5 5. g7 f6 6.\nj10 j9 7. k9 l8".to_owned();
    let wrap = |width| words.chunks(width).map(|line| line.join(" ") + "\n").collect::<String>();
    for text in (1..=words.len()).map(wrap).chain([wrapped]) {
        assert_all_read(&[&text], "h8i9i7g9h9h7j6k5g7f6j10j9k9l8");
    }
}

#[test]
fn a_line_that_breaks_off_after_a_separator_goes_on() {
    assert_all_read(&["h8, i9, i7,\ng9, h9", "h8 → i9 → i7 →\ng9 → h9"], "h8i9i7g9h9");
}

#[test]
fn a_gap_or_contradiction_ends_the_game_and_is_named() {
    for (text, moves, cause) in [
        ("1. X h8\n2. O i9\n4. O g9", "h8i9", "Move 3 is missing"),
        ("1. h8 i9\n2. i7\n3. h9 h7", "h8i9i7", "Move 4 is missing"),
        ("1. h8 i9\n2. i7 --\n3. h9 h7", "h8i9i7", "Move 4 is missing"),
        ("1. h8 i9\n3. h9 h7", "h8i9", "Move 3 is missing"),
        ("1. h8 i9\n2. ... g9\n3. h9 h7", "h8i9", "Move 3 is missing"),
        ("1. h8\n2.\n3. i7", "h8", "Move 2 is missing"),
        ("5. h9\n4. g9\n2. i9\n1. h8", "h8i9", "Move 3 is missing"),
        ("1 h8 4 g9\n2 i9 5 h9", "h8i9", "Move 3 is missing"),
        ("1. h8 2. i9 3. i7 3. g9 4. h9", "h8i9", "Line 1: Move number 3 is used twice"),
        ("1. h8 i9\n2. i7 g9 a1\n3. h9 h7", "h8i9i7g9", "Line 2: Too many moves stand under number 2"),
        ("1. h8 i9\n2. i7 g9\na1b2c3", "h8i9i7g9", "Too many moves"),
        ("1. X h8\n2. O i9\n3. O g9", "h8i9", "Move 3 is played out of turn"),
        ("B h8\nW i9\nW g9", "h8i9", "Move 3 is played out of turn"),
        ("h8 black\ni9 white\ng9 white", "h8i9", "Move 3 is played out of turn"),
        ("h8,1\ni9,2\ng9,4", "h8i9", "Move 3 is missing"),
        ("X1 h8\nO2 i9\nO4 g9", "h8i9", "Move 3 is missing"),
        ("Anna: h8\nBen: i9\nBen: g9", "h8i9", "Move 3 is played out of turn"),
        ("X: h8 i7 h9\nO: i9 g9", "h8", "Move 2 is played out of turn"),
        ("h8\ni9\nU12", "h8i9", "Line 3: “U12” was taken for a title"),
        ("h8\ni9\nThreats: a1 b2 c3", "h8i9", "Line 3: “Threats: a1 b2 c3” was taken for a title"),
        ("1. h8 i9\n2. i7\nBetter: a1 b2", "h8i9i7", "Line 3: “Better: a1 b2” was taken for a title"),
        ("1. h8 jj\n2. i7", "h8", "Line 1: “jj”"),
        ("1. h8 i9\n2. oops\n3. h9 h7", "h8i9", "Move 3 is missing"),
        ("1. Anna h8 i9\n2. oops g9\n3. h9 h7", "h8i9", "Line 2: “oops”"),
        ("1. h8 i9\n2. i7 9g", "h8i9i7", "Line 2: “9g”"),
        ("1. h8\n2. i9\n3. ii", "h8i9", "Line 3"),
        ("1. h8\n2. i9\n3. unknown", "h8i9", "Line 3"),
        ("1. h8\n2. i9\n3. ??", "h8i9", "Line 3"),
        ("1. h8 threatens i9\n2. j10", "h8", "Line 1: “threatens”"),
        ("h8i9i7jjg9", "h8i9i7", "Line 1: “jjg9”"),
        ("h8 i9 7 g9", "h8i9", "Move 3 is missing"),
        ("h8 i9 ? g9 h9", "h8i9", "Line 1: “?”"),
        ("h8\ni9\n???\ng9", "h8i9", "Line 3: “???”"),
        ("h8\ni9\n7\ng9", "h8i9", "Move 3 is missing"),
        ("h8\ni9\njj", "h8i9", "Line 3: “jj”"),
    ] {
        let reading = reading(text);
        let said: Vec<String> =
            reading.problems.into_iter().map(|(_, problem)| Texts::default().say(problem)).collect();
        assert_eq!(
            reading.games.iter().map(|named| played(&named.game)).collect::<Vec<_>>(),
            [moves],
            "{text}"
        );
        assert!(said.len() == 1 && said[0].contains(cause), "{text}: {said:?}");
    }
    assert!(refusal("3. h8 i9\n4. i7 g9").contains("Move 1 is missing"));
    assert!(refusal("We began at h8.\nThe reply was i9.").contains("Line 1: “We began at h8.”"));
}

#[test]
fn moves_are_ordered_by_their_numbers() {
    let texts = [
        "1. h8   4. g9\n2. i9   5. h9\n3. i7",
        "1 h8 3 4 g9 12\n2 i9 1 5 h9 2\n3 i7 40",
        "5. h9\n4. g9\n3. i7\n2. i9\n1. h8",
        "3. h9\n2. i7 g9\n1. h8 i9",
        "3. h9\n2... g9\n2. i7\n1... i9\n1. h8",
        "1. h8 i9   3. h9\n2. i7 g9",
        "2. i9\n1. h8\n3. i7\n5. h9\n4. g9",
        "1. h8 i9\n3. i7 g9\n5. h9",
        "h9,5\ng9,4\ni7,3\ni9,2\nh8,1",
        "0 h8\n1 i9\n2 i7\n3 g9\n4 h9",
        "1. h8\n1. i9\n2. i7\n2. g9\n3. h9",
    ];
    assert_all_read(&texts, "h8i9i7g9h9");
}

#[test]
fn separators_marks_figures_and_remarks_are_passed_over() {
    for separator in
        ["/", ".", ". ", "|", " → ", "->", " => ", " • ", "，", "、", " - ", "-", "\t", ":", "\n* ", "\n- "]
    {
        assert_all_read(&[&["h8", "i9", "i7"].join(separator)], "h8i9i7");
    }
    let texts = [
        "B h8\nW i9\nB i7",
        "●h8 ○i9 ●i7",
        "黑h8 白i9 黑i7",
        "Xh8 Oi9 Xi7",
        "X(h8) O(i9) X(i7)",
        "h8 (X)\ni9 (O)\ni7 (X)",
        "1. h8 0:03\n2. i9 1:02:03\n3. i7 0:11",
        "1. h8 (3s) i9 2.5 s 2. i7 350ms",
        "1. h8 +0.35 i9 -12 2. i7 -M5",
        "1. h8 55% i9 45 % 2. i7 {[%clk 0:01:02]}",
        "1. h8 i9 (good). 2. i7",
        "1. h8! i9?! 2. i7!! 1-0",
        "1. h8 the centre\n2. i9 a good reply\nWhite thought for long.\n3. i7",
        "1. Anna h8\n2. Ben i9\n3. Anna i7",
        "#1 h8\n#2 i9\n#3 i7",
        "(1) h8 (2) i9 (3) i7",
        "1st h8, 2nd i9, 3rd i7",
        "Move 1: h8\nMove 2: i9\nMove 3: i7",
        "Move 1: Black plays h8\nMove 2: White plays i9\nMove 3: Black plays i7\nBlack wins",
        "1. h8 1... i9 2. i7",
        "１．ｈ８　ｉ９　２．ｉ７",
        "[\"h8\", \"i9\", \"i7\"]",
        "No,Black,White\n1,h8,i9\n2,i7,",
        "| # | Black | Time | White | Time |\n|---|---|---|---|---|\n| 1 | h8 | 12 | i9 | 2 |\n| 2 | i7 | 1 | | |",
        "move;cell;colour;when\n1;h8;black;2024-05-03T14:02:01\n2;i9;white;2024-05-03T14:02:09\n3;i7;black;03.05.2024 14:03",
        "Anna – Ben, 03/05/2024, 1-0\nh8 i9 i7 resigns",
        "Opening h8 i9 i7",
        "h8 i9 i7 W+Resign",
        "Anna: h8\nBen: i9\nAnna: i7",
        "[14:02] Player 1: h8\n[14:03] Player 2: i9\n[14:04] Player 1: i7",
        "X at h8\nO at i9\nX at i7",
        "B1 h8 W2 i9 B3 i7",
        "第1手 黑 h8\n第2手 白 i9\n第3手 黑 i7",
        "1 X 1:03 h8\n2 O 0:04 i9\n3 X 0:01 i7",
        "1,h8,n/a\n2,i9,4\n3,i7,2",
        "h8 3\ni9 1\ni7 2",
        "X: h8 i9 i7",
        "https://www.playok.com/p/?g=gm+h8i9i7#2",
        "White wins\nh8 i9 i7",
        "White wins: h8 i9 i7",
        "Black: 5:00\nWhite: 4:00\nh8\ni9\ni7",
        "2024\nh8\ni9\ni7",
        "1\nh8\ni9\n2\ni7",
        "X\nh8\nO\ni9\nX\ni7",
        "1. h8 i9 2. i7 3.",
        "Black: h8\nWhite: i9\nBlack: i7\nWell played!",
    ];
    assert_all_read(&texts, "h8i9i7");
}

#[test]
fn marks_say_who_starts() {
    for text in [
        "O h8\nX i9",
        "1. O h8 X i9",
        "h8,O\ni9,X",
        "White h8 Black i9",
        "#\tO\tX\n1\th8\ti9",
        "2. X i9\n1. O h8",
    ] {
        assert_eq!((lines(text), game(text).rules().first()), (vec!["h8i9".into()], Mark::O), "{text}");
    }
}

#[test]
fn a_title_or_tag_gives_the_size_and_suggests_the_rule() {
    for head in ["[GameType \"61,19\"]", "19x19", "Club night (19×19)", "Board size: 19", "[Size \"19\"]"] {
        let named = reading(format!("{head}\n1. h8 q17")).games.remove(0);
        assert_eq!((named.game.rules().size(), named.imported.assumed.size), (19, None), "{head}");
    }
    for (title, rule) in
        [("Renju final", Rule::Renju), ("Cờ caro", Rule::Caro), ("Carol, free time", Rule::Freestyle)]
    {
        assert_eq!(reading(format!("{title}\nh8i9")).games[0].imported.assumed.rule, Some(rule));
    }
    assert!(refusal("15x19\nh8").contains("15×19"));
}

#[test]
fn choices_of_side_fill_a_turn_and_place_no_mark() {
    let texts = [
        "[Black \"a1\"]\n1. h8 i9 2. i7 white 3. g9 h9 0-1",
        "1. h8 i9 2. i7 black 3. -- g9 4. h9",
        "1. h8 i9 2. i7 g9 3. h9 black",
        "1. h8 i9 2. i7 swap 3. g9 h9",
        "1. h8 2. i9 3. i7 swap 4. g9 5. h9",
    ];
    assert_all_read(&texts, "h8i9i7g9h9");
}

#[test]
fn several_games_in_a_file() {
    for text in [
        "1. h8 i9 2. i7\n1. a1 b2 2. c3",
        "1. h8 i9 2. i7 1-0 1. a1 b2 2. c3",
        "2024\nh8i9i7\na1b2c3",
        "Game 1 h8 i9 i7\nGame 2 a1 b2 c3",
        "h8, i9, i7,\na1, b2, c3,",
        "Game 1: h8 i9 i7\nGame 2: a1 b2 c3",
        "Game 1\nh8\ni9\ni7\nGame 2\na1\nb2\nc3",
        "3. i7\n2. i9\n1. h8\n\n3. c3\n2. b2\n1. a1",
        "[Round \"1\"]\nh8 i9\ni7\n[Round \"2\"]\na1 b2\nc3",
        "1. h8\n2. i9\n3. i7\nBlack wins\n\nAnna v Ben\n1. a1\n2. b2\n3. c3",
        "Game 1\n1. h8 i9\n2. i7\nGame 2\n1. a1 b2\n2. c3",
        "1\n1. h8 i9\n2. i7\n2\n1. a1 b2\n2. c3",
    ] {
        assert_eq!(lines(text), ["h8i9i7", "a1b2c3"], "{text}");
    }
    let sizes = reading("[GameType \"61,19\"]\n1. h8\n[GameType \"61,15\"]\n1. h8").games;
    assert_eq!(sizes.iter().map(|named| named.game.rules().size()).collect::<Vec<_>>(), [19, 15]);
}
