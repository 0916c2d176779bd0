//! Input as people save it gives the clean file's answers, however reads cut it.

use crate::checker::oracle;
use crate::support::binary::{self, Outcome};
use crate::support::in_memory::{solve_cut, NO_FLAGS, WHOLE_AND_BY_BYTE};
use crate::support::{invisibles, marked_files, matching, seeded, SAMPLE_OUTPUT};
use proptest::{collection::vec, prelude::*, sample::select};
use std::iter::FromIterator;

#[track_caller]
fn assert_answers(input: impl AsRef<[u8]>, answers: &str) {
    assert_eq!(binary::run(&[], &input), Outcome::success(answers));
    assert_answers_in_memory(input.as_ref(), answers);
}

#[track_caller]
fn assert_answers_in_memory(input: &[u8], answers: &str) {
    for sizes in WHOLE_AND_BY_BYTE {
        assert_eq!(
            solve_cut(NO_FLAGS, input, sizes),
            (answers.to_owned(), None)
        );
    }
}

#[track_caller]
fn assert_reads_as_the_sample(input: impl AsRef<[u8]>) {
    assert_answers(input, SAMPLE_OUTPUT);
}

#[track_caller]
fn assert_answers_in_every_encoding(text: &str, answers: &str) {
    assert_answers(text, answers);
    for file in marked_files(text) {
        assert_answers(file, answers);
    }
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
    assert_answers_in_every_encoding("1\r\n2\r\n28\r\n64\r\n", SAMPLE_OUTPUT);
}

#[test]
fn a_zero_width_space_from_a_web_page() {
    assert_answers_in_every_encoding("1\n\u{200b}64\n", "1\n18433\n");
}

#[test]
fn direction_marks_from_a_windows_program() {
    assert_answers_in_every_encoding("\u{202d}64\u{202c}\n", "18433\n");
}

#[test]
fn an_ideographic_space() {
    assert_answers_in_every_encoding("64\u{3000}\n", "18433\n");
}

#[test]
fn full_width_digits() {
    assert_answers_in_every_encoding("\u{ff12}\u{ff18}\n", "769\n");
}

#[test]
fn each_invisible_character_before_after_and_alone() {
    let surround = |symbol: char| format!("{0}1\n2{0}\n{0}\n{0}28{0} 64 {0}", symbol);
    let texts: Vec<String> = invisibles().into_iter().map(surround).collect();
    for text in &texts {
        assert_answers_in_memory(text.as_bytes(), SAMPLE_OUTPUT);
        for file in marked_files(text) {
            assert_answers_in_memory(&file, SAMPLE_OUTPUT);
        }
    }
    // The binary gets them all in one file.
    assert_answers_in_every_encoding(&texts.join("\n"), &SAMPLE_OUTPUT.repeat(texts.len()));
}

/// Widens each digit whose place in `text` has its bit set in `places`.
fn widen(text: &str, places: u16) -> String {
    let symbols = text.chars().enumerate();
    let widened = symbols.map(|(place, symbol)| match symbol.to_digit(10) {
        Some(digit) if (places >> place) & 1 == 1 => char::from_u32(0xFF10 + digit).unwrap(),
        _ => symbol,
    });
    widened.collect()
}

/// An N, and one of the ways to write it with what follows it.
fn spelled_query() -> impl Strategy<Value = (usize, String)> {
    let disks = || prop_oneof![0..100usize, 0..=10_000usize];
    let unseen = || vec(select(invisibles()), 0..3).prop_map(String::from_iter);

    let plain =
        (disks(), matching("\r?\n")).prop_map(|(disks, end)| (disks, format!("{}{}", disks, end)));
    let places = prop_oneof![Just(0), any::<u16>()];
    let gap = vec(
        (unseen(), matching("[ \t-\r]")).prop_map(|(a, b)| a + &b),
        1..4,
    );
    let padding = matching("\\+?0{0,9}");
    let pasted = (unseen(), padding, disks(), places, gap).prop_map(
        |(before, padding, disks, places, gap)| {
            let number = widen(&format!("{}{}", padding, disks), places);
            (disks, before + &number + &gap.concat())
        },
    );
    prop_oneof![plain, pasted]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_spelling_in_any_encoding_however_cut(
        spelled in vec(spelled_query(), 0..30),
        ends_in_space: bool,
        encoding in prop::option::weighted(0.75, 0..3usize),
        sizes in vec(prop_oneof![1..40usize, 40..=400usize], 1..8),
    ) {
        let (queries, text): (Vec<usize>, String) = spelled.into_iter().unzip();
        let text = if ends_in_space { &text } else { text.trim_end() };
        let input = match encoding {
            Some(index) => marked_files(text)[index].clone(),
            None => text.into(),
        };
        prop_assert_eq!(solve_cut(NO_FLAGS, &input, &sizes), (oracle::answers(queries), None));
    }
}
