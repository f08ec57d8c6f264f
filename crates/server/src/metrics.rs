//! The server's figures, for an operator's monitoring.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use hyper::{Method, Request, Response, StatusCode, body::Incoming};

use crate::http::{self, Body};

/// A room manager that has not finished a tick for this long is stuck, most likely on its disk.
const LONGEST_HEALTHY_TICK: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub(super) struct Metrics(Arc<Mutex<Figures>>);

#[derive(Default)]
pub(super) struct Figures {
    pub last_tick: Option<Instant>,
    pub rooms: usize,
    pub games_under_way: usize,
    pub connected_members: usize,
    pub admissions: u64,
    pub refusals: BTreeMap<&'static str, u64>,
    pub http_responses: BTreeMap<u16, u64>,
}

impl Metrics {
    pub fn figures(&self) -> MutexGuard<'_, Figures> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn health(&self) -> Response<Body> {
        let is_healthy = self.figures().last_tick.is_none_or(|tick| tick.elapsed() < LONGEST_HEALTHY_TICK);
        http::status(if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE })
    }

    pub fn respond(&self, request: &Request<Incoming>) -> Response<Body> {
        match (request.method(), request.uri().path()) {
            (&Method::GET, "/metrics") => http::text(StatusCode::OK, self.figures().to_string()),
            (&Method::GET, "/health") => self.health(),
            _ => http::status(StatusCode::NOT_FOUND),
        }
    }
}

/// Writes Prometheus's text format.
impl fmt::Display for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut metric = |name: &str, help: &str, samples: Vec<(String, u64)>| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            writeln!(formatter, "# HELP recess_{name} {help}\n# TYPE recess_{name} {kind}")?;
            for (labels, value) in samples {
                writeln!(formatter, "recess_{name}{labels} {value}")?;
            }
            Ok(())
        };
        let single = |value: u64| vec![(String::new(), value)];
        let refusals = self.refusals.iter().map(|(reason, &count)| (format!("{{reason=\"{reason}\"}}"), count));
        let responses = self.http_responses.iter().map(|(code, &count)| (format!("{{code=\"{code}\"}}"), count));
        metric("rooms", "Open rooms.", single(self.rooms as u64))?;
        metric("games_under_way", "Rooms in which a game is being played.", single(self.games_under_way as u64))?;
        metric("connected_members", "Members who are connected.", single(self.connected_members as u64))?;
        metric("admissions_total", "Connections that were let into a room.", single(self.admissions))?;
        metric("refusals_total", "Connections that were turned away.", refusals.collect())?;
        metric("http_responses_total", "Responses of the site.", responses.collect())
    }
}
