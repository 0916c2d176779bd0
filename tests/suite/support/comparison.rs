//! Finds where two texts part.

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
