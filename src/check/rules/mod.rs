//! The one table of rules, which feeds `explain`, the docs, configuration and every report format.

pub mod dwarf;
pub mod ir_integrity;
pub mod preservation;
pub mod runs;

/// How much a finding matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Worth knowing; nobody could have done better.
    Note,
    /// Suspect, but does not fail the run.
    Warning,
    /// Fails the run unless the baseline has it.
    Error,
}

/// What a rule protects.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// A function's description.
    Subprogram,
    /// A lexical block, an inlined frame or a position's file.
    Scope,
    /// A parameter's value.
    Parameter,
    /// A local or global variable's value.
    Variable,
    /// An instruction's source position.
    Location,
    /// A source label.
    Label,
    /// That the debug info which is there is well formed.
    Integrity,
}

/// One entry of the catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// The name in reports, baselines and configuration. It never changes.
    pub id: &'static str,
    /// What it protects.
    pub kind: Kind,
    /// Its default level.
    pub level: Level,
    /// One line.
    pub summary: &'static str,
    /// What must hold, and what is excused.
    pub explanation: &'static str,
    /// What it cannot see.
    pub blind_spots: &'static str,
}

/// Declares a group of rules and its `RULES` list, so that none can be left out of the catalogue.
macro_rules! rules {
    ($($name:ident: $id:literal, $kind:ident, $level:ident, $summary:literal, $explanation:literal, $blind_spots:literal;)*) => {
        $(
            #[doc = $summary]
            pub static $name: super::Rule = super::Rule {
                id: $id,
                kind: super::Kind::$kind,
                level: super::Level::$level,
                summary: $summary,
                explanation: $explanation,
                blind_spots: $blind_spots,
            };
        )*
        pub(super) static RULES: &[&super::Rule] = &[$(&$name),*];
    };
}
use rules;

/// Every rule, in the order that the docs list them.
pub fn all() -> impl Iterator<Item = &'static Rule> {
    [preservation::RULES, ir_integrity::RULES, dwarf::RULES, runs::RULES].into_iter().flatten().copied()
}

/// The rule called `id`.
pub fn find(id: &str) -> Option<&'static Rule> {
    all().find(|rule| rule.id == id)
}
