//! What kept a program from starting, from its input or from its output, and the cure. It
//! is asked only once a run has failed, so a wrong guess cannot fail a right program.

use super::program::Program;
use super::verdict::{Fault, FaultKind};
use std::path::{Path, PathBuf};
use std::{env, io};

const QUOTED_FORM: &str = "a command goes in quotes, as in cargo bench -- \"python3 mine.py\"";
const NO_SHELL: &str = "no shell is used: to get one, write cargo bench -- \"sh -c '...'\"";
const STANDARD_INPUT: &str = "the input is on standard input, one N a line, to its end. Does the \
    program read a named file (UVa compiles with -DONLINE_JUDGE), expect a leading count, or \
    take 0 for the end?";
const PIPE: &str =
    "an exit can lose output that waits on a full pipe, so if the replay looks whole, \
    add | (sleep 1; tail) to it";

/// The fault for the `error` that starting `program` gave.
pub fn cannot_start(program: &Program, error: &io::Error) -> Fault {
    Fault {
        kind: FaultKind::CannotRun,
        message: format!("cannot be run: {}", explain(program, error)),
        right_lines: 0,
        printed_nothing: true,
    }
}

/// A hint for a program that started, but printed nothing on its first input.
pub fn for_first_run(program: &Program, fault: &Fault) -> Option<String> {
    if !fault.printed_nothing {
        return None;
    }
    // `#!/usr/bin/env python3` with CRLF ends up here: `env` starts, and then fails.
    if let Some(cure) = file_problems(program) {
        return Some(cure);
    }
    let is_operator = |word: &String| ["&&", "||", ";", "|", "<", ">"].contains(&word.as_str());
    if program.arguments().iter().any(is_operator) {
        return Some(NO_SHELL.to_owned());
    }
    (fault.kind == FaultKind::StopsShort).then(|| STANDARD_INPUT.to_owned())
}

/// A hint for a fault that a terminal may not show, such as that of Node's `process.exit`.
pub fn for_replay(fault: &Fault) -> Option<&'static str> {
    (fault.kind == FaultKind::StopsShort && fault.right_lines > 0).then_some(PIPE)
}

fn explain(program: &Program, error: &io::Error) -> String {
    let (nor_command, advice) = match program.first_word() {
        Some(word) => (format!(", nor a command {:?}", word), NO_SHELL),
        None => (String::new(), QUOTED_FORM),
    };
    let is_there = program.file().is_some_and(Path::exists);
    if is_there || error.kind() != io::ErrorKind::NotFound {
        return file_problems(program).unwrap_or_else(|| format!("{}; {}", error, advice));
    }
    // Going through its components drops each `.` from the path.
    let tried = env::current_dir().unwrap().join(program.name());
    let tried: PathBuf = tried.components().collect();
    format!(
        "no file {:?} (Cargo runs benchmarks in the package root){}; {}",
        tried, nor_command, advice
    )
}

/// Everything about the program's file that would keep Unix from running it.
#[cfg(unix)]
fn file_problems(program: &Program) -> Option<String> {
    use std::fs::File;
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    let file = File::open(program.file().filter(|path| path.is_file())?).ok()?;
    let mode = file.metadata().ok()?.permissions().mode();
    let mut opening = Vec::new();
    file.take(1024).read_to_end(&mut opening).ok()?;
    let opening = String::from_utf8_lossy(&opening);

    let first_line = opening.split('\n').next()?;
    let shebang = first_line.strip_prefix("#!");
    let interpreter = shebang.and_then(|line| line.split_whitespace().next());
    // Compiled programs have NUL bytes in their headers.
    let is_text = !opening.contains('\0');

    let problems = [
        (
            is_text && shebang.is_none(),
            "it is text with no #! line: compile it, open it with a line such as \
             #!/usr/bin/env python3, or give a command such as \"python3 mine.py\"",
        ),
        (
            shebang.is_some_and(|line| line.ends_with('\r')),
            "its #! line ends in CRLF: save it with LF line ends",
        ),
        (
            interpreter.is_some_and(|path| !Path::new(path).exists()),
            "its #! line names an interpreter that is not there: correct that path",
        ),
        (
            mode & 0o111 == 0,
            "it is not executable: run chmod +x on it",
        ),
    ];
    let found = problems.iter().filter(|(applies, _)| *applies);
    let found: Vec<&str> = found.map(|&(_, message)| message).collect();
    (!found.is_empty()).then(|| found.join("; "))
}

#[cfg(not(unix))]
fn file_problems(_: &Program) -> Option<String> {
    None
}
