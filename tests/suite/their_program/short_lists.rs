//! The short lists, which fail a program whose table is sized by the wrong query, or too small.

use super::entry::{fail, EACH_LIST};
use super::stand_ins::stand_in;
use crate::checker::inputs::{self, Input};
use crate::checker::oracle::{answer, lines};
use crate::support::at_once;
use std::collections::BTreeSet;

fn root_of(disks: usize) -> usize {
    (disks as f64).sqrt() as usize
}

#[test]
fn the_largest_query_falls_between_every_two_squares_and_stands_in_every_place() {
    let (mut roots, mut places) = (Vec::new(), BTreeSet::new());
    for Input { queries, .. } in inputs::short_lists() {
        let place = (0..queries.len()).max_by_key(|&at| queries[at]).unwrap();
        roots.push(root_of(queries[place]));
        places.insert((queries.len(), place));
    }
    roots.sort_unstable();
    assert_eq!(roots, (0..100).collect::<Vec<usize>>());
    let every_place = (2..=5).flat_map(|length| (0..length).map(move |place| (length, place)));
    assert_eq!(places, every_place.collect());
}

/// A slow program gets only the first few lists.
#[test]
fn however_few_lists_are_run_no_gap_is_over_twice_an_even_share() {
    let mut roots = vec![0, 100];
    for (count, Input { queries, .. }) in (1..).zip(inputs::short_lists()) {
        roots.push(root_of(*queries.iter().max().unwrap()));
        roots.sort_unstable();
        let widest = roots.windows(2).map(|pair| pair[1] - pair[0]).max();
        assert!(widest.unwrap() <= 2 * 100 / count, "{:?}", roots);
    }
}

#[test]
fn finding_the_largest_query_by_text_order_fails_on_two_queries() {
    // It fills whole runs of differences, so 9999 also gives it 10000.
    let script = r#"
        awk -v largest=$(LC_ALL=C sort "$input" | tail -n 1) '
            BEGIN { while (filled < largest) filled += ++runs }
            { print ($1 > filled ? 0 : $1) }' "$input" | answer"#;
    let report = fail(EACH_LIST, &stand_in("text-order", script));
    assert_eq!((report.source(), &report.hint), ("list", &None));
    let verdict = format!("N = 924: expected {}, got 0", answer(924));
    assert_eq!(report.verdict, verdict);
    assert_eq!(report.run_replay().stdout, lines(["0", answer(93)]));
    assert_eq!(report.input.unwrap(), "924 93");
}

#[test]
fn each_list_up_to_the_last_has_a_replay_of_its_own() {
    // Both are kept whole and are equally long, so their positions cannot tell them apart.
    let lists = inputs::short_lists();
    let last = &lists.last().unwrap().queries;
    let as_long = lists.iter().find(|list| list.queries.len() == last.len());
    let texts = [&as_long.unwrap().queries, last].map(lines);
    let reports = at_once(&texts, |text| {
        let script = format!(
            r#"hanoi; [ "$(cat "$input")" != '{}' ] || {{ cat "$input" >&2; exit 3; }}"#,
            text.trim_end()
        );
        fail(EACH_LIST, &stand_in("wrong-list", &script))
    });
    assert_ne!(texts[0], texts[1]);
    for (text, report) in texts.iter().zip(reports) {
        assert_eq!(&report.run_replay().stderr, text);
    }
}
