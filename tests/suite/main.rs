//! The whole test suite, one subject a module. Helpers are in `support`.

#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod solution;
mod support;

mod accepted_input;
mod arithmetic;
mod counts;
mod refused_input;
mod streams;
