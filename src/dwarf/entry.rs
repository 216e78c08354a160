//! Steps through a unit's entries without decoding the attributes that nobody asks for.
//!
//! Each abbreviation is compiled once into a [`Walk`], which jumps over runs of fixed-size
//! attributes. Reading an entry only notes where its fields are; gimli decodes one on demand.

use std::sync::{LazyLock, OnceLock};

use elsa::sync::FrozenMap;
use gimli::{Abbreviation, Abbreviations, AttributeSpecification, DwTag, Endianity, Reader, UnitHeader, UnitOffset};
use smallvec::SmallVec;

use super::unit::Unit;
use super::{Slice, Value};

/// The attributes of code, scopes and variables that are read.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Field {
    Name,
    LinkageName,
    /// The abstract origin or the specification.
    Origin,
    File,
    Line,
    CallLine,
    CallColumn,
    LowPc,
    HighPc,
    Ranges,
    Location,
    Constant,
    Declaration,
}

const FIELDS: usize = Field::Declaration as usize + 1;

impl Field {
    fn of(attribute: &AttributeSpecification) -> Option<Self> {
        let is_number = matches!(attribute.form(), gimli::DW_FORM_data1 | gimli::DW_FORM_data2 | gimli::DW_FORM_data4);
        Some(match attribute.name() {
            // Texas Instruments gives this vendor code another meaning.
            gimli::DW_AT_MIPS_linkage_name if is_number => return None,
            gimli::DW_AT_name => Self::Name,
            gimli::DW_AT_linkage_name | gimli::DW_AT_MIPS_linkage_name => Self::LinkageName,
            gimli::DW_AT_abstract_origin | gimli::DW_AT_specification => Self::Origin,
            gimli::DW_AT_decl_file => Self::File,
            gimli::DW_AT_decl_line => Self::Line,
            gimli::DW_AT_call_line => Self::CallLine,
            gimli::DW_AT_call_column => Self::CallColumn,
            gimli::DW_AT_low_pc => Self::LowPc,
            gimli::DW_AT_high_pc => Self::HighPc,
            gimli::DW_AT_ranges => Self::Ranges,
            gimli::DW_AT_location => Self::Location,
            gimli::DW_AT_const_value => Self::Constant,
            gimli::DW_AT_declaration => Self::Declaration,
            _ => return None,
        })
    }
}

/// A table of abbreviations, compiled for one encoding.
pub(super) struct Plans {
    abbreviations: Abbreviations,
    /// By code, from 1 up to the first gap.
    dense: Vec<Plan>,
    sparse: FrozenMap<u64, Box<Plan>>,
}

/// How to read the entries of one abbreviation.
pub(crate) struct Plan {
    pub tag: DwTag,
    pub has_children: bool,
    code: u64,
    /// A bit for each field that is there.
    present: u16,
    /// Stops only at references and at attributes of varying size.
    skim: Walk,
    reading: OnceLock<Box<Reading>>,
}

struct Reading {
    /// Stops at fields too.
    walk: Walk,
    fields: [Option<AttributeSpecification>; FIELDS],
}

#[derive(Default)]
struct Walk {
    steps: SmallVec<[Step; 3]>,
    /// The bytes after the last step.
    tail: usize,
}

struct Step {
    /// The bytes between the last step and this attribute.
    skip: usize,
    shape: Shape,
    field: Option<Field>,
    form: gimli::DwForm,
}

#[derive(Clone, Copy)]
enum Shape {
    /// Its bytes are part of the next skip.
    Fixed,
    Reference4,
    Leb,
    String,
    Expression,
    /// Left to gimli.
    Other,
    /// The same, and not reported as a reference.
    Unchecked,
}

impl Plans {
    pub fn new(abbreviations: Abbreviations, header: &UnitHeader<Slice>) -> Self {
        let dense = (1..).map_while(|code| abbreviations.get(code)).map(|found| Plan::new(found, header)).collect();
        Self { abbreviations, dense, sparse: FrozenMap::new() }
    }

    pub fn len(&self) -> usize {
        self.dense.len()
    }

    #[cold]
    fn sparse(&self, code: u64, header: &UnitHeader<Slice>) -> gimli::Result<&Plan> {
        if let Some(plan) = self.sparse.get(&code) {
            return Ok(plan);
        }
        let abbreviation = self.abbreviations.get(code).ok_or(gimli::Error::InvalidAbbreviationCode(code))?;
        Ok(self.sparse.insert(code, Box::new(Plan::new(abbreviation, header))))
    }
}

impl Plan {
    fn new(abbreviation: &Abbreviation, header: &UnitHeader<Slice>) -> Self {
        let (mut skim, mut present) = (Walk::default(), 0);
        for attribute in abbreviation.attributes() {
            present |= Field::of(attribute).map_or(0, |field| 1 << field as u16);
            skim.push(attribute, None, header);
        }
        let (tag, has_children, code) = (abbreviation.tag(), abbreviation.has_children(), abbreviation.code());
        Self { tag, has_children, code, present, skim, reading: OnceLock::new() }
    }

