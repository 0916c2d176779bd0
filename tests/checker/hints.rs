//! Advice for the author of a program that failed: a likely cause, and how to cure it.
//! A hint is a guess. It is chosen after the verdict, so it never decides whether a program passes.

use super::verdict::{Fault, FaultKind};
use super::{excerpt, oracle, program::Program};
use std::path::{Path, PathBuf};
use std::{env, io};

const QUOTED_FORM: &str = "a command goes in quotes, as in cargo bench -- \"python3 mine.py\"";
const NO_SHELL: &str = "no shell is used: to get one, write cargo bench -- \"sh -c '...'\"";
const INPUT_FORMAT: &str = "the input is on standard input, one N a line. There is no count, so \
    read to the end of the input and answer every N, even 0. Does the program read only one N, \
    expect a leading count, take 0 for the end, or read a named file (UVa compiles with \
    -DONLINE_JUDGE)?";
const ONCE_MORE: &str = "if your loop printed that line, it runs once more, or for ever, after \
    the input has ended. Test whether the read succeeded, as in while (cin >> n) or \
    while (scanf(\"%d\", &n) == 1). If you split the input into lines, skip the empty last one";
const FULL_PIPE: &str = "a program that exits while its output pipe is full can lose its last \
    answers. If the replay prints every answer, add | (sleep 1; tail) to it";
const TIMED_RUN: &str = "it passed the checks, which write to a pipe, but failed in a timed run, \
    which writes to a file. Add > out.txt to the replay to try a file. The fault may also come \
    only now and then";

/// Less output than this cannot have filled a pipe. Linux's holds 64 KiB, but writes of an
/// unlucky size fill it at half that. Elsewhere this is a low guess.
const FULL_PIPE_BYTES: usize = if cfg!(target_os = "linux") {
    32 * 1024
} else {
    4 * 1024
};

/// When a program failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// On each N once, so before it had passed anything.
    FirstCheck,
    LaterCheck,
    TimedRun,
}

/// The hint for a program that had `whole_fault` on a whole input, and `part_fault` on the
/// queries that it was cut down to, `part`.
pub fn for_failure(
    program: &Program,
    stage: Stage,
    whole_fault: &Fault,
    part: &[usize],
    part_fault: &Fault,
) -> Option<String> {
    let hint = match stage {
        Stage::TimedRun => TIMED_RUN,
        Stage::FirstCheck if whole_fault.stdout.is_empty() => {
            return for_no_output(program, part, part_fault)
        }
        Stage::FirstCheck if misreads_two_queries(part, part_fault) => INPUT_FORMAT,
        // A loop that overruns its input does so on the first check. The extra line must fit both
        // there and on the shorter input: on the input 0, a total or a time is often 0 too.
        Stage::FirstCheck
            if answers_past_the_end(whole_fault) && answers_past_the_end(part_fault) =>
        {
            ONCE_MORE
        }
        _ if may_have_filled_a_pipe(part_fault) => FULL_PIPE,
        _ => return None,
    };
    Some(hint.to_owned())
}

fn for_no_output(program: &Program, part: &[usize], fault: &Fault) -> Option<String> {
    // `#!/usr/bin/env python3` with CRLF ends up here: `env` starts, and then fails.
    if let Some(cure) = file_problems(program) {
        return Some(cure);
    }
    let is_operator = |word: &String| ["&&", "||", ";", "|", "<", ">"].contains(&word.as_str());
    if program.arguments().iter().any(is_operator) {
        return Some(NO_SHELL.to_owned());
    }
    ignores_the_first_queries(part, fault).then(|| INPUT_FORMAT.to_owned())
}

/// Whether the program ends well and prints nothing on the input `0`, as one does that expects a
/// count, stops at 0 or reads a named file. The search ends at `0 1` if it crashes on a lone 0,
/// as by taking the largest of no queries. An error that the report quotes is a better lead.
fn ignores_the_first_queries(part: &[usize], fault: &Fault) -> bool {
    let is_silent = fault.stdout.is_empty() && excerpt::quote(&fault.stderr).is_none();
    matches!(part, [0] | [0, 1]) && fault.ended_well() && is_silent
}

/// Whether the fault needs just the first two queries, N = 0 and 1, and only one is answered.
/// A program that is simply wrong at one of them fails on that one alone. One that crashed or
/// ran out of time may have read both.
fn misreads_two_queries(part: &[usize], fault: &Fault) -> bool {
    let is_one_answer =
        |disks: usize| String::from_utf8_lossy(&fault.stdout).trim_end() == oracle::answer(disks);
    part == [0, 1] && fault.ended_well() && part.iter().copied().any(is_one_answer)
}

/// Whether the extra line answers a failed read, which leaves N as it was or gives 0. A further
/// line must be the same, because answers that are all printed twice may also start again at 0.
fn answers_past_the_end(fault: &Fault) -> bool {
    if fault.kind != FaultKind::ExtraLine {
        return false;
    }
    let stdout = String::from_utf8_lossy(&fault.stdout);
    let mut lines = stdout.lines();
    let last_answer = lines.by_ref().take(fault.right_lines).last();
    let (extra, further) = (lines.next(), lines.next());
    (extra == last_answer || extra == Some("0")) && (further.is_none() || further == extra)
}

/// Node's `process.exit` loses output in this way, and a replay in a terminal does not show it.
fn may_have_filled_a_pipe(fault: &Fault) -> bool {
    fault.kind == FaultKind::StopsShort && fault.stdout.len() >= FULL_PIPE_BYTES
}

/// The cause of the `error` that starting `program` gave, and its cure.
pub fn for_failed_start(program: &Program, error: &io::Error) -> String {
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
    // Another mode cannot help a source file, a `Main.class` or a jar.
    let could_run = shebang.is_some() || opening.starts_with("\x7fELF");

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
            could_run && mode & 0o111 == 0,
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
