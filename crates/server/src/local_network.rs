//! Tells the network that this computer is on from others.

use std::{fs, net::Ipv4Addr};

use recess_net::Key;

/// The result stays the same while this computer has the same IPv4 addresses, behind the same routers.
pub fn identity() -> Key {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().map(|interface| interface.ip()).filter(|ip| ip.is_ipv4());
    let mut identifiers: Vec<String> = addresses.map(|ip| ip.to_string()).chain(router_hardware_addresses()).collect();
    identifiers.sort();
    Key::hash_of(identifiers.join(" ").as_bytes())
}

/// Two homes often give out the same addresses, but never have the same router. Only Linux has these files.
fn router_hardware_addresses() -> Vec<String> {
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let gateway_of = |route: &str| {
        let hex = route.split_whitespace().nth(2)?;
        Some(Ipv4Addr::from(u32::from_str_radix(hex, 16).ok()?.to_ne_bytes()).to_string())
    };
    let gateways: Vec<String> = read("/proc/net/route").lines().filter_map(gateway_of).collect();
    let mut found = Vec::new();
    for neighbour in read("/proc/net/arp").lines() {
        if let [ip, _, _, hardware, ..] = neighbour.split_whitespace().collect::<Vec<_>>()[..]
            && gateways.iter().any(|gateway| gateway == ip)
        {
            found.push(hardware.to_owned());
        }
    }
    found
}
