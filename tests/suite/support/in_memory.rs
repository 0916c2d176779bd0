//! Runs the solver in this process, over streams as awkward as the system allows.

use super::binary::{unless_hung, LIMITS};
use crate::solution::{self, failure::Failure, options::Options, table::Table};
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::sync::OnceLock;

pub const NO_FLAGS: Options = Options {
    pegs: 4,
    explain: false,
    moves: false,
};

/// The solver on three to five pegs. Each table is built once, for thousands of calls.
pub fn solve(options: Options, source: impl Read, sink: impl Write) -> Result<(), Failure> {
    static TABLES: [OnceLock<Table>; 3] = [OnceLock::new(), OnceLock::new(), OnceLock::new()];
    let table = TABLES[usize::from(options.pegs) - 3].get_or_init(|| Table::new(options.pegs));
    solution::solve(options, table, source, sink)
}

/// Passes on at most the next of `sizes` bytes a call, and is interrupted between calls.
struct Choppy<'a, S> {
    stream: S,
    sizes: &'a [usize],
    calls: usize,
}

impl<'a, S> Choppy<'a, S> {
    fn new(stream: S, sizes: &'a [usize]) -> Choppy<'a, S> {
        Choppy {
            stream,
            sizes,
            calls: 0,
        }
    }

    fn allowance(&mut self, wanted: usize) -> io::Result<usize> {
        self.calls += 1;
        match self.calls % 2 {
            0 => Err(ErrorKind::Interrupted.into()),
            _ => Ok(wanted.min(self.sizes[self.calls / 2 % self.sizes.len()])),
        }
    }
}

impl<S: Read> Read for Choppy<'_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.allowance(buffer.len())?;
        self.stream.read(&mut buffer[..size])
    }
}

impl<S: Write> Write for Choppy<'_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let size = self.allowance(bytes.len())?;
        self.stream.write(&bytes[..size])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Reads and writes of any size, which open every shortcut, and of one byte, which open none.
pub const WHOLE_AND_BY_BYTE: [&[usize]; 2] = [&[usize::MAX], &[1]];

/// The output and the refusal, if any, with reads and writes cut to `sizes` in turn.
pub fn solve_cut(options: Options, input: &[u8], sizes: &[usize]) -> (String, Option<String>) {
    let (input, sizes) = (input.to_vec(), sizes.to_vec());
    unless_hung(move || {
        // A sink of fixed size, so that endless output fails a write.
        let mut output = vec![0; LIMITS.stdout_bytes];
        let mut sink = Cursor::new(&mut output[..]);
        let source = Choppy::new(&input[..], &sizes);
        let refusal = match solve(options, source, Choppy::new(&mut sink, &sizes)) {
            Ok(()) => None,
            Err(Failure::Input(message)) => Some(message),
            Err(other) => panic!("neither an answer nor a refusal: {:?}", other),
        };
        let written = sink.position() as usize;
        output.truncate(written);
        (String::from_utf8(output).unwrap(), refusal)
    })
}
