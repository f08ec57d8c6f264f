//! Slow work as a value. A thread can run it as it is, and a browser's worker gets it as bytes.

use std::sync::atomic::AtomicBool;

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Setting `stop` makes it end early.
    fn run(self, stop: &AtomicBool) -> Self::Output;

    fn pack(&self) -> PackedJob {
        PackedJob { entry: run_packed::<Self>, input: to_bytes(self) }
    }

    /// Reads what [`PackedJob::entry`] returned.
    fn unpack_output(bytes: &[u8]) -> Self::Output {
        from_bytes(bytes)
    }
}

/// A job for another instance of this same program, in which `entry` has the same address.
pub struct PackedJob {
    pub entry: fn(&[u8]) -> Vec<u8>,
    pub input: Vec<u8>,
}

fn run_packed<J: Job>(input: &[u8]) -> Vec<u8> {
    to_bytes(&from_bytes::<J>(input).run(&AtomicBool::new(false)))
}

pub(super) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs and their outputs are plain data")
}

pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the bytes come from this same program")
}
