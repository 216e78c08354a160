//! Steps through a unit's entries without decoding the attributes that nobody asks for.
//!
//! Reading an entry only notes where its fields are. Each is decoded when it is wanted.

use std::sync::LazyLock;

use gimli::{Abbreviations, AttributeSpecification, Endianity, Reader, UnitOffset};

use super::plan::{FIELDS, Plan, Reading, Shape, Walk};
use super::unit::Unit;
use super::{Field, Slice, Value};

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
        match self.leb()? {
            0 => Ok(None),
            code => self.unit.plans.get(code).map(Some),
        }
    }

    #[inline]
    pub fn skip(&mut self, plan: &Plan) -> gimli::Result<()> {
        self.skim(plan, |_| {})
    }

    /// Passes over the entry, and reports each reference in it.
    #[inline(always)]
    pub(super) fn skim(&mut self, plan: &Plan, on_reference: impl FnMut(Reference)) -> gimli::Result<()> {
        self.walk(plan.skim(self.unit), |_, _| {}, on_reference)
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
            self.at += step.skip as usize;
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
        self.at += walk.tail as usize;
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

    /// An index or a length.
    #[inline(always)]
    fn count(&mut self) -> Option<usize> {
        self.leb().ok()?.try_into().ok()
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

    /// The commonest forms are read here, and the rest by gimli.
    #[inline(always)]
    pub(super) fn value(&self, field: Field) -> Option<Value<'a>> {
        let attribute = self.reading.fields[field as usize].as_ref()?;
        let mut cursor = Cursor { unit: self.unit, at: self.places[field as usize] as usize };
        let mut rest = cursor.rest().ok()?;
        let gimli::Encoding { format, address_size, .. } = self.unit.raw.encoding();
        Some(match attribute.form() {
            gimli::DW_FORM_data1 => Value::Data1(rest.read_u8().ok()?),
            gimli::DW_FORM_data2 => Value::Data2(rest.read_u16().ok()?),
            gimli::DW_FORM_data4 => Value::Data4(rest.read_u32().ok()?),
            gimli::DW_FORM_data8 => Value::Data8(rest.read_u64().ok()?),
            gimli::DW_FORM_addr => Value::Addr(rest.read_address(address_size).ok()?),
            gimli::DW_FORM_strx2 => {
                Value::DebugStrOffsetsIndex(gimli::DebugStrOffsetsIndex(rest.read_u16().ok()?.into()))
            }
            gimli::DW_FORM_addrx => Value::DebugAddrIndex(gimli::DebugAddrIndex(cursor.count()?)),
            gimli::DW_FORM_loclistx => Value::DebugLocListsIndex(gimli::DebugLocListsIndex(cursor.count()?)),
            gimli::DW_FORM_rnglistx => Value::DebugRngListsIndex(gimli::DebugRngListsIndex(cursor.count()?)),
            gimli::DW_FORM_exprloc => {
                let length = cursor.count()?;
                Value::Exprloc(gimli::Expression(cursor.rest().ok()?.split(length).ok()?))
            }
            gimli::DW_FORM_ref4 => Value::UnitRef(UnitOffset(rest.read_u32().ok()? as usize)),
            gimli::DW_FORM_strp => Value::DebugStrRef(gimli::DebugStrOffset(rest.read_offset(format).ok()?)),
            gimli::DW_FORM_sec_offset => Value::SecOffset(rest.read_offset(format).ok()?),
            _ => cursor.decode_slowly(*attribute).ok()?.raw_value(),
        })
    }

    /// A line, column or file number.
    #[inline(always)]
    pub fn number(&self, field: Field) -> Option<u32> {
        self.value(field)?.udata_value()?.try_into().ok()
    }
}
