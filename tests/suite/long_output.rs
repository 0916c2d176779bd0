//! Output that is long and repeated enough to reach the saved lines and the buffer's end.

use crate::checker::oracle::{lines, three_pegs};
use crate::solution::{answers::LARGEST_WRITE_BYTES, options::Options};
use crate::support::in_memory::{solve, solve_cut, NO_FLAGS};
use crate::support::{binary, comparison::assert_same_answers};
use std::io::{self, Read, Write};
use std::iter::FromIterator;

const THREE_PEGS: Options = Options {
    pegs: 3,
    ..NO_FLAGS
};

/// Enough of the longest lines for the writes to grow to their largest.
const WARM_UP: usize = 1500;

#[test]
fn lines_of_every_short_length_and_the_longest_survive_short_writes() {
    // The second request saves a line, and the third copies it.
    let queries: Vec<usize> = (0..=400).chain([10_000; WARM_UP / 3]).collect();
    let queries = queries.repeat(3);
    let expected = three_pegs().answers(queries.iter().copied());
    // The first size lets one read take all of the input.
    for sizes in [&[1 << 16, 1, 4093][..], &[7, 1000]] {
        let (output, refusal) = solve_cut(THREE_PEGS, lines(&queries).as_bytes(), sizes);
        assert_eq!(refusal, None);
        assert_same_answers(&output, &expected, &queries);
    }
}

#[test]
fn lines_are_found_again_in_over_a_megabyte_of_saved_text() {
    let queries = Vec::from_iter(0..=3000).repeat(3);
    let once = three_pegs().answers(0..=3000);
    assert!(once.len() > 1 << 20);
    let output = binary::output(&["--pegs=3"], lines(&queries));
    assert_same_answers(&output, &once.repeat(3), &queries);
}

/// Takes each write whole, and keeps them apart.
#[derive(Default)]
struct Writes(Vec<Vec<u8>>);

impl Write for Writes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn the_longest_line_fits_at_the_last_byte_of_the_largest_write() {
    let minima = three_pegs();
    let length = |disks: usize| minima.answers([disks]).len();
    let (room, longest) = (LARGEST_WRITE_BYTES - 1, length(10_000));
    let filler = (0..10_000).find(|&disks| length(disks) == room % longest);

    // A read starts with an empty buffer. These fill all but a byte of the write, and add one.
    let mut queries = vec![10_000; room / longest];
    queries.extend([filler.unwrap(), 10_000]);
    let warm_up = vec![10_000; WARM_UP];
    let reads = [lines(&warm_up), lines(&queries)];
    let mut writes = Writes::default();
    let source = reads[0].as_bytes().chain(reads[1].as_bytes());
    solve(THREE_PEGS, source, &mut writes).unwrap();

    assert_eq!(writes.0.iter().map(Vec::len).max(), Some(room + longest));
    let queries = [warm_up, queries].concat();
    let output = String::from_utf8(writes.0.concat()).unwrap();
    assert_same_answers(&output, &minima.answers(queries.iter().copied()), &queries);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_output() {
    use crate::checker::oracle::four_pegs;

    // Each case prints more than the limit. Three pegs have the largest table and lines.
    let disks = 10_000;
    for (pegs, minima, count) in [(3, three_pegs(), 12_000), (4, four_pegs(), 1_000_000)] {
        let script = format!("ulimit -v 32768 && exec \"$0\" --pegs {}", pegs);
        let outcome = binary::feed(&mut binary::shell(&script), lines([disks]).repeat(count));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        let expected = minima.answers([disks]).repeat(count);
        assert_same_answers(&outcome.stdout, &expected, &vec![disks; count]);
    }
}
