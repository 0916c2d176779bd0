//! The README's `console` examples print what it shows.

use crate::support::binary;

#[test]
fn examples_match() {
    let readme = include_str!("../../README.md").replace("\r\n", "\n");
    let blocks = readme
        .split("```")
        .filter_map(|block| block.strip_prefix("console\n"));
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert_eq!(examples.len(), readme.matches("\n$ ").count());
    assert!(!examples.is_empty());

    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let (echo, flags) = command.split_once(" | hanoi").unwrap();
        let input = format!("{}\n", echo.strip_prefix("echo ").unwrap());
        let outcome = binary::run(&flags.split_whitespace().collect::<Vec<_>>(), input);
        assert_eq!(outcome.stdout + &outcome.stderr, shown, "{}", command);
    }
}
