//! The README's commands can be pasted, and its `console` examples print what it shows.

use crate::support::binary;

const README: &str = include_str!("../../README.md");

/// An interactive zsh, the default shell of macOS, passes `#` and what follows as arguments.
#[test]
fn no_command_holds_a_comment() {
    // Every second piece is code, whether one backtick opens it or three.
    let between_backticks = README.split('`').skip(1).step_by(2).flat_map(str::lines);
    let indented = README.lines().filter(|line| line.starts_with("    "));
    for code in between_backticks.chain(indented) {
        assert!(!code.contains('#'), "the README has a # in {:?}", code);
    }
}

#[test]
fn examples_match() {
    let readme = README.replace("\r\n", "\n");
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
