//! Limits how much of something each client address has at a time.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
};

#[derive(Clone)]
pub(super) struct AddressLimit {
    limit: usize,
    counts: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

/// Counts against its address until it is dropped.
pub(super) struct AddressPermit {
    limit: AddressLimit,
    network: IpAddr,
}

impl AddressLimit {
    pub fn new(limit: usize) -> Self {
        Self { limit, counts: Arc::default() }
    }

    pub fn try_acquire(&self, address: IpAddr) -> Option<AddressPermit> {
        // One IPv6 customer has a whole /64.
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(network).or_default();
        if *count >= self.limit {
            return None;
        }
        *count += 1;
        Some(AddressPermit { limit: self.clone(), network })
    }
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        let mut counts = self.limit.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.network) {
            counts.insert(self.network, count - 1);
        }
    }
}
