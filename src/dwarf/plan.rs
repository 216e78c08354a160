//! Abbreviations, compiled into ways to get past their entries quickly.

use std::ops::Range;
use std::sync::OnceLock;

use gimli::{AttributeSpecification, DwTag, Reader, Section, UnitHeader};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Slice;
use super::unit::Unit;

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

pub(super) const FIELDS: usize = Field::Declaration as usize + 1;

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
    /// In the table's order, which is nearly always that of their codes, from 1.
    plans: Vec<Plan>,
    /// The places in `plans` of those that are out of that order.
    misplaced: FxHashMap<u64, usize>,
    attributes: Vec<AttributeSpecification>,
    /// By an entry's first byte.
    pub strides: Box<[Stride; 256]>,
}

/// All that it takes to pass a plain entry: one of fixed size, with one local reference at most.
/// Most entries are plain, and a table of these passes them without a branch.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stride {
    /// Its code included; 0 for an entry that is not plain.
    pub size: u8,
    /// Where in the entry its reference is; 0 for none.
    pub reference: u8,
    /// The change of depth.
    pub nesting: i8,
    pub is_subprogram_or_variable: bool,
}

/// How to read the entries of one abbreviation.
pub(crate) struct Plan {
    pub tag: DwTag,
    pub has_children: bool,
    code: u64,
    /// Its part of [`Plans::attributes`].
    attributes: Range<usize>,
    /// A bit for each field that is there.
    present: u16,
    /// Stops only at references and at attributes of varying size.
    skim: OnceLock<Walk>,
    reading: OnceLock<Box<Reading>>,
}

pub(super) struct Reading {
    /// Stops at fields too.
    pub walk: Walk,
    pub fields: [Option<AttributeSpecification>; FIELDS],
}

#[derive(Default)]
pub(super) struct Walk {
    pub steps: SmallVec<[Step; 8]>,
    /// The bytes after the last step.
    pub tail: u32,
}

pub(super) struct Step {
    /// The bytes between the last step and this attribute.
    pub skip: u32,
    pub shape: Shape,
    pub field: Option<Field>,
    pub form: gimli::DwForm,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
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
    /// Reads the table that `header` names. gimli's own allocates for most abbreviations, which
    /// for a small unit takes as long as reading its entries.
    pub fn read(section: &gimli::DebugAbbrev<Slice>, header: &UnitHeader<Slice>) -> gimli::Result<Self> {
        let mut rest = *section.reader();
        rest.skip(header.debug_abbrev_offset().0)?;
        let mut table = Self {
            plans: Vec::with_capacity(128),
            misplaced: FxHashMap::default(),
            attributes: Vec::with_capacity(1024),
            strides: Box::new([Stride::default(); 256]),
        };
        table.strides[0] = Stride { size: 1, nesting: -1, ..Stride::default() };
        while !rest.is_empty()
            && let code @ 1.. = rest.read_uleb128()?
        {
            let plan = table.read_plan(code, &mut rest)?;
            if table.get(code).is_ok() {
                return Err(gimli::Error::DuplicateAbbreviationCode(code));
            }
            if code != table.plans.len() as u64 + 1 {
                table.misplaced.insert(code, table.plans.len());
            }
            if code < 0x80 && !(plan.tag == gimli::DW_TAG_subprogram && plan.has_code()) {
                let stride = Stride::of(&plan, &table.attributes[plan.attributes.clone()], header);
                table.strides[code as usize] = stride.unwrap_or_default();
            }
            table.plans.push(plan);
        }
        Ok(table)
    }

    fn read_plan(&mut self, code: u64, rest: &mut Slice) -> gimli::Result<Plan> {
        let (tag, has_children) = (DwTag(rest.read_uleb128_u16()?), rest.read_u8()? != 0);
        let (first, mut present) = (self.attributes.len(), 0);
        loop {
            let (name, form) = (gimli::DwAt(rest.read_uleb128_u16()?), gimli::DwForm(rest.read_uleb128_u16()?));
            if (name, form) == (gimli::DW_AT_null, gimli::DW_FORM_null) {
                let attributes = first..self.attributes.len();
                return Ok(Plan {
                    tag,
                    has_children,
                    code,
                    present,
                    attributes,
                    skim: OnceLock::new(),
                    reading: OnceLock::new(),
                });
            }
            let constant = (form == gimli::DW_FORM_implicit_const).then(|| rest.read_sleb128()).transpose()?;
            let attribute = AttributeSpecification::new(name, form, constant);
            present |= Field::of(&attribute).map_or(0, |field| 1 << field as u16);
            self.attributes.push(attribute);
        }
    }

