//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses some of it")]

pub mod endless;

use std::time::Duration;

fn named() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// Runs the parts that the command line names, or all of them.
pub fn run(parts: &[(&str, fn())]) {
    if named().is_empty() { parts.iter().for_each(|(_, run)| run()) } else { run_if_named(parts) }
}

pub fn run_if_named(parts: &[(&str, fn())]) {
    parts.iter().filter(|(name, _)| named().iter().any(|part| part == name)).for_each(|(_, run)| run());
}

pub fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt())
}

pub fn percentiles(mut spans: Vec<Duration>) -> String {
    spans.sort();
    let at = |percent: usize| spans[(spans.len() - 1) * percent / 100];
    format!("median {:.2?}, 99% {:.2?}, worst {:.2?}", at(50), at(99), at(100))
}
