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
/// More would not fit a list, and anybody on the network can announce any number.
const MOST_LISTED: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct NearbyHost {
    pub name: String,
    pub invite: Invite,
}

/// Announces or looks until it is dropped.
pub struct MdnsService(ServiceDaemon);

impl MdnsService {
    pub fn announce(name: &str, fingerprint: Key, port: u16) -> mdns_sd::Result<Self> {
        let (beacon, fingerprint) = (Self(ServiceDaemon::new()?), String::from(fingerprint));
        // A player's name is only ever a value, never part of a DNS name.
        let instance = format!("recess-{}", &fingerprint[..12]);
        let facts = [("name", name), ("fingerprint", &fingerprint)];
        let service = ServiceInfo::new(SERVICE, &instance, &format!("{instance}.local."), (), port, &facts[..])?;
        beacon.0.register(service.enable_addr_auto())?;
        Ok(beacon)
    }

    /// Sends the whole list at each change, and then calls `wake`.
    pub fn look(wake: impl Fn() + Send + 'static) -> mdns_sd::Result<(Self, Receiver<Vec<NearbyHost>>)> {
        let (beacon, (sender, lists)) = (Self(ServiceDaemon::new()?), mpsc::channel());
        let events = beacon.0.browse(SERVICE)?;
        thread::spawn(move || {
            let mut found = BTreeMap::new();
            for event in events {
                match event {
                    ServiceEvent::ServiceResolved(service) if found.len() < MOST_LISTED => {
                        found.extend(neighbour(&service).map(|neighbour| (service.fullname, neighbour)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => _ = found.remove(&name),
                    _ => continue,
                }
                _ = sender.send(found.values().cloned().collect());
                wake();
            }
        });
        Ok((beacon, lists))
    }
}

impl Drop for MdnsService {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

fn neighbour(service: &ResolvedService) -> Option<NearbyHost> {
    let mut hosts = Vec::from_iter(service.get_addresses_v4());
    hosts.sort();
    let addresses = hosts.into_iter().take(Invite::MOST_ADDRESSES).map(|host| SocketAddr::from((host, service.port)));
    let invite = Invite {
        addresses: addresses.map(Into::into).collect(),
        fingerprint: service.get_property_val_str("fingerprint")?.to_owned().try_into().ok()?,
        secret: None,
    };
    let name = sanitize(service.get_property_val_str("name")?, limits::NAME_LENGTH)?;
    (!invite.addresses.is_empty()).then_some(NearbyHost { name, invite })
}
