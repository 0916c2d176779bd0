//! The suite expects UVa's format, which has no count. This module's name sorts last, so that
//! its test ends the long list of failures that a count causes.

#[test]
fn opens_with_a_count_must_be_false_in_src_main_rs() {
    let source = include_str!("../../src/main.rs");
    assert!(
        source.contains("\nconst OPENS_WITH_A_COUNT: bool = false;"),
        "OPENS_WITH_A_COUNT is set in src/main.rs, and that is why other tests fail. \
         Change it back to false, and set it only in counted.rs, as the README says."
    );
}
