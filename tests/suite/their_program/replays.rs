//! A replay line is pasted into `sh`, perhaps much later, and must still show the same fault.

use super::entry::{call, fail, time_once_on, EACH_ALONE, QUICK, SEARCHING};
use super::stand_ins::{failing_once, stand_in, TIMED_RUN};
use crate::checker::inputs::{self, Input};
use crate::checker::{oracle::lines, shell_words::quote};
use crate::support::binary::{self, Outcome};
use crate::support::{at_once, folder_with, SAMPLE_OUTPUT};

#[test]
fn a_replay_keeps_any_path_or_word_as_text() {
    let script = r#"printf '[%s]' "$@" >&2; hanoi; exit 3"#;
    let path = stand_in(r#"it's "$HOME" `false`; *\ #"#, script);
    let command = format!(r#"{} '' "it's" $HOME '*' a=b"#, quote(&path));
    for (program, words) in [(path, "[]"), (command, "[][it's][$HOME][*][a=b]")] {
        let replayed = fail(SEARCHING, &program).run_replay();
        assert_eq!(replayed.status, Some(3));
        assert_eq!((&*replayed.stdout, &*replayed.stderr), ("0\n", words));
    }
}

#[test]
fn the_path_of_the_kept_input_stays_text() {
    // The folder of that file is fixed at compile time, so the odd text goes in its name.
    let input = Input {
        name: "it's (a) & b".to_owned(),
        ..inputs::sample()
    };
    let program = failing_once("odd-input", TIMED_RUN, "echo 7");
    let outcome = call([&program, "--bench"], QUICK, false, |checker, passed| {
        time_once_on(&input, checker, passed)
    });
    let (_, replay) = outcome.stderr.split_once("\nreplay: ").unwrap();
    let replayed = binary::feed(&mut binary::shell(replay), "");
    assert_eq!(replayed, Outcome::success(SAMPLE_OUTPUT));
}

#[test]
fn a_later_failure_leaves_an_earlier_replay_as_it_was() {
    // Most of these have the same ends, and some have the same length too.
    let cases = [
        ("2 6", "each-2_6-6.in"),
        ("2 3 6", "each-2_3_6-6.in"),
        ("2 5 6", "each-2_5-6.in"),
        ("2 3 4 5 6", "each-2-6.in"),
        ("23 24", "each-23-24.in"),
        ("2 3 24", "each-2_3_24-24.in"),
    ];
    let reports = at_once(cases, |(needed, name)| {
        let crash = r#"tr '\n' ' ' <"$input" >&2; exit 3"#;
        let script = format!("if asks_for {}; then {}; fi; hanoi", needed, crash);
        fail(SEARCHING, &stand_in(name, &script))
    });
    for ((needed, name), report) in cases.iter().zip(reports) {
        assert_eq!(report.run_replay().stderr.trim_end(), *needed);
        assert!(report
            .replay
            .unwrap()
            .contains(&format!("/failed/{}", name)));
    }
}

#[test]
fn each_n_that_fails_alone_has_a_replay_of_its_own() {
    let cases = [(0, "0"), (1, "1"), (4, "9")];
    let reports = at_once(cases, |(disks, _)| {
        let script = format!(
            r#"if [ "$(cat "$input")" = {} ]; then echo "$(hanoi)0"; else hanoi; fi"#,
            disks
        );
        fail(EACH_ALONE, &stand_in("wrong-alone", &script))
    });
    for ((disks, answer), report) in cases.iter().zip(reports) {
        let verdict = format!("N = {0}: expected {1}, got {1}0", disks, answer);
        assert_eq!(report.verdict, verdict);
        assert_eq!(report.run_replay().stdout, format!("{}0\n", answer));
        assert_eq!(
            (report.input, report.search),
            (Some(disks.to_string()), None)
        );
    }
}

#[test]
fn each_ascii_character_stays_text() {
    let words: Vec<String> = ('\x01'..='\x7f').map(String::from).collect();
    let quoted: Vec<String> = words.iter().map(|word| quote(word)).collect();
    let mut shell = binary::shell(&format!(r"printf '%s\n' {}", quoted.join(" ")));
    // The file is there for a stray `*` or `?` to match.
    shell.current_dir(folder_with("quoting", &[("a", b"")]));
    assert_eq!(
        binary::feed(&mut shell, ""),
        Outcome::success(&lines(words))
    );
}
