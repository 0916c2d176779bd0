//! The baseline: given the finished answers, it only copies them.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let (mut source, mut sink) = (io::stdin().lock(), io::stdout().lock());
    let mut buffer = [0; 64 * 1024];
    loop {
        match source.read(&mut buffer)? {
            0 => return Ok(()),
            length => sink.write_all(&buffer[..length])?,
        }
    }
}
