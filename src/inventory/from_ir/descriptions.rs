//! The metadata that many functions share, parsed once: files, subprograms, units and types.

use rustc_hash::FxHashMap;

use crate::inventory::{Subprogram, Text};
use crate::ir::{Field, MdId, Metadata, Node, unquote};

/// More typedefs and qualifiers than this around one type are a cycle.
const MAX_TYPE_DEPTH: usize = 256;

pub(super) struct Descriptions<'m, 'a> {
    pub metadata: &'m Metadata<'a>,
    files: FxHashMap<MdId, &'a str>,
    subprograms: FxHashMap<MdId, Described<'a>>,
    types: FxHashMap<MdId, Size>,
    units: FxHashMap<MdId, Unit<'a>>,
}

/// A `DISubprogram`.
#[derive(Clone)]
pub(super) struct Described<'a> {
    pub subprogram: Subprogram<'a>,
    /// Its file's name, as a literal.
    pub file: &'a str,
    pub unit: Option<MdId>,
}

#[derive(Clone, Default)]
pub(super) struct Unit<'a> {
    pub name: Text<'a>,
    pub lines_only: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    /// Never 0.
    pub bits: Option<u64>,
    /// Whether it is known to have no bits, as is common in Rust. A declaration or an array may only not say.
    pub is_empty: bool,
    pub is_signed: bool,
}

pub(super) fn text(field: Field<'_>) -> Text<'_> {
    field.string().unwrap_or_default()
}

impl<'m, 'a> Descriptions<'m, 'a> {
    pub fn new(metadata: &'m Metadata<'a>) -> Self {
        let (files, subprograms, types, units) = Default::default();
        Self { metadata, files, subprograms, types, units }
    }

    /// The name, as a literal, of the `DIFile` that `field` refers to.
    pub fn file(&mut self, field: Field) -> &'a str {
        let Some(id) = field.id() else { return "" };
        self.files
            .entry(id)
            .or_insert_with(|| self.metadata.get(id).and_then(|it| it.field("filename")).map_or("", |it| it.0))
    }

    pub fn subprogram(&mut self, id: MdId, node: Node<'a>) -> Described<'a> {
        if let Some(known) = self.subprograms.get(&id) {
            return known.clone();
        }
        let [name, linkage_name, file, line, unit] = node.pick(["name", "linkageName", "file", "line", "unit"]);
        let file = self.file(file);
        let subprogram = Subprogram {
            name: text(name),
            linkage_name: if linkage_name == name { Text::default() } else { text(linkage_name) },
            file: unquote(file),
            line: line.number().unwrap_or(0),
        };
        self.subprograms.entry(id).or_insert(Described { subprogram, file, unit: unit.id() }).clone()
    }

    pub fn unit(&mut self, id: MdId) -> Unit<'a> {
        if let Some(known) = self.units.get(&id) {
            return known.clone();
        }
        let Some(node) = self.metadata.get(id) else { return Unit::default() };
        let [file, emission] = node.pick(["file", "emissionKind"]);
        let unit = Unit { name: unquote(self.file(file)), lines_only: !matches!(emission.0, "FullDebug" | "1") };
        self.units.entry(id).or_insert(unit).clone()
    }

    /// The size of the type that `field` refers to.
    pub fn size(&mut self, field: Field) -> Size {
        let Some(id) = field.id() else { return Size::default() };
        *self.types.entry(id).or_insert_with(|| {
            let mut node = self.metadata.get(id);
            for _ in 0..MAX_TYPE_DEPTH {
                let Some(ty) = node else { break };
                let [size, base, encoding, tag, flags] = ty.pick(["size", "baseType", "encoding", "tag", "flags"]);
                if let Some(bits) = size.number().filter(|&bits| bits > 0) {
                    return Size {
                        bits: Some(bits),
                        is_empty: false,
                        is_signed: encoding.0.starts_with("DW_ATE_signed"),
                    };
                }
                let is_whole =
                    !encoding.0.is_empty() || tag.0 == "DW_TAG_structure_type" && !flags.has_flag("DIFlagFwdDecl");
                if is_whole && matches!(size.0, "" | "0") {
                    return Size { is_empty: true, ..Size::default() };
                }
                node = base.id().filter(|_| ty.kind() == "DIDerivedType").and_then(|base| self.metadata.get(base));
            }
            Size::default()
        })
    }
}