    pub fn has(&self, field: Field) -> bool {
        self.present & 1 << field as u16 != 0
    }

    /// Whether its entries say where their code is.
    pub fn has_code(&self) -> bool {
        self.has(Field::Ranges) || self.has(Field::LowPc) && self.has(Field::HighPc)
    }

    fn attributes<'u>(&self, unit: &'u Unit) -> &'u [AttributeSpecification] {
        unit.plans.abbreviations.get(self.code).map_or(&[], Abbreviation::attributes)
    }

    #[inline]
    fn reading(&self, unit: &Unit) -> &Reading {
        self.reading.get_or_init(|| {
            let mut reading = Box::new(Reading { walk: Walk::default(), fields: [None; FIELDS] });
            for attribute in self.attributes(unit) {
                let field = Field::of(attribute).filter(|&field| reading.fields[field as usize].is_none());
                if let Some(field) = field {
                    reading.fields[field as usize] = Some(*attribute);
                }
                reading.walk.push(attribute, field, &unit.raw.header);
            }
            reading
        })
    }
}

impl Walk {
    fn push(&mut self, attribute: &AttributeSpecification, field: Option<Field>, header: &UnitHeader<Slice>) {
        let size = attribute.size(header);
        let shape = match attribute.form() {
            // A sibling link may lead to the null entry after the last child.
            _ if attribute.name() == gimli::DW_AT_sibling => size.map_or(Shape::Unchecked, |_| Shape::Fixed),
            gimli::DW_FORM_ref4 => Shape::Reference4,
            gimli::DW_FORM_ref1
            | gimli::DW_FORM_ref2
            | gimli::DW_FORM_ref8
            | gimli::DW_FORM_ref_addr
            | gimli::DW_FORM_ref_sup4
            | gimli::DW_FORM_ref_sup8
            | gimli::DW_FORM_GNU_ref_alt => Shape::Other,
            _ if size.is_some() => Shape::Fixed,
            gimli::DW_FORM_udata
            | gimli::DW_FORM_sdata
            | gimli::DW_FORM_strx
            | gimli::DW_FORM_addrx
            | gimli::DW_FORM_loclistx
            | gimli::DW_FORM_rnglistx => Shape::Leb,
            gimli::DW_FORM_string => Shape::String,
            gimli::DW_FORM_exprloc => Shape::Expression,
            _ => Shape::Other,
        };
        let is_fixed = matches!(shape, Shape::Fixed);
        if !is_fixed || field.is_some() {
            self.steps.push(Step { skip: std::mem::take(&mut self.tail), shape, field, form: attribute.form() });
        }
        self.tail += size.filter(|_| is_fixed).unwrap_or(0);
    }
}

/// What an attribute refers to.
#[derive(Debug, Clone, Copy)]
pub(super) enum Reference {
    Local(UnitOffset),
    OtherUnit(gimli::DebugInfoOffset),
    Supplement(gimli::DebugInfoOffset),
}

impl Reference {
    pub fn of(value: Value) -> Option<Self> {
        match value {
            Value::UnitRef(offset) => Some(Self::Local(offset)),
            Value::DebugInfoRef(offset) => Some(Self::OtherUnit(offset)),
            Value::DebugInfoRefSup(offset) => Some(Self::Supplement(offset)),
            _ => None,
        }
    }
}

/// A place among a unit's entries. After [`Self::plan`], the entry must be skipped or read.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'u, 'a> {
    unit: &'u Unit<'a>,
    at: usize,
}

/// An entry whose fields have been found.
pub(crate) struct Entry<'u, 'a> {
    pub plan: &'u Plan,
    unit: &'u Unit<'a>,
    reading: &'u Reading,
    places: [u32; FIELDS],
}

impl<'u, 'a> Cursor<'u, 'a> {
    pub(super) fn new(unit: &'u Unit<'a>, offset: UnitOffset) -> Self {
        Self { unit, at: offset.0 }
    }

    pub fn offset(&self) -> UnitOffset {
        UnitOffset(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.unit.bytes.len()
    }

    /// Starts the next entry. `None` is the null entry that ends a list of children.
    #[inline(always)]
    pub fn plan(&mut self) -> gimli::Result<Option<&'u Plan>> {
        let plans = &*self.unit.plans;
        let Some(index) = self.leb()?.checked_sub(1) else { return Ok(None) };
        match plans.dense.get(index as usize) {
            Some(plan) => Ok(Some(plan)),
            None => plans.sparse(index + 1, &self.unit.raw.header).map(Some),
        }
    }

    #[inline]
    pub fn skip(&mut self, plan: &Plan) -> gimli::Result<()> {
        self.skim(plan, |_| {})
    }

