//! How much of their scopes variables cover, as saved in reports.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Location coverage of one input.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Coverage {
    /// Parameters and variables by the share of their scope that they cover: none, up to 10%, up
    /// to 20% and so on, and last all of it.
    pub histogram: [u64; 12],
}
