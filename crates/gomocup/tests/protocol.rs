//! `pbrain-xo`, spoken to as a referee would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn() -> Child {
    Command::new(env!("CARGO_BIN_EXE_pbrain-xo"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Every line that the program prints for this input.
fn output(input: &[u8]) -> Vec<String> {
    let mut program = spawn();
    let limits = b"INFO timeout_turn 1000000\nINFO max_node 3000\nINFO max_memory 10000000\n";
    program.stdin.take().unwrap().write_all(&[limits, input].concat()).unwrap();
    let output = program.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// The first word of each answer.
fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let words = output(input.as_ref()).into_iter().map(|line| line.split(' ').next().unwrap().to_owned());
    words.filter(|word| word != "MESSAGE").collect()
}

fn board(own: &str, opponent: &str) -> String {
    let lines =
        |cells: &str, owner| cells.split(' ').map(|cell| format!("{cell},{owner}\n")).collect::<String>();
    format!("BOARD\n{}{}DONE\n", lines(own, 1), lines(opponent, 2))
}

#[test]
fn a_game_can_be_begun_taken_back_and_restarted() {
    let input = "about\r\nstart 15\r\n\r\nInfo folder C:\\x\r\nBEGIN\r\nTAKEBACK 7,7\nBEGIN\nRESTART\nBEGIN\nEND\nBEGIN\n";
    assert_eq!(answers(input), ["name=\"XO\",", "OK", "7,7", "OK", "7,7", "OK", "7,7"]);
}

#[test]
fn the_win_length_may_come_before_or_after_start() {
    for start in ["INFO win_length 3\nSTART 3\n", "START 3\nINFO win_length 3\n"] {
        assert_eq!(answers(format!("{start}TURN 0,0\nTURN 0,1\n")), ["OK", "1,1", "0,2"]);
    }
    assert_eq!(answers("START 3\nTURN 0,0\nINFO win_length 5\nTURN 0,1\n"), ["OK", "1,1", "ERROR"]);
}

#[test]
fn each_rule_is_played_by_its_own_wins() {
    // At 3,0 the engine would make six; at 5,5 a five closed at both ends. Otherwise it must block at 14,10.
    let six = board("0,0 1,0 2,0 4,0 5,0", "14,11 14,12 14,13 14,14 9,9");
    let closed = board("1,5 2,5 3,5 4,5 9,0 12,2", "0,5 6,5 14,11 14,12 14,13 14,14");
    for (rule, expected) in [
        (0, ["3,0", "5,5"]),
        (1, ["14,10", "5,5"]),
        (4, ["14,10", "5,5"]),
        (8, ["3,0", "14,10"]),
        (9, ["14,10"; 2]),
    ] {
        assert_eq!(
            answers(format!("START 15\nINFO rule {rule}\n{six}{closed}"))[1..],
            expected,
            "rule {rule}"
        );
    }
}

#[test]
fn malformed_lines_get_an_error_and_change_nothing() {
    assert_eq!(
        answers("BEGIN\nTURN 1,1\nRESTART\nBOARD\nDONE\nSTART\nSTART 2\nSTART 101\nSTART x\n"),
        ["ERROR"; 8]
    );
    let faults = "TURN\nTURN 15,0\nTURN -1,3\nTURN 1,2,3\nTURN 99999999999,1\nTURN 7,7\nTAKEBACK 0,0\nINFO rule 2\n\
                  INFO timeout_turn soon\nINFO win_length 0\nBOARD\n1,1,1\n1,1,2\nDONE\nBOARD\n1,1,7\n2,2,1\nDONE\n";
    let input = [b"START 15\nBEGIN\n", faults.as_bytes(), b"\xff\xfe\nDONE\nTAKEBACK 7,7\n"].concat();
    assert_eq!(answers(input), [&["OK", "7,7"][..], &["ERROR"; 12], &["UNKNOWN", "UNKNOWN", "OK"]].concat());
}

#[test]
fn a_command_inside_an_unfinished_board_gets_an_error_and_ends_it() {
    assert_eq!(answers("START 15\nBOARD\n1,1,2\nBEGIN\nBEGIN\n"), ["OK", "ERROR", "7,7"]);
}

#[test]
fn a_finished_game_gets_an_error() {
    assert_eq!(answers(format!("START 15\n{}", board("9,9", "0,0 1,0 2,0 3,0 4,0"))), ["OK", "ERROR"]);
}

#[test]
fn each_depth_is_reported_and_proofs_are_marked() {
    let last_message = |own, opponent| {
        output(format!("START 15\n{}", board(own, opponent)).as_bytes()).into_iter().nth_back(1).unwrap()
    };
    assert!(last_message("5,5 6,5 7,5", "0,0 14,0 0,14").contains(" eval +M3 nodes "));
    assert!(last_message("0,0 14,0 0,14", "5,5 6,5 7,5 8,5").contains(" eval -M2 nodes "));
    let level = last_message("7,7", "7,8");
    let words: Vec<&str> = level.split(' ').collect();
    assert!(
        matches!(words[..], ["MESSAGE", "depth", _, "eval", eval, "nodes", _, "time", _, "pv", _, ..] if eval.parse::<i32>().is_ok())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_limit_holds_while_proving() {
    use std::io::{BufRead, BufReader};
    let (mut program, limit) = (spawn(), 12 << 20);
    let attack = board("7,7 8,8 6,8", "0,0 7,8 14,14");
    let input = format!(
        "START 15\nINFO max_memory {limit}\nINFO timeout_turn 1000000\nINFO max_node 600000\n{attack}"
    );
    program.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(BufReader::new(program.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().contains(',')));
    let status = std::fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(program.wait().unwrap().success());
    assert!(peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 < limit, "{peak}");
}
