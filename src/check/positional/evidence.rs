//! Findings about a place in a function, with the few lines of IR that show them.
//!
//! The lines are written the same for both record forms and any `!N` numbering, with the names that
//! the input had.

use std::fmt::Write as _;

use super::body::Body;
use crate::check::{Evidence, Finding, Rule, SourcePlace};
use crate::inventory::code::{Binding, Holds};
use crate::inventory::{Offset, ScopeId, ScopeKind};
use crate::ir::{self, Origin, TokenKind};

/// Longer lines, such as a large `switch`, are cut.
const MAX_LINE_BYTES: usize = 240;
/// Of a deeper chain of inlined calls only the innermost are named.
const MAX_PATH: usize = 64;

impl<'i> Body<'i> {
    /// A finding about `name` in `scope`.
    pub fn finding(&self, rule: &'static Rule, scope: ScopeId, name: &str, message: String) -> Finding {
        // Blocks have no names and are known only by their lines, so the path holds just the inlined functions.
        let frames = self.chain(scope).filter(|&scope| scope != ScopeId::ROOT);
        let callees = frames.filter_map(|scope| self.function.scopes[scope].kind.subprogram());
        let mut scope_path: Vec<String> = callees.take(MAX_PATH).map(|callee| callee.name.to_string()).collect();
        scope_path.reverse();
        Finding { scope_path, name: name.to_owned(), ..Finding::new(rule, self.symbol(), message) }
    }

    pub fn source_of(&self, at: Offset) -> Option<SourcePlace> {
        let place = self.code[at].place?;
        Some(SourcePlace {
            file: ir::unquote(place.file).into_owned(),
            line: place.position.line,
            column: place.position.column,
        })
    }

    /// Where the function is defined.
    pub fn source(&self) -> Option<SourcePlace> {
        self.function.subprogram().map(|it| SourcePlace { file: it.file.to_string(), line: it.line, column: 0 })
    }

    /// Evidence whose earlier side is in this function, at `origin`.
    pub fn evidence(&self, origin: Origin, before: String, after: String) -> Option<Evidence> {
        Some(Evidence { ir_line: self.code.source.line(origin), before, after })
    }

    /// An instruction and its position.
    pub fn show_step(&self, at: Offset) -> String {
        let step = &self.code[at];
        let result = step.name.map(|name| format!("%{name} = ")).unwrap_or_default();
        let mut line = tidy(&(result + step.text));
        if let Some(place) = step.place {
            let _ = write!(line, ", !dbg {}:{}", place.position.line, place.position.column);
        }
        line + "\n"
    }

    /// An instruction, and under it its file, blocks and frames.
    pub fn show_placed_step(&self, at: Offset) -> String {
        let shown = self.show_step(at);
        match self.code[at].place {
            Some(place) => format!("{shown}  ; in {}, {}\n", ir::unquote(place.file), self.show_scope(place.scope)),
            None => shown,
        }
    }

    pub fn show_scope(&self, scope: ScopeId) -> String {
        let show = |kind: &ScopeKind| match kind {
            ScopeKind::Subprogram(subprogram) => subprogram.base_name().to_owned(),
            ScopeKind::Block(start) => format!("block at {}:{}", start.line, start.column),
            ScopeKind::Inlined { callee, call } => {
                format!("{} inlined at {}:{}", callee.base_name(), call.line, call.column)
            }
        };
        let mut chain: Vec<String> =
            self.chain(scope).take(8).map(|scope| show(&self.function.scopes[scope].kind)).collect();
        chain.reverse();
        chain.join(" > ")
    }

    /// `scope` and those around it, innermost first.
    pub fn chain(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + Clone + use<'i> {
        let scopes = &self.function.scopes;
        std::iter::successors(Some(scope), |&scope| scopes[scope].parent)
    }

    /// The function's first line.
    pub fn show_head(&self) -> String {
        let subprogram = self.function.subprogram().map(|it| format!(" !dbg {}", it.name)).unwrap_or_default();
        format!("define @{}{subprogram}\n", self.symbol())
    }
}

pub(super) fn show_binding(binding: &Binding, variable: &str) -> String {
    let kind = if binding.holds == Holds::Home { "declare" } else { "value" };
    let value = if ir::MdId::parse(binding.value).is_some() { "!{}" } else { binding.value };
    tidy(&format!("#dbg_{kind}({value}, {}, {})", ir::quote(variable), binding.expression.0)) + "\n"
}

/// `text` on one line, without tags and numbers that LLVM reassigns.
pub(super) fn tidy(text: &str) -> String {
    let untagged = ir::untag(text);
    let unnumbered = ir::rewrite_tokens(&untagged, |token| match token.kind {
        TokenKind::MetadataId => Some("!{...}"),
        TokenKind::Hash if !token.text.starts_with("#dbg") => Some(""),
        _ => None,
    });
    let mut line = unnumbered.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    if line.len() > MAX_LINE_BYTES {
        line.truncate(line.floor_char_boundary(MAX_LINE_BYTES));
        line.push_str("...");
    }
    line
}
