//! Pairs up the files under a folder. Data that fits no pair is a problem, not passed over.

use super::{at, text};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

const NAMING: &str = "name an input NAME.in, and its answers NAME.out or NAME.ans";

pub struct Found {
    pub pairs: Vec<Pair>,
    pub problems: Vec<String>,
}

pub struct Pair {
    pub input: PathBuf,
    pub answers: PathBuf,
}

/// The files with one NAME in one folder.
#[derive(Default)]
struct Case {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

#[derive(Default)]
struct Search {
    cases: BTreeMap<PathBuf, Case>,
    /// With links resolved, so that a link to a parent is no endless descent.
    folders_seen: BTreeSet<PathBuf>,
    problems: Vec<String>,
}

pub fn under(folder: &Path) -> Found {
    let mut search = Search::default();
    search.visit(folder);

    let (mut pairs, mut problems) = (Vec::new(), search.problems);
    for Case { inputs, answers } in search.cases.into_values() {
        if inputs.is_empty() || answers.is_empty() {
            let problem = format!("is half of a pair: {}", NAMING);
            problems.extend(inputs.iter().chain(&answers).map(|path| at(path, &problem)));
        }
        for input in &inputs {
            pairs.extend(answers.iter().map(|answers| Pair {
                input: input.clone(),
                answers: answers.clone(),
            }));
        }
    }
    Found { pairs, problems }
}

impl Search {
    fn visit(&mut self, path: &Path) {
        let visited = if path.is_dir() {
            self.visit_folder(path)
        } else {
            self.visit_file(path)
        };
        if let Err(error) = visited {
            self.problems.push(at(path, error));
        }
    }

    fn visit_folder(&mut self, folder: &Path) -> io::Result<()> {
        if !self.folders_seen.insert(folder.canonicalize()?) {
            return Ok(());
        }
        let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
        for name in names.collect::<io::Result<BTreeSet<_>>>()? {
            if !name.to_string_lossy().starts_with('.') {
                self.visit(&folder.join(name));
            }
        }
        Ok(())
    }

    fn visit_file(&mut self, file: &Path) -> io::Result<()> {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("in") => self.case_of(file).inputs.push(file.to_owned()),
            Some("out" | "ans") => self.case_of(file).answers.push(file.to_owned()),
            _ if text::opens_with_a_number(&text::read(file)?) => {
                let problem = format!("opens with a number, but was not checked: {}", NAMING);
                self.problems.push(at(file, problem));
            }
            _ => {}
        }
        Ok(())
    }

    fn case_of(&mut self, file: &Path) -> &mut Case {
        self.cases.entry(file.with_extension("")).or_default()
    }
}
