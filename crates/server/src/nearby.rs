//! Hosts on the same network, by mDNS. What is announced has no secret, so a caller must knock.

use std::{
    collections::BTreeMap,
    net::SocketAddr,
    sync::mpsc::{self, Receiver},
    thread,
};

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use recess_net::{Invite, Key, limits, protocol::sanitize};

const SERVICE: &str = "_recess._tcp.local.";
/// More hosts would not fit in the list, and anybody on the network can announce any number.
const MAX_LISTED: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct NearbyHost {
    pub name: String,
    pub invite: Invite,
}

/// Announces a server or browses for servers until it is dropped.
pub struct MdnsService(ServiceDaemon);

impl MdnsService {
    pub fn announce(name: &str, fingerprint: Key, port: u16) -> mdns_sd::Result<Self> {
        let mdns = Self(ServiceDaemon::new()?);
        let fingerprint = String::from(fingerprint);
        // A player's name is only ever a value, never part of a DNS name.
        let instance = format!("recess-{}", &fingerprint[..12]);
        let properties = [("name", name), ("fingerprint", &fingerprint)];
        let service = ServiceInfo::new(SERVICE, &instance, &format!("{instance}.local."), (), port, &properties[..])?;
        mdns.0.register(service.enable_addr_auto())?;
        Ok(mdns)
    }

    /// Sends the whole list at each change, and then calls `wake`.
    pub fn browse(wake: impl Fn() + Send + 'static) -> mdns_sd::Result<(Self, Receiver<Vec<NearbyHost>>)> {
        let mdns = Self(ServiceDaemon::new()?);
        let (sender, lists) = mpsc::channel();
        let events = mdns.0.browse(SERVICE)?;
        thread::spawn(move || {
            let mut found = BTreeMap::new();
            for event in events {
                match event {
                    ServiceEvent::ServiceResolved(service) if found.len() < MAX_LISTED => {
                        if let Some(host) = parse_host(&service) {
                            found.insert(service.fullname, host);
                        }
                    }
                    ServiceEvent::ServiceRemoved(_, name) => {
                        found.remove(&name);
                    }
                    _ => continue,
                }
                _ = sender.send(found.values().cloned().collect());
                wake();
            }
        });
        Ok((mdns, lists))
    }
}

impl Drop for MdnsService {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

fn parse_host(service: &ResolvedService) -> Option<NearbyHost> {
    let mut hosts = Vec::from_iter(service.get_addresses_v4());
    hosts.sort();
    let addresses = hosts.into_iter().take(Invite::MAX_ADDRESSES).map(|host| SocketAddr::from((host, service.port)));
    let invite = Invite {
        addresses: addresses.map(Into::into).collect(),
        fingerprint: service.get_property_val_str("fingerprint")?.to_owned().try_into().ok()?,
        secret: None,
        site: None,
    };
    let name = sanitize(service.get_property_val_str("name")?, limits::NAME_LENGTH)?;
    (!invite.addresses.is_empty()).then_some(NearbyHost { name, invite })
}
