//! The function map: what round one learns of each function, in the form in which it is saved.

use serde::{Deserialize, Serialize};

use crate::transform::walk::Encoding;

/// Changes with the layout of the file, and with the hash.
const SCHEMA: u32 = 1;

/// The stable hashes and the constants of the functions of some modules.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FunctionMap {
    schema: u32,
    pub(super) functions: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Entry {
    pub hash: Hash,
    pub module: String,
    pub name: String,
    pub instructions: u32,
    /// By location.
    pub constants: Vec<Constant>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Constant {
    pub at: Location,
    pub hash: Hash,
}

/// An operand, counted as LLVM does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Location {
    pub instruction: u32,
    pub operand: u32,
}

/// Saved as hexadecimal text, since many readers of JSON round large numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Hash(u64);

impl Hash {
    pub fn of(encoding: &Encoding) -> Self {
        Self(u64::from_le_bytes(encoding.digest().as_bytes().as_chunks().0[0]))
    }
}

impl From<Hash> for String {
    fn from(hash: Hash) -> Self {
        format!("{:016x}", hash.0)
    }
}

impl TryFrom<String> for Hash {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl FunctionMap {
    pub(super) fn new(mut functions: Vec<Entry>) -> Self {
        functions.sort_unstable();
        Self { schema: SCHEMA, functions }
    }

    /// The map as it is saved.
    pub fn write_to(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    /// Reads a saved map. The error says what is wrong with it.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            schema: u32,
        }
        let invalid = |error| format!("it is not a function map: {error}");
        match serde_json::from_str::<Version>(text).map_err(invalid)?.schema {
            SCHEMA => serde_json::from_str(text).map_err(invalid),
            other => Err(format!("its schema is {other} and this release reads {SCHEMA}; save it again")),
        }
    }

    /// One map with each function of `maps` once.
    pub(super) fn unite(maps: Vec<Self>) -> Self {
        let mut united = Self::new(maps.into_iter().flat_map(|map| map.functions).collect());
        united.functions.dedup();
        united
    }
}
