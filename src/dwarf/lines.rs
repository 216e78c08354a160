//! The rows of a unit's line table, by address.
//!
//! gimli decodes the header. The program is run here, since gimli's machine turns each opcode into
//! an instruction first and keeps state that we never use, which makes it twice as slow.

use std::ops::Range;

use gimli::Reader;

use super::sources::{Files, Program};
use super::{Address, AddressRange, Slice, UnitRef};

/// The start of the code for one source position.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Row {
    pub address: Address,
    pub line: u32,
    pub column: u16,
    /// A digest of the file's name, without its folder.
    pub file: u16,
    pub is_statement: bool,
}

/// The rows for a unit's live code.
#[derive(Debug, Default)]
pub(crate) struct LineTable {
    rows: Vec<Row>,
    /// Sorted by their code, and disjoint.
    sequences: Vec<Sequence>,
    /// The work that decoding it took.
    pub cost: usize,
    /// Why decoding stopped early.
    pub damage: Option<Damage>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error(transparent)]
    Encoding(#[from] gimli::Error),
    #[error("a row names file {0}, which is not listed")]
    UnlistedFile(u64),
    #[error("its last sequence has no end")]
    Unended,
}

#[derive(Debug)]
struct Sequence {
    code: AddressRange,
    rows: Range<usize>,
}

impl LineTable {
    /// Keeps the sequences that start at an address which `is_live`, and no row of line 0.
    pub fn of(unit: UnitRef, statements_only: bool, is_live: impl Fn(Address) -> bool) -> Self {
        let files = &*unit.unit.files;
        let mut table = match unit.unit.owns_lines.then(|| files.program()) {
            None | Some(Ok(None)) => Self::default(),
            Some(Err(error)) => Self { damage: Some(error.into()), ..Self::default() },
            Some(Ok(Some(program))) => Machine::run(files, program, statements_only, &is_live),
        };
        table.sequences.sort_by_key(|sequence| sequence.code);
        // Folded and discarded functions overlap others. The first of them stands for all.
        table.sequences.dedup_by(|next, kept| next.code.start < kept.code.end);
        table
    }

    /// The code that it describes.
    pub fn code(&self) -> impl Iterator<Item = AddressRange> {
        self.sequences.iter().map(|sequence| sequence.code)
    }

    /// The rows that start within `code`, by rising address.
    pub fn within(&self, code: AddressRange) -> impl Iterator<Item = &Row> {
        let first = self.sequences.partition_point(|sequence| sequence.code.end <= code.start);
        self.sequences[first..].iter().take_while(move |sequence| sequence.code.start < code.end).flat_map(
            move |sequence| {
                let rows = &self.rows[sequence.rows.clone()];
                let rows = &rows[rows.partition_point(|row| row.address < code.start)..];
                rows.iter().take_while(move |row| row.address < code.end.min(sequence.code.end))
            },
        )
    }
}

/// The state machine of a line program.
struct Machine<'m, 'a> {
    files: &'m Files<'a>,
    program: &'m Program<'a>,
    statements_only: bool,
    is_live: &'m dyn Fn(Address) -> bool,
    table: LineTable,
    /// The digest of each file that has been used.
    tags: Vec<Option<u16>>,
    /// The next row, but for its file.
    row: Row,
    file: u64,
    /// The place within a bundle of instructions, on a VLIW processor.
    operation: u64,
    /// Where the open sequence starts, in the code and among the rows.
    open: Option<(Address, usize)>,
}

impl<'m, 'a> Machine<'m, 'a> {
    fn run(
        files: &'m Files<'a>,
        program: &'m Program<'a>,
        statements_only: bool,
        is_live: &'m dyn Fn(Address) -> bool,
    ) -> LineTable {
        let header = program.header();
        let (code, listed) = (header.raw_program_buf(), header.file_names().len());
        let rows = Vec::with_capacity(code.len() / 4);
        let table = LineTable {
            rows,
            cost: listed + header.include_directories().len() + code.len() / 2,
            ..LineTable::default()
        };
        let (tags, row) = (vec![None; listed + 1], Self::first_row(program));
        let mut machine =
            Self { files, program, statements_only, is_live, table, tags, row, file: 1, operation: 0, open: None };
        machine.table.damage = machine.execute(code).err();
        machine.table
    }