    /// Passes over the entry, and reports each reference in it.
    #[inline(always)]
    pub(super) fn skim(&mut self, plan: &Plan, on_reference: impl FnMut(Reference)) -> gimli::Result<()> {
        self.walk(&plan.skim, |_, _| {}, on_reference)
    }

    #[inline(always)]
    pub fn read(&mut self, plan: &'u Plan) -> gimli::Result<Entry<'u, 'a>> {
        let (reading, mut places) = (plan.reading(self.unit), [0; FIELDS]);
        self.walk(&reading.walk, |field, at| places[field as usize] = at as u32, |_| {})?;
        Ok(Entry { plan, unit: self.unit, reading, places })
    }

    /// Decodes every attribute of the entry.
    pub(super) fn read_all(&mut self, plan: &Plan) -> gimli::Result<Vec<gimli::Attribute<Slice<'a>>>> {
        plan.attributes(self.unit).iter().map(|&attribute| self.decode_slowly(attribute)).collect()
    }

    #[inline(always)]
    fn walk(
        &mut self,
        walk: &Walk,
        mut on_field: impl FnMut(Field, usize),
        mut on_reference: impl FnMut(Reference),
    ) -> gimli::Result<()> {
        let bytes = self.unit.bytes;
        for step in &walk.steps {
            self.at += step.skip;
            if let Some(field) = step.field {
                on_field(field, self.at);
            }
            match step.shape {
                Shape::Fixed => {}
                Shape::Reference4 => {
                    let word = bytes.get(self.at..self.at + 4).ok_or(PAST_THE_END)?;
                    on_reference(Reference::Local(UnitOffset(self.unit.endian.read_u32(word) as usize)));
                    self.at += 4;
                }
                Shape::Leb => {
                    let rest = bytes.get(self.at..).ok_or(PAST_THE_END)?;
                    self.at += 1 + rest.iter().position(|byte| byte & 0x80 == 0).ok_or(PAST_THE_END)?;
                }
                Shape::String => {
                    self.at += 1 + bytes.get(self.at..).and_then(|rest| memchr::memchr(0, rest)).ok_or(PAST_THE_END)?;
                }
                Shape::Expression => {
                    let length = self.leb()?.min(bytes.len() as u64);
                    self.at += length as usize;
                }
                Shape::Other | Shape::Unchecked => {
                    let attribute = AttributeSpecification::new(gimli::DW_AT_type, step.form, None);
                    let reference = Reference::of(self.decode_slowly(attribute)?.raw_value());
                    if let (Some(reference), Shape::Other) = (reference, step.shape) {
                        on_reference(reference);
                    }
                }
            }
        }
        self.at += walk.tail;
        if self.at > bytes.len() { Err(PAST_THE_END) } else { Ok(()) }
    }

    #[inline(always)]
    fn leb(&mut self) -> gimli::Result<u64> {
        if let Some(&byte @ ..0x80) = self.unit.bytes.get(self.at) {
            self.at += 1;
            return Ok(byte.into());
        }
        let mut rest = self.rest()?;
        let value = rest.read_uleb128()?;
        self.at = self.unit.bytes.len() - rest.len();
        Ok(value)
    }

    #[inline(always)]
    fn rest(&self) -> gimli::Result<Slice<'a>> {
        Ok(Slice::new(self.unit.bytes.get(self.at..).ok_or(PAST_THE_END)?, self.unit.endian))
    }

    #[inline(never)]
    fn decode_slowly(&mut self, attribute: AttributeSpecification) -> gimli::Result<gimli::Attribute<Slice<'a>>> {
        let mut raw = gimli::EntriesRaw::new(self.rest()?, self.unit.raw.encoding(), &NO_ABBREVIATIONS, self.offset());
        let decoded = raw.read_attribute_inline(attribute)?;
        self.at = raw.next_offset().0;
        Ok(decoded)
    }
}

const PAST_THE_END: gimli::Error = gimli::Error::UnexpectedEof(gimli::ReaderOffsetId(0));

/// gimli asks for a table even where it is only to decode an attribute.
static NO_ABBREVIATIONS: LazyLock<Abbreviations> = LazyLock::new(Abbreviations::default);

impl<'a> Entry<'_, 'a> {
    pub fn has(&self, field: Field) -> bool {
        self.plan.has(field)
    }

    #[inline]
    pub(super) fn value(&self, field: Field) -> Option<Value<'a>> {
        let attribute = self.reading.fields[field as usize]?;
        let mut cursor = Cursor { unit: self.unit, at: self.places[field as usize] as usize };
        Some(cursor.decode_slowly(attribute).ok()?.raw_value())
    }

    /// A line, column or file number.
    pub fn number(&self, field: Field) -> Option<u32> {
        self.value(field)?.udata_value()?.try_into().ok()
    }
}