    pub fn tags(&self) -> impl Iterator<Item = DwTag> {
        self.plans.iter().map(|plan| plan.tag)
    }

    /// The work that reading it took.
    pub fn cost(&self) -> usize {
        self.plans.len() + self.attributes.len()
    }

    #[inline(always)]
    pub fn get(&self, code: u64) -> gimli::Result<&Plan> {
        let in_order = self.plans.get(code.wrapping_sub(1) as usize).filter(|plan| plan.code == code);
        in_order
            .or_else(|| self.plans.get(*self.misplaced.get(&code)?))
            .ok_or(gimli::Error::InvalidAbbreviationCode(code))
    }
}

impl Stride {
    fn of(plan: &Plan, attributes: &[AttributeSpecification], header: &UnitHeader<Slice>) -> Option<Self> {
        let (mut size, mut reference) = (1u8, 0);
        for attribute in attributes {
            let length = attribute.size(header)?;
            match Shape::of(attribute, true) {
                Shape::Fixed => {}
                Shape::Reference4 if reference == 0 => reference = size,
                _ => return None,
            }
            size = size.checked_add(length as u8)?;
        }
        let is_subprogram_or_variable = matches!(plan.tag, gimli::DW_TAG_subprogram | gimli::DW_TAG_variable);
        Some(Self { size, reference, nesting: plan.has_children.into(), is_subprogram_or_variable })
    }
}

impl Plan {
    pub fn has(&self, field: Field) -> bool {
        self.present & 1 << field as u16 != 0
    }

    /// Whether its entries say where their code is.
    pub fn has_code(&self) -> bool {
        self.has(Field::Ranges) || self.has(Field::LowPc) && self.has(Field::HighPc)
    }

    pub(super) fn attributes<'u>(&self, unit: &'u Unit) -> &'u [AttributeSpecification] {
        &unit.plans.attributes[self.attributes.clone()]
    }

    #[inline]
    pub(super) fn skim(&self, unit: &Unit) -> &Walk {
        self.skim.get_or_init(|| {
            let mut walk = Walk::default();
            for attribute in self.attributes(unit) {
                walk.push(attribute, None, &unit.raw.header);
            }
            walk
        })
    }

    #[inline]
    pub(super) fn reading(&self, unit: &Unit) -> &Reading {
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
        let shape = Shape::of(attribute, size.is_some());
        let is_fixed = matches!(shape, Shape::Fixed);
        if !is_fixed || field.is_some() {
            self.steps.push(Step { skip: std::mem::take(&mut self.tail), shape, field, form: attribute.form() });
        }
        self.tail = self.tail.saturating_add(size.filter(|_| is_fixed).unwrap_or(0) as u32);
    }
}

impl Shape {
    fn of(attribute: &AttributeSpecification, is_sized: bool) -> Self {
        match attribute.form() {
            // A sibling link may lead to the null entry after the last child.
            _ if attribute.name() == gimli::DW_AT_sibling => {
                if is_sized {
                    Self::Fixed
                } else {
                    Self::Unchecked
                }
            }
            gimli::DW_FORM_ref4 => Self::Reference4,
            gimli::DW_FORM_ref1
            | gimli::DW_FORM_ref2
            | gimli::DW_FORM_ref8
            | gimli::DW_FORM_ref_addr
            | gimli::DW_FORM_ref_sup4
            | gimli::DW_FORM_ref_sup8
            | gimli::DW_FORM_GNU_ref_alt => Self::Other,
            _ if is_sized => Self::Fixed,
            gimli::DW_FORM_udata
            | gimli::DW_FORM_sdata
            | gimli::DW_FORM_strx
            | gimli::DW_FORM_addrx
            | gimli::DW_FORM_loclistx
            | gimli::DW_FORM_rnglistx => Self::Leb,
            gimli::DW_FORM_string => Self::String,
            gimli::DW_FORM_exprloc => Self::Expression,
            _ => Self::Other,
        }
    }
}