    fn first_row(program: &Program) -> Row {
        Row { address: Address(0), line: 1, column: 0, file: 0, is_statement: program.header().default_is_stmt() }
    }

    fn execute(&mut self, mut code: Slice<'a>) -> Result<(), Damage> {
        let header = self.program.header();
        // gimli has refused a header in which `line_range` is 0.
        let (base, line_base, line_range) = (header.opcode_base(), header.line_base(), header.line_range());
        // Multiplying by this divides any opcode exactly, and much faster.
        let reciprocal = (1 << 16) / u32::from(line_range) + 1;
        while !code.is_empty() {
            let opcode = code.read_u8()?;
            if let Some(special) = opcode.checked_sub(base) {
                let operations = ((u32::from(special) * reciprocal) >> 16) as u8;
                self.advance(operations.into());
                let lines = i32::from(line_base) + i32::from(special - operations * line_range);
                self.row.line = self.row.line.wrapping_add_signed(lines);
                self.emit()?;
                continue;
            }
            match gimli::DwLns(opcode) {
                gimli::DW_LNS_copy => self.emit()?,
                gimli::DW_LNS_set_column => self.row.column = code.read_uleb128()?.try_into().unwrap_or(0),
                gimli::DW_LNS_negate_stmt => self.row.is_statement ^= true,
                gimli::DW_LNS_advance_line => self.row.line = self.row.line.wrapping_add(code.read_sleb128()? as u32),
                gimli::DW_LNS_advance_pc => self.advance(code.read_uleb128()?),
                gimli::DW_LNS_const_add_pc => self.advance(((u8::MAX - base) / line_range).into()),
                gimli::DW_LNS_fixed_advance_pc => {
                    self.row.address.0 = self.row.address.0.wrapping_add(code.read_u16()?.into());
                    self.operation = 0;
                }
                gimli::DW_LNS_set_file => self.file = code.read_uleb128()?,
                gimli::DwLns(0) => {
                    let length = usize::try_from(code.read_uleb128()?).unwrap_or(usize::MAX);
                    self.execute_extended(code.split(length)?)?;
                }
                _ => {
                    let operands = header.standard_opcode_lengths().slice().get(usize::from(opcode) - 1);
                    (0..operands.copied().unwrap_or(0)).try_for_each(|_| code.skip_leb128())?;
                }
            }
        }
        if self.open.is_some_and(|(start, _)| (self.is_live)(start)) { Err(Damage::Unended) } else { Ok(()) }
    }

