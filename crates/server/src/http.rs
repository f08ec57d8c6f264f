//! An HTTP listener whose connections each carry one request, within the limits.

use std::{collections::VecDeque, convert::Infallible, io, net::IpAddr};

use http_body_util::{BodyExt, Full, combinators::UnsyncBoxBody};
use hyper::{
    Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use recess_net::limits;
use tokio::{net::TcpListener, task::JoinHandle, time::timeout};

use crate::{address_limit::AddressLimit, listener::accept};

pub(super) type Body = UnsyncBoxBody<Bytes, io::Error>;

/// A proxy's connections are not counted against its address, since they are for many clients.
pub(super) async fn serve<Responding: Future<Output = Response<Body>> + Send + 'static>(
    listener: TcpListener,
    proxies: Vec<IpAddr>,
    respond: impl Fn(Request<Incoming>, IpAddr) -> Responding + Clone + Send + 'static,
) {
    let per_address = AddressLimit::new(limits::HTTP_REQUESTS_PER_ADDRESS);
    let mut connections = VecDeque::<JoinHandle<()>>::new();
    loop {
        let (stream, peer) = accept(&listener).await;
        let permit = per_address.try_acquire(peer);
        if permit.is_none() && !proxies.contains(&peer) {
            continue;
        }
        connections.retain(|connection| !connection.is_finished());
        if connections.len() >= limits::HTTP_CONNECTIONS
            && let Some(oldest) = connections.pop_front()
        {
            oldest.abort();
        }
        let respond = respond.clone();
        let service = service_fn(move |request| {
            let responding = respond(request, peer);
            async move { Ok::<_, Infallible>(closing(responding.await)) }
        });
        let serving = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::HANDSHAKE_TIMEOUT)
            .max_buf_size(limits::HTTP_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        connections.push_back(tokio::spawn(async move {
            _ = timeout(limits::DOWNLOAD_TIMEOUT, serving).await;
            drop(permit);
        }));
    }
}

/// An upgrade to a WebSocket has this header already.
fn closing(mut response: Response<Body>) -> Response<Body> {
    response.headers_mut().entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    response
}

pub(super) fn text(status: StatusCode, text: String) -> Response<Body> {
    let mut response = Response::new(Full::from(text).map_err(io::Error::other).boxed_unsync());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    response
}

pub(super) fn status(status: StatusCode) -> Response<Body> {
    text(status, format!("{status}\n"))
}
