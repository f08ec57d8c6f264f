//! `recess nearby`: the games that are hosted on this network.

use std::{thread, time::Duration};

use clap::Args;
use recess_rules::tr;
use recess_server::nearby::MdnsService;
use serde_json::json;

use super::{failure::CliError, print};

#[derive(Args)]
pub struct Nearby {
    /// How long to look
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    wait_ms: u32,
}

impl Nearby {
    pub fn run(self) -> Result<(), CliError> {
        let (_mdns, lists) = MdnsService::browse(|| {}).map_err(|_| CliError::other(tr!("online-cannot-look")))?;
        thread::sleep(Duration::from_millis(self.wait_ms.into()));
        let found = lists.try_iter().last().unwrap_or_default();
        let hosts = found.iter().map(
            |host| json!({ "name": host.name, "addresses": host.invite.addresses, "invite": host.invite.to_string() }),
        );
        print(&json!({ "hosts": hosts.collect::<Vec<_>>() }))
    }
}
