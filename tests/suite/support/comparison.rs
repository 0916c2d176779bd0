//! Finds where two texts part.

use crate::checker::verdict::show;

pub struct Mismatch<'a> {
    /// How many lines agree before it.
    pub agreed: usize,
    /// `None` past the end of the text, as for `actual`.
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

pub fn first_mismatch<'a>(
    mut expected: impl Iterator<Item = &'a str>,
    mut actual: impl Iterator<Item = &'a str>,
) -> Option<Mismatch<'a>> {
    (0..)
        .map(|agreed| Mismatch {
            agreed,
            expected: expected.next(),
            actual: actual.next(),
        })
        .take_while(|pair| pair.expected.is_some() || pair.actual.is_some())
        .find(|pair| pair.expected != pair.actual)
}

/// Holds `output` to the `expected` line for each of `queries`, and names the first wrong N.
#[track_caller]
pub fn assert_same_answers(output: &str, expected: &str, queries: &[usize]) {
    if output == expected {
        return;
    }
    // Unlike `lines`, this sees a CR or a missing last LF.
    let mismatch = first_mismatch(expected.split('\n'), output.split('\n')).unwrap();
    let show = |line: Option<&str>| line.map_or("nothing".to_owned(), show);
    let query = queries.get(mismatch.agreed);
    panic!(
        "line {}, {}: expected {}, got {}",
        mismatch.agreed + 1,
        query.map_or("after the last N".to_owned(), |n| format!("N = {}", n)),
        show(mismatch.expected),
        show(mismatch.actual)
    );
}
