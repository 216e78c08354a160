//! Abbreviations, compiled into ways to get past their entries quickly.

use std::sync::OnceLock;

use elsa::sync::FrozenMap;
use gimli::{Abbreviation, Abbreviations, AttributeSpecification, DwTag, UnitHeader};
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
    abbreviations: Abbreviations,
    /// By code, from 1 up to the first gap.
    dense: Vec<Plan>,
    sparse: FrozenMap<u64, Box<Plan>>,
    /// By an entry's first byte.
    pub strides: Box<[Stride; 256]>,
}

/// All that it takes to pass a plain entry: one of fixed size, with one local reference at most.
/// Nine in ten entries are plain, and a table of these passes them without a branch.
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
    pub steps: SmallVec<[Step; 6]>,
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
    pub fn new(abbreviations: Abbreviations, header: &UnitHeader<Slice>) -> Self {
        let listed = || (1..).map_while(|code| abbreviations.get(code));
        let mut dense = Vec::with_capacity(listed().count());
        dense.extend(listed().map(Plan::new));
        let mut strides = Box::new([Stride::default(); 256]);
        strides[0] = Stride { size: 1, nesting: -1, ..Stride::default() };
        for ((stride, abbreviation), plan) in strides[1..0x80].iter_mut().zip(listed()).zip(&dense) {
            if plan.tag != gimli::DW_TAG_subprogram || !plan.has_code() {
                *stride = Stride::of(abbreviation, header).unwrap_or_default();
            }
        }
        Self { abbreviations, dense, sparse: FrozenMap::new(), strides }
    }

    pub fn tags(&self) -> impl Iterator<Item = DwTag> {
        self.dense.iter().map(|plan| plan.tag)
    }

    pub fn len(&self) -> usize {
        self.dense.len()
    }

    #[inline(always)]
    pub fn get(&self, code: u64) -> gimli::Result<&Plan> {
        match self.dense.get(code.wrapping_sub(1) as usize) {
            Some(plan) => Ok(plan),
            None => self.sparse(code),
        }
    }

    #[cold]
    fn sparse(&self, code: u64) -> gimli::Result<&Plan> {
        if let Some(plan) = self.sparse.get(&code) {
            return Ok(plan);
        }
        let abbreviation = self.abbreviations.get(code).ok_or(gimli::Error::InvalidAbbreviationCode(code))?;
        Ok(self.sparse.insert(code, Box::new(Plan::new(abbreviation))))
    }
}

impl Stride {
    fn of(abbreviation: &Abbreviation, header: &UnitHeader<Slice>) -> Option<Self> {
        let (mut size, mut reference) = (1u8, 0);
        for attribute in abbreviation.attributes() {
            let length = attribute.size(header)?;
            match Shape::of(attribute, true) {
                Shape::Fixed => {}
                Shape::Reference4 if reference == 0 => reference = size,
                _ => return None,
            }
            size = size.checked_add(length as u8)?;
        }
        let is_subprogram_or_variable = matches!(abbreviation.tag(), gimli::DW_TAG_subprogram | gimli::DW_TAG_variable);
        Some(Self { size, reference, nesting: abbreviation.has_children().into(), is_subprogram_or_variable })
    }
}

impl Plan {
    fn new(abbreviation: &Abbreviation) -> Self {
        let fields = abbreviation.attributes().iter().filter_map(Field::of);
        let present = fields.fold(0, |present, field| present | 1 << field as u16);
        let (tag, has_children, code) = (abbreviation.tag(), abbreviation.has_children(), abbreviation.code());
        Self { tag, has_children, code, present, skim: OnceLock::new(), reading: OnceLock::new() }
    }

    pub fn has(&self, field: Field) -> bool {
        self.present & 1 << field as u16 != 0
    }

    /// Whether its entries say where their code is.
    pub fn has_code(&self) -> bool {
        self.has(Field::Ranges) || self.has(Field::LowPc) && self.has(Field::HighPc)
    }

    pub(super) fn attributes<'u>(&self, unit: &'u Unit) -> &'u [AttributeSpecification] {
        unit.plans.abbreviations.get(self.code).map_or(&[], Abbreviation::attributes)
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
