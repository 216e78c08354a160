//! The instructions behind an inventory that was read from IR.

/// A function's instructions, their operands and its control flow.
#[derive(Debug, Clone, Default)]
pub struct Code<'a> {
    /// The function's text.
    pub text: &'a str,
}
