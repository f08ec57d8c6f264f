//! The browser build and its WebSocket, over plain HTTP: for phones on a home network, or behind a reverse proxy.

mod access;
mod files;

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Once},
};

use http_body_util::BodyExt;
use hyper::{
    Request, Response, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
};
use hyper_util::rt::TokioIo;
use recess_net::{Site, limits, protocol::DisconnectReason};
use serde_json::json;
use tokio::net::TcpListener;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{handshake::server::create_response_with_body, protocol::Role},
};

pub use self::files::BrowserBuild;
use crate::{
    Log,
    address_limit::AddressLimit,
    admission::{Listener, Peer},
    connection::{self, Connections},
    http::{self, Body},
    metrics::Metrics,
};

pub struct SiteConfig {
    pub listen: SocketAddr,
    pub build: BrowserBuild,
    pub audience: Audience,
}

pub enum Audience {
    /// Only private addresses are answered, and only the default room's short secret lets anybody in.
    LocalNetwork,
    Public {
        /// `None` means the address that the site listens on.
        url: Option<Site>,
        /// The peers whose `X-Forwarded-For` is believed.
        proxies: Vec<IpAddr>,
        anyone_creates_rooms: bool,
    },
}

pub(super) struct SiteService {
    site: Site,
    listener: Listener,
    proxies: Vec<IpAddr>,
    build: BrowserBuild,
    requests: AddressLimit,
    connections: Connections,
    metrics: Metrics,
    log: Log,
    untrusted_proxy_logged: Once,
}

impl SiteService {
    pub fn new(site: Site, config: SiteConfig, connections: Connections, metrics: Metrics, log: Log) -> Self {
        let (listener, proxies) = match config.audience {
            Audience::LocalNetwork => (Listener::LocalSite, Vec::new()),
            Audience::Public { proxies, anyone_creates_rooms, .. } => {
                (Listener::PublicSite { anyone_creates_rooms }, proxies.iter().map(IpAddr::to_canonical).collect())
            }
        };
        let requests = AddressLimit::new(limits::HTTP_REQUESTS_PER_ADDRESS);
        Self {
            site,
            listener,
            proxies,
            build: config.build,
            requests,
            connections,
            metrics,
            log,
            untrusted_proxy_logged: Once::new(),
        }
    }

    pub fn listener(&self) -> Listener {
        self.listener
    }

    pub async fn serve(self, listener: TcpListener) {
        let proxies = self.proxies.clone();
        let service = Arc::new(self);
        http::serve(listener, proxies, move |request, peer| Arc::clone(&service).respond(request, peer)).await;
    }

    async fn respond(self: Arc<Self>, request: Request<Incoming>, peer: IpAddr) -> Response<Body> {
        let socket_origin = access::origin_of(&request, &self.site).map(|origin| origin.replacen("http", "ws", 1));
        let mut response = self.route(request, peer).await.unwrap_or_else(http::status);
        access::add_security_headers(response.headers_mut(), &socket_origin.unwrap_or_default());
        *self.metrics.figures().http_responses.entry(response.status().as_u16()).or_default() += 1;
        response
    }

    async fn route(&self, request: Request<Incoming>, peer: IpAddr) -> Result<Response<Body>, StatusCode> {
        access::check(&request, peer, &self.site, self.listener)?;
        // An operator who forgot the flag would otherwise learn of it only when visitors are turned away.
        if self.proxies.is_empty() && request.headers().contains_key("x-forwarded-for") {
            self.untrusted_proxy_logged
                .call_once(|| (self.log)(json!({ "event": "untrusted-proxy", "address": peer })));
        }
        let address = access::client_address(&request, peer, &self.proxies);
        let permit = self.requests.try_acquire(address).ok_or(StatusCode::TOO_MANY_REQUESTS)?;
        if format!("{}/", request.uri().path()) == self.site.path {
            return redirect(&self.site.path);
        }
        let path = request.uri().path().strip_prefix(&self.site.path).ok_or(StatusCode::NOT_FOUND)?.to_owned();
        let response = match path.as_str() {
            "health" => self.metrics.health(),
            Site::SOCKET_PATH => self.upgrade(request, Peer { address, listener: self.listener })?,
            _ => self.build.respond(request, &path).await?,
        };
        // The request counts for as long as its body is being sent.
        let hold_permit = move |frame| {
            let _held = &permit;
            frame
        };
        Ok(response.map(|body| body.map_frame(hold_permit).boxed_unsync()))
    }

    fn upgrade(&self, request: Request<Incoming>, peer: Peer) -> Result<Response<Body>, StatusCode> {
        let response = create_response_with_body(&request, Body::default).map_err(|_| StatusCode::BAD_REQUEST)?;
        let Some(reservation) = self.connections.reserve(peer) else {
            self.connections.record_refusal(peer.address, DisconnectReason::Busy);
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        };
        let page_version = request.uri().query().and_then(|query| query.strip_prefix("page="));
        let is_old_page = page_version.is_some_and(|version| !self.build.has_version(version));
        if is_old_page {
            self.connections.record_refusal(peer.address, DisconnectReason::OldPage);
        }
        let opening = async {
            let stream = TokioIo::new(hyper::upgrade::on(request).await.ok()?);
            Some(WebSocketStream::from_raw_socket(stream, Role::Server, Some(connection::socket_config())).await)
        };
        tokio::spawn(async move {
            if is_old_page {
                connection::refuse(opening, DisconnectReason::OldPage).await;
                drop(reservation);
            } else {
                reservation.serve(opening).await;
            }
        });
        Ok(response)
    }
}

fn redirect(path: &str) -> Result<Response<Body>, StatusCode> {
    let mut response = http::status(StatusCode::TEMPORARY_REDIRECT);
    response.headers_mut().insert(header::LOCATION, HeaderValue::from_str(path).map_err(|_| StatusCode::NOT_FOUND)?);
    Ok(response)
}
