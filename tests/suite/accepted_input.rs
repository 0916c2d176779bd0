//! Input as people save it gives the clean file's answers, however reads cut it.

use crate::support::binary::{self, Outcome};
use crate::support::in_memory::solve_cut;
use crate::support::{expected_answers, seeded, utf16, SAMPLE_OUTPUT};
use proptest::{collection::vec, prelude::*};

#[track_caller]
fn assert_reads_as_the_sample(input: impl AsRef<[u8]>) {
    assert_eq!(binary::run(&[], &input), Outcome::success(SAMPLE_OUTPUT));
    let byte_by_byte = solve_cut(input.as_ref(), &[1]);
    assert_eq!(byte_by_byte, (SAMPLE_OUTPUT.to_owned(), None));
}

#[test]
fn no_numbers_give_no_output() {
    for input in [&b""[..], b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe", b"\x1a"] {
        assert_eq!(binary::run(&[], input), Outcome::success(""));
    }
}

#[test]
fn line_ends() {
    assert_reads_as_the_sample("1\r\n2\r28\n64\r\n");
    assert_reads_as_the_sample("1\n2\n28\n64");
}

#[test]
fn white_space() {
    assert_reads_as_the_sample("\n 1 \n\n2\t\n   \n28\n64\n\n");
    assert_reads_as_the_sample("1 2 28 64\n");
    assert_reads_as_the_sample("1\x0b2\x0c28\t64");
    assert_reads_as_the_sample(format!("1 2{}28 64", " ".repeat(200_000)));
}

#[test]
fn plus_sign_and_leading_zeros_up_to_64_bytes() {
    assert_reads_as_the_sample("+1\n02\n0000028\n64\n");
    assert_reads_as_the_sample(format!("1\n2\n{:064}\n64\n", 28));
}

#[test]
fn dos_end_of_file_mark() {
    assert_reads_as_the_sample("1\n2\n28\n64\n\x1a");
    assert_reads_as_the_sample("1\n2\n28\n64\x1a");
}

#[test]
fn utf8_marks_of_joined_files() {
    assert_reads_as_the_sample(b"\xef\xbb\xbf1\n2\n\xef\xbb\xbf28\n64\n");
}

#[test]
fn no_break_spaces() {
    assert_reads_as_the_sample(b"1\xc2\xa0\n2\n\xc2\xa028\n64\n");
}

#[test]
fn utf16_in_either_byte_order() {
    let text = "\u{feff}1\r\n2\r\n28\r\n64\r\n";
    assert_reads_as_the_sample(utf16(text, u16::to_le_bytes));
    assert_reads_as_the_sample(utf16(text, u16::to_be_bytes));
}

/// An N, and one of the ways to write it with what follows it.
fn spelled_query() -> impl Strategy<Value = (usize, String)> {
    let before = prop_oneof!["", "[\u{a0}\u{feff}\x1a]{0,2}\\+?0{0,9}"];
    let after = prop_oneof!["\r?\n", "([\u{a0}\u{feff}\x1a]{0,2}[ \t-\r]){1,3}"];
    (before, prop_oneof![0..100usize, 0..=10_000usize], after)
        .prop_map(|(before, disks, after)| (disks, format!("{}{}{}", before, disks, after)))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_spelling_in_any_encoding_however_cut(
        spelled in vec(spelled_query(), 0..30),
        ends_in_space: bool,
        encoding in 0..3,
        sizes in vec(1..40usize, 1..8),
    ) {
        let (queries, text): (Vec<usize>, String) = spelled.into_iter().unzip();
        let text = if ends_in_space { &text } else { text.trim_end() };
        let marked = format!("\u{feff}{}", text);
        let input = match encoding {
            0 => utf16(&marked, u16::to_le_bytes),
            1 => utf16(&marked, u16::to_be_bytes),
            _ => text.into(),
        };
        prop_assert_eq!(solve_cut(&input, &sizes), (expected_answers(queries), None));
    }
}