    fn execute_extended(&mut self, mut instruction: Slice<'a>) -> Result<(), Damage> {
        // Some linkers pad with empty ones.
        match gimli::DwLne(instruction.read_u8().unwrap_or(0)) {
            gimli::DW_LNE_end_sequence => {
                self.close(self.row.address);
                (self.row, self.file, self.operation) = (Self::first_row(self.program), 1, 0);
            }
            gimli::DW_LNE_set_address => {
                let address = Address(instruction.read_address(instruction.len().min(8) as u8)?);
                // One sequence may run through code that was discarded or moved.
                let is_broken =
                    |(start, _)| address < self.row.address || !(self.is_live)(start) || !(self.is_live)(address);
                if self.open.is_some_and(is_broken) {
                    self.close(Address(self.row.address.0.saturating_add(1)));
                }
                (self.row.address, self.operation) = (address, 0);
            }
            gimli::DW_LNE_define_file => self.tags.push(Some(0)),
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn advance(&mut self, mut operations: u64) {
        let header = self.program.header();
        if let per_bundle @ 2.. = u64::from(header.maximum_operations_per_instruction()) {
            let total = self.operation.wrapping_add(operations);
            (operations, self.operation) = (total / per_bundle, total % per_bundle);
        }
        let bytes = operations.wrapping_mul(header.minimum_instruction_length().into());
        self.row.address.0 = self.row.address.0.wrapping_add(bytes);
    }

    #[inline(always)]
    fn emit(&mut self) -> Result<(), Damage> {
        self.open.get_or_insert((self.row.address, self.table.rows.len()));
        if self.row.line == 0 {
            return Ok(());
        }
        let file = match self.tags.get(self.file as usize) {
            Some(&Some(tag)) => tag,
            _ => self.first_use_of_file()?,
        };
        // Pushing and taking back is faster than a branch that cannot be predicted.
        let rows = &mut self.table.rows;
        rows.push(Row { file, ..self.row });
        rows.truncate(rows.len() - usize::from(self.statements_only & !self.row.is_statement));
        Ok(())
    }

    #[cold]
    fn first_use_of_file(&mut self) -> Result<u16, Damage> {
        let found = self.files.tag(self.program, self.file).zip(self.tags.get_mut(self.file as usize));
        found.map(|(tag, slot)| *slot.insert(tag)).ok_or(Damage::UnlistedFile(self.file))
    }

    fn close(&mut self, end: Address) {
        let Some((start, first)) = self.open.take() else { return };
        if start < end && (self.is_live)(start) {
            self.table
                .sequences
                .push(Sequence { code: AddressRange { start, end }, rows: first..self.table.rows.len() });
        } else {
            self.table.rows.truncate(first);
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// A DWARF 4 line table with a random header, two files, and one sequence of random instructions.
    fn random_table(random: &mut Rng) -> Vec<u8> {
        let mut header =
            vec![random.u8(1..=4), random.u8(1..=3), random.u8(..2), random.i8(-9..=0) as u8, random.u8(1..)];
        header.extend(b"\x0e\0\x01\x01\x01\x01\0\0\0\x01\0\0\x01\x02"); // Opcode 13 is unknown, and has two operands.
        header.extend(b"\0a.c\0\0\0\0b.c\0\0\0\0\0");
        // At an address, and at a line that no number of steps back brings to 0.
        let mut program = b"\0\x09\x02\0\x10\0\0\0\0\0\0\x03\x80\x80\x04".to_vec();
        for _ in 0..200 {
            match random.u8(1..28) {
                opcode @ (2 | 3 | 5 | 12) => program.extend([opcode, random.u8(..128)]),
                4 => program.extend([4, random.u8(1..=2)]),
                opcode @ (9 | 13) => program.extend([opcode, random.u8(..128), random.u8(..128)]),
                opcode @ ..14 => program.push(opcode),
                _ => program.push(random.u8(14..)),
            }
        }
        program.extend(b"\x09\x01\0\0\x01\x01");
        let sized = |bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
        sized(&[b"\x04\0", &*sized(&header), &program].concat())
    }

    #[test]
    fn rows_are_those_of_gimlis_machine() {
        let mut random = Rng::with_seed(1);
        for _ in 0..500 {
            let bytes = random_table(&mut random);
            let section = gimli::DebugLine::new(&bytes, gimli::RunTimeEndian::Little);
            let program = section.program(gimli::DebugLineOffset(0), 8, None, None).unwrap();
            let table = Machine::run(&Files::default(), &program, false, &|_| true);
            let ours = table.rows.iter().map(|it| (it.address.0, it.line.into(), it.column.into(), it.is_statement));

            let (mut rows, mut theirs) = (program.rows(), Vec::<(u64, u64, u64, bool)>::new());
            while let Some((_, row)) = rows.next_row().unwrap().filter(|(_, row)| !row.end_sequence()) {
                let column = if let gimli::ColumnType::Column(column) = row.column() { column.get() } else { 0 };
                theirs.push((row.address(), row.line().unwrap().get(), column, row.is_stmt()));
            }
            assert!(table.damage.is_none() && theirs.len() > 50);
            assert_eq!(ours.collect::<Vec<_>>(), theirs);
        }
    }
}
