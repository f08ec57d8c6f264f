//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses some of it")]

pub mod endless;

use std::time::Duration;

fn named_parts() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// Runs the parts that the command line names, or all of them.
pub fn run(parts: &[(&str, fn())]) {
    if named_parts().is_empty() {
        for (_, run) in parts {
            run();
        }
    } else {
        run_if_named(parts);
    }
}

pub fn run_if_named(parts: &[(&str, fn())]) {
    for (name, run) in parts {
        if named_parts().iter().any(|part| part == name) {
            run();
        }
    }
}

pub fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt())
}

pub fn percentiles(mut durations: Vec<Duration>) -> String {
    durations.sort();
    let at = |percent: usize| durations[(durations.len() - 1) * percent / 100];
    format!("median {:.2?}, 99% {:.2?}, worst {:.2?}", at(50), at(99), at(100))
}

/// Describes a score with Wilson's 95% interval.
pub fn share_with_interval(points: f64, games: u64) -> String {
    const Z: f64 = 1.96;
    let n = games as f64;
    let share = points / n;
    let margin = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
    let [low, high] = [-margin, margin].map(|margin| 100.0 * (share + Z * Z / (2.0 * n) + margin) / (1.0 + Z * Z / n));
    format!("{points} of {games}: {:.1}% ({low:.1} to {high:.1})", 100.0 * share)
}
