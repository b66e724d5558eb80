//! The lab's commands, run as a user would.

use std::path::Path;
use std::process::Command;

/// What a command prints, or its complaint.
fn lab(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    let output = command.current_dir(folder).args(shlex::split(arguments).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn self_play_resumes_after_a_stop_and_can_be_learnt_from() {
    let folder = tempfile::tempdir().unwrap();
    let (run, file) = (|arguments| lab(folder.path(), arguments).unwrap(), |name| folder.path().join(name));
    run("selfplay whole --games 30 --nodes 200");
    let whole = std::fs::read(file("whole")).unwrap();
    std::fs::write(file("cut"), &whole[..whole.len() / 2]).unwrap();
    run("selfplay cut --games 30 --nodes 200");
    assert_eq!(std::fs::read(file("cut")).unwrap(), whole);

    let report = run("train whole --out net --epochs 8");
    let losses: Vec<f32> =
        report.lines().map(|line| line.split(' ').nth_back(2).unwrap().parse().unwrap()).collect();
    assert!(losses[7] < losses[0] - 0.1, "{report}");
    assert!(run("bench --nodes 4000 --weights net").contains("nodes a second"));

    let net = std::fs::read(file("net")).unwrap();
    assert!(lab(folder.path(), "train missing --out net").is_err());
    assert_eq!(std::fs::read(file("net")).unwrap(), net);

    // A folder in the way stops the run once its last epoch is saved.
    std::fs::create_dir(file("again")).unwrap();
    assert!(lab(folder.path(), "train whole --out again --epochs 8").is_err());
    std::fs::remove_dir(file("again")).unwrap();
    std::fs::write(file("cut"), String::from_utf8_lossy(&whole).replace(" 29995", " 29993")).unwrap();
    assert!(lab(folder.path(), "train cut --out again --epochs 8").unwrap_err().contains("other games"));
    assert_eq!(run("train whole --out again --epochs 8"), "");
    assert_eq!(std::fs::read(file("again")).unwrap(), net);
}

#[test]
fn no_command_spoils_a_file_that_is_not_its_own() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes"), "h8\nh9").unwrap();
    for arguments in [
        "train --out net",
        "train --out net",
        "selfplay games --games 3 --nodes 50",
        "train games --out net --epochs 1",
    ] {
        lab(folder.path(), arguments).unwrap();
    }
    let files = || ["notes", "games", "net"].map(|name| std::fs::read(folder.path().join(name)).unwrap());
    let before = files();
    for (arguments, complaint) in [
        ("selfplay notes --games 4", "not from this run"),
        ("selfplay games --games 4 --nodes 50 --seed 9", "not from this run"),
        ("selfplay games --games 4 --nodes 51", "not from this run"),
        ("selfplay games --games 4 --nodes 50 --weights net", "not from this run"),
        ("train games --out games", "is not weights"),
        ("match level:easy level:easy --openings notes --sprt 0 9", "16 openings"),
        ("train --out net", "no games are named"),
        ("train games --out net --rate nan", "--rate must be"),
        ("match level:easy level:easy --openings notes --log notes", "not from this run"),
    ] {
        assert!(lab(folder.path(), arguments).unwrap_err().contains(complaint), "{arguments}");
        assert!(files() == before, "{arguments}");
    }
    let held = std::fs::File::open(folder.path().join("games")).unwrap();
    held.lock().unwrap();
    assert!(lab(folder.path(), "selfplay games --games 4 --nodes 50").unwrap_err().contains("another run"));
}

#[test]
fn a_match_carries_on_from_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let play = |more| lab(folder.path(), &format!("match level:easy level:easy --size 9 --games 8 {more}"));
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let (report, whole) = (play("--log whole").unwrap(), read("whole"));
    std::fs::write(folder.path().join("cut"), &whole[..whole.len() * 2 / 3]).unwrap();
    assert_eq!(play("--log cut").unwrap().lines().next(), report.lines().next());
    assert_eq!(read("cut"), whole);
    assert!(play("--log cut").unwrap().contains("0.0ns a move"));

    std::fs::write(folder.path().join("openings"), "a1a9i9i1\n").unwrap();
    assert!(play("--log cut --openings openings").unwrap_err().contains("not from this run"));
    std::fs::write(folder.path().join("openings"), "a1\n\na1b1a2b2a3b3a4b4a5\n").unwrap();
    let complaint = play("--openings openings").unwrap_err();
    assert!(complaint.contains("openings, line 3") && complaint.contains("has ended"), "{complaint}");
}

#[test]
fn a_sequential_test_stops_when_the_result_is_clear() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("openings"),
        lab(folder.path(), "openings --count 20 --size 9").unwrap(),
    )
    .unwrap();
    let report = lab(
        folder.path(),
        "match level:medium level:easy --size 9 --openings openings --sprt 0 50 --log games",
    )
    .unwrap();
    assert!(report.contains("sequential test passed"), "{report}");
    assert!(std::fs::read_to_string(folder.path().join("games")).unwrap().lines().count() < 100);
}

#[cfg(unix)]
#[test]
fn a_program_that_cheats_refuses_or_dies_forfeits() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("openings"), "a1b2\n").unwrap();
    for reply in ["echo 0,0", "echo ERROR no", "exit"] {
        let script =
            format!("while read word rest; do case $word in START) echo OK;; DONE) {reply};; esac; done");
        std::fs::write(folder.path().join("program"), script).unwrap();
        let play =
            || lab(folder.path(), "match 'sh program' level:easy --openings openings --games 2 --log log");
        for _played_then_recalled in 0..2 {
            let report = play().unwrap();
            assert!(
                report.starts_with("+0 -2 =0") && report.lines().nth(1).unwrap().ends_with("2 forfeits"),
                "{report}"
            );
        }
        std::fs::write(folder.path().join("program"), "echo OK").unwrap();
        assert!(play().unwrap_err().contains("not from this run"));
        std::fs::remove_file(folder.path().join("log")).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn stray_lines_are_passed_over_and_a_dropped_command_is_sent_again() {
    let folder = tempfile::tempdir().unwrap();
    // One cell is left, and the game is drawn once it is played.
    std::fs::write(folder.path().join("openings"), "a1b2c3b1b3a3c1c2\n").unwrap();
    let script = "read word; echo ERROR unknown; echo ERROR unknown
        while read word rest; do case $word in START) echo OK;; DONE) echo ev 12; echo 0,1;; esac; done";
    std::fs::write(folder.path().join("program"), script).unwrap();
    let report =
        lab(folder.path(), "match 'sh program' level:easy --size 3 -k 3 --openings openings --games 2");
    assert!(report.unwrap().starts_with("+0 -0 =2"));
}

#[test]
fn mistakes_are_explained() {
    for (arguments, complaint) in [
        ("match ./missing level:easy", "cannot run ./missing"),
        ("bench --size 4", "make no game"),
        ("prove missing.tsv", "cannot read missing.tsv"),
        ("bench --weights Cargo.toml", "damaged"),
    ] {
        assert!(lab(Path::new(env!("CARGO_MANIFEST_DIR")), arguments).unwrap_err().contains(complaint));
    }
}
