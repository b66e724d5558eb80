use crate::{lines, played, reading, refusal};
use xo::board::{Mark, Outcome, Rule};
use xo::formats::save::Terms;
use xo::game::{Move, ROOT};
use xo::i18n::Texts;
use xo_records::{NamedGame, read};

const SGF: &str = "(;GM[4]SZ[15]\n;B[hh]\n;W[ig]\n;B[jf])\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6,3\nA.zip\nB.zip\n-1\n1,Freestyle\n";

#[test]
fn files_read_the_same_however_they_were_saved() {
    for clean in [SGF, PSQ, "h8i9j10\n", "1. h8 i9\n2. j10\n", "h8\ni9\nj10"] {
        let utf16 = [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n\n"),
            clean.replace(',', ";"),
            clean.to_uppercase(),
            clean.to_lowercase(),
            format!("\u{feff}{clean}"),
            format!("Club final (2026), game 1\n\n{clean}"),
            format!("My opening\nPlayed on 3 May\n{clean}"),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(lines(&bytes), ["h8i9j10"], "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn move_lists_in_their_many_forms() {
    for text in [
        "H8 I9 J10",
        "h8,i9,j10",
        "h8_i9_j10",
        "1.h8 2.i9 3.j10",
        "1) h8\n2) i9\n3) j10",
        "h8 i9\nj10",
        "X: h8\nO: i9\nX: j10",
        "h8 (centre)\ni9 {a good move}\nj10",
        "Opening: h8 i9\nj10",
        "[Event \"x\"] [Site \"y\"] 1. h8 i9\n2. j10",
        "1. X h8\n2. O i9\n3. X j10",
        "[Event \"?\"]\n[Black \"a1\"]\n\n1. h8 i9 2. white --\n3. j10 1-0",
    ] {
        assert_eq!(lines(text), ["h8i9j10"], "{text}");
    }
    assert_eq!(lines("h8i9j10\nOthers\nb2c3\n"), ["h8i9j10", "b2c3"]);
    assert_eq!(lines("1. h8 i9 2. j10 k11\n3. a1\n\nGame 2\n1. b2"), ["h8i9j10k11a1", "b2"]);
}

#[test]
fn what_a_file_does_not_state_is_shown_and_can_be_chosen() {
    let assumed = |text| reading(text).games[0].imported.assumed;
    assert_eq!(assumed("h8q3a1"), Terms { size: Some(20), k: Some(5), rule: Some(Rule::Freestyle) });
    assert_eq!(assumed(PSQ), Terms { k: Some(5), ..Terms::default() });
    assert_eq!(assumed("(;SZ[15]RU[0]KR[4];B[hh])"), Terms::default());
    let both = reading("(;SZ[15]RU[0];B[hh])(;B[aa])").games;
    assert_eq!((both[0].imported.assumed.size, both[1].imported.assumed.size), (None, Some(15)));
    assert_eq!(assumed("a1a15b1c15c1e15e1g15f1i15d1h8").rule, Some(Rule::Exact));
    let chosen = read(b"a1b1a2b2a3", Terms { size: Some(3), ..Terms::default() }).unwrap();
    assert_eq!(chosen.games[0].game.played().position().outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn sgf_as_it_is_found() {
    assert_eq!(lines("(;B[hh]W[ig]B[jf])(;SZ[20];B[tt])"), ["h8i9j10", "t1"]);
    let NamedGame { name, game, .. } =
        &reading("(;SZ[15]RU[4]PB[A]PW[B]AB[aa:ab]AW[oo]C[a \\] (b;)];W[hh](;B[ig])(;B[gg]C[x]))").games[0];
    assert_eq!(
        (game.rules().rule(), game.setup().stones.len(), game.played().mover(0)),
        (Rule::Renju, 3, Mark::O)
    );
    assert_eq!((name.as_str(), game.tree().notes(ROOT).comment.as_str()), ("A – B", "a ] (b;)"));
    assert_eq!(game.tree().len(), 3);
    assert_eq!(
        reading(b"(;CA[gb2312];B[hh]C[\xcc\xec\xd4\xaa])").games[0].game.tree().notes(1).comment,
        "天元"
    );
}

#[test]
fn a_record_opens_up_to_its_first_fault_and_names_it() {
    for (text, moves, cause) in [
        ("h8i9h8j10", "h8i9", "Move 3 (h8) is illegal: the cell is taken"),
        ("h8 i9 jj j10 k11", "h8i9", "Line 1: “jj”"),
        ("h8\ni9\noops\nj10", "h8i9", "Line 3: “oops”"),
        ("(;SZ[15];B[hh];W[ps];B[aa])", "h8", "Move 2 (ps) is illegal: it is off the board"),
        ("My h8 opening\nh8i9j10", "h8i9j10", "Line 1: “My h8 opening” was taken for a title"),
        ("h8 i9 (or j9) j10", "h8i9", "Line 1: “j9)”"),
        ("h8i9j10\nOr maybe a1", "h8i9j10", "Line 2"),
        ("(;B[hh];W[ig]C[see [1] :)];B[jf])", "h8i9", "Line 1: “];B[jf])”"),
        ("(;B[hh];B[ig])", "h8", "Move 2 is played out of turn"),
        ("(;B[hh];W[];B[ig])", "h8", "Move 2 (pass) is illegal"),
        ("(;B[hh];AW[aa];W[ig])", "h8", "diagram"),
        ("(;B[hh];W[i", "h8", "cut short"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n0,0,1\n-1", "h8", "Move 2 (0,0)"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,?,1\n3,3,0\n-1", "h8", "Line 3"),
    ] {
        let reading = reading(text);
        let said = Texts::default().say(reading.problems[0].1.clone());
        assert_eq!(played(&reading.games[0].game), moves, "{text}");
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_recorded_foul_loses() {
    let game =
        &reading("(;SZ[15]RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh])").games[0].game;
    assert_eq!((game.played().ply(), game.played().position().outcome()), (9, Some(Outcome::Win(Mark::O))));
}

#[test]
fn a_pass_is_a_move_in_renju() {
    for text in ["(;RU[4];B[hh];W[];B[ig])", "(;RU[4]SZ[15];B[hh];W[tt];B[ig])", "Renju\nh8 pass i9"] {
        assert_eq!(lines(text), ["h8_pass_i9"]);
        assert_eq!(reading(text).games[0].game.played().moves().nth(1), Some(Move::Pass));
    }
}

#[test]
fn what_cannot_be_opened_is_refused_with_the_cause() {
    for (text, cause) in [
        (String::new(), "not a game record"),
        ("Dear Anna,\nsee you in room b2 (at 5).".into(), "not a game record"),
        ("(;SZ[15:19];B[aa])".into(), "15×19"),
        ("Piskvorky 20x15, 0:0, 0\n1,1,0".into(), "20×15"),
        ("(;SZ[1000000];B[aa])".into(), "from 3 to 100"),
        ("(;B[aa]".repeat(100_000), "limit of 10000"),
        ("a1 ".repeat(50 << 20 >> 2), "limit of 16 MB"),
        ("(;B[aa])".repeat(5001), "limit of 5000 games"),
        ("a1".repeat(500_001), "limit of 500000 moves"),
        (format!("(;SZ[52]{})", "AB[aa:ZZ]".repeat(100_000)), "limit of 500000 moves"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}
