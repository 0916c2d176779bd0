//! Reads what a child writes, in bounded memory.

use std::io::{self, Read, Write};
use std::mem;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

/// Each pipe gets a thread, or the child could block on one while we wait on the other.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// Keeps at least the first and last `end_bytes` of `pipe`.
    pub fn start(pipe: Option<impl Read + Send + 'static>, end_bytes: usize) -> Capture {
        let bytes = Arc::default();
        let mut ends = Ends {
            bytes: Arc::clone(&bytes),
            end_bytes,
        };
        let reader = thread::spawn(move || {
            if let Some(mut pipe) = pipe {
                io::copy(&mut pipe, &mut ends).unwrap();
            }
        });
        Capture { bytes, reader }
    }

    /// `None` while the pipe is open.
    pub fn final_length(&self) -> Option<usize> {
        let length = || self.bytes.lock().unwrap().len();
        self.reader.is_finished().then(length)
    }

    pub fn so_far(self) -> Vec<u8> {
        mem::take(&mut self.bytes.lock().unwrap())
    }
}

/// At least the first and last `end_bytes` of `source`, which no one is writing to.
pub fn ends_of(mut source: impl Read, end_bytes: usize) -> io::Result<Vec<u8>> {
    let bytes = Arc::default();
    let mut ends = Ends { bytes, end_bytes };
    io::copy(&mut source, &mut ends)?;
    let kept = mem::take(&mut *ends.bytes.lock().unwrap());
    Ok(kept)
}

/// A sink that forgets its middle.
struct Ends {
    bytes: Arc<Mutex<Vec<u8>>>,
    end_bytes: usize,
}

impl Write for Ends {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes.lock().unwrap();
        bytes.extend_from_slice(more);
        // Waiting for a middle as long as an end spares a move of the end on every write.
        if bytes.len() / 3 > self.end_bytes {
            let last_end = bytes.len() - self.end_bytes;
            bytes.drain(self.end_bytes..last_end);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
