//! Whom the site answers, whom it takes a request to be from, and what its page may do.

use std::net::IpAddr;

use hyper::{
    HeaderMap, Request, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
};
use recess_net::{Site, is_private_address};

use crate::admission::Listener;

/// The page may load and run only the site's own files. `connect-src` follows.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; \
    manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) fn check(
    request: &Request<Incoming>,
    peer: IpAddr,
    site: &Site,
    listener: Listener,
) -> Result<(), StatusCode> {
    if listener == Listener::LocalSite && !is_private_address(peer) {
        return Err(StatusCode::FORBIDDEN);
    }
    let own_origin = origin_of(request, site).ok_or(StatusCode::MISDIRECTED_REQUEST)?;
    // A program that is not a browser sends none.
    match request.headers().get(header::ORIGIN) {
        Some(origin) if *origin != own_origin && *origin != site.origin() => Err(StatusCode::FORBIDDEN),
        _ => Ok(()),
    }
}

/// The origin that the request's `Host` stands for, if that is this site's. Any other name may be one that a hostile
/// page has pointed at this address. A bare address cannot be.
pub(super) fn origin_of(request: &Request<Incoming>, site: &Site) -> Option<String> {
    let host = request.headers().get(header::HOST)?.to_str().ok()?;
    if host.eq_ignore_ascii_case(&site.authority()) || host.eq_ignore_ascii_case(&site.address.to_string()) {
        return Some(site.origin());
    }
    let direct: Site = format!("http://{host}").parse().ok()?;
    (direct.address.host == "localhost" || direct.address.host.parse::<IpAddr>().is_ok()).then(|| direct.origin())
}

/// Each proxy adds its own peer at the end of `X-Forwarded-For`. What stands before that is the client's own claim.
pub(super) fn client_address(request: &Request<Incoming>, peer: IpAddr, proxies: &[IpAddr]) -> IpAddr {
    let lines = request.headers().get_all("x-forwarded-for").iter();
    let mut forwarded = lines.flat_map(|line| line.to_str().unwrap_or_default().split(',')).rev();
    let mut address = peer;
    while proxies.contains(&address)
        && let Some(Ok(earlier)) = forwarded.next().map(|text| text.trim().parse::<IpAddr>())
    {
        address = earlier.to_canonical();
    }
    address
}

/// Some browsers do not count a WebSocket to the page's own host as `'self'`.
pub(super) fn add_security_headers(headers: &mut HeaderMap, socket_origin: &str) {
    let policy = HeaderValue::try_from(format!("{POLICY}; connect-src 'self' {socket_origin}"));
    headers.insert(header::CONTENT_SECURITY_POLICY, policy.unwrap_or(HeaderValue::from_static(POLICY)));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
}
