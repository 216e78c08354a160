//! Functions, blocks and instructions.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::lex::Cursor;
use super::metadata::{Attachment, MdId};
use super::module::{Linkage, Symbol};
use super::name::Name;
use super::opcode::Opcode;
use super::operation::Operation;
use super::record::Record;
use super::source::Origin;

/// A definition, or a declaration if it has no blocks. Parts that it lacks are empty.
#[derive(Debug, Clone, Default)]
pub struct Function<'a> {
    /// Its name, linkage and attachments.
    pub symbol: Symbol<'a>,
    /// Such as `fastcc`.
    pub convention: &'a str,
    /// Such as `noundef zeroext`.
    pub return_attributes: &'a str,
    /// Such as `i32`.
    pub return_type: &'a str,
    /// Without the `...`.
    pub parameters: Vec<Parameter<'a>>,
    /// Whether the list ends in `...`.
    pub variadic: bool,
    /// Such as `addrspace(1)`.
    pub address_space: &'a str,
    /// Such as `#0` or `nounwind`.
    pub attributes: &'a str,
    /// Its `section` and `partition`, with those words.
    pub placement: &'a str,
    /// In bytes.
    pub alignment: Option<u64>,
    /// Its `gc`, `prefix`, `prologue` and `personality`, with those words.
    pub runtime: &'a str,
    /// In layout order; the first is the entry.
    pub blocks: IndexVec<BlockId, Block<'a>>,
}

/// A parameter of a function.
#[derive(Debug, Clone, Copy)]
pub struct Parameter<'a> {
    /// Its type.
    pub ty: &'a str,
    /// Such as `noundef align 8`.
    pub attributes: &'a str,
    /// A number if it has none. A declaration's may be empty.
    pub name: Name<'a>,
}

index_vec::define_index_type! {
    /// A block's place in its function.
    pub struct BlockId = u32;
}

impl BlockId {
    /// The block where a function starts.
    pub const ENTRY: Self = Self::from_raw_unchecked(0);
}

/// A basic block.
#[derive(Debug, Clone)]
pub struct Block<'a> {
    /// A number if it has none.
    pub name: Name<'a>,
    /// The last is the terminator.
    pub instructions: Vec<Instruction<'a>>,
}

/// An instruction, with the debug records that come before it.
#[derive(Debug, Clone)]
pub struct Instruction<'a> {
    /// The records between it and the instruction before.
    pub records: Vec<Record<'a>>,
    /// The name or number of its result, unless that is `void`.
    pub result: Option<Name<'a>>,
    /// What it does.
    pub opcode: Opcode,
    /// From the opcode to the last operand or keyword, without attachments.
    pub text: &'a str,
    /// Its `!dbg`.
    pub location: Option<MdId>,
    /// All the others.
    pub attachments: Vec<Attachment<'a>>,
    /// Where it was written.
    pub origin: Origin,
}

impl<'a> Instruction<'a> {
    /// An instruction with no location, attachment or record.
    pub fn new(result: Option<Name<'a>>, text: &'a str) -> Self {
        let opcode = Opcode::starting(Cursor::new(text).next.text).unwrap_or(Opcode::Unknown);
        Self { records: Vec::new(), result, opcode, text, location: None, attachments: Vec::new(), origin: Origin::NEW }
    }

    /// Its operands; `None` if its syntax is unknown to this reader. Each call parses the text anew.
    pub fn operation(&self) -> Option<Operation<'a>> {
        Operation::parse(self.opcode, self.text)
    }

    /// The node attached as `kind`.
    pub fn attachment(&self, kind: &str) -> Option<MdId> {
        self.attachments.iter().find(|attachment| attachment.kind == kind).map(|attachment| attachment.node)
    }
}

impl<'a> Function<'a> {
    /// Whether it has a body.
    pub fn is_definition(&self) -> bool {
        !self.blocks.is_empty()
    }

    /// Whether it has a body that reaches the object file.
    pub fn is_emitted(&self) -> bool {
        self.is_definition() && self.symbol.linkage != Linkage::AvailableExternally
    }

    /// Its `!dbg`.
    pub fn subprogram(&self) -> Option<MdId> {
        self.symbol.debug_attachments().next()
    }

    /// Sets or removes its `!dbg`.
    pub fn set_subprogram(&mut self, subprogram: Option<MdId>) {
        self.symbol.attachments.retain(|attachment| attachment.kind != "dbg");
        self.symbol.attachments.splice(..0, subprogram.map(|node| Attachment { kind: "dbg", node }));
    }

    /// Its instructions in layout order.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction<'a>> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    /// Its instructions in layout order, to edit.
    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction<'a>> {
        self.blocks.iter_mut().flat_map(|block| &mut block.instructions)
    }

    /// Its records in layout order.
    pub fn records(&self) -> impl Iterator<Item = &Record<'a>> {
        self.instructions().flat_map(|instruction| &instruction.records)
    }

    /// Every parameter, block and result, in the order that LLVM numbers them.
    pub fn definitions(&self) -> impl Iterator<Item = (Name<'a>, Local)> {
        let parameters = self.parameters.iter().zip(0..).map(|(parameter, at)| (parameter.name, Local::Parameter(at)));
        parameters.chain(self.blocks.iter_enumerated().flat_map(|(id, block)| {
            let results = block.instructions.iter().zip(0..);
            let results = results.filter_map(move |(it, at)| Some((it.result?, Local::Instruction(id, at))));
            std::iter::once((block.name, Local::Block(id))).chain(results)
        }))
    }

    /// An index of [`definitions`](Self::definitions) by name.
    pub fn locals(&self) -> Locals<'a> {
        let count = self.parameters.len() + self.blocks.iter().map(|block| block.instructions.len() + 1).sum::<usize>();
        let mut locals = Locals { numbered: vec![None; count], named: FxHashMap::default(), repeated: None };
        self.definitions().for_each(|(name, local)| locals.insert(name, local));
        locals
    }

    /// As [`locals`](Self::locals), with only the blocks that can be jumped to.
    pub fn block_labels(&self) -> Locals<'a> {
        let named = self.blocks.iter_enumerated().skip(1).map(|(id, block)| (block.name, Local::Block(id))).collect();
        Locals { numbered: Vec::new(), named, repeated: None }
    }

    /// As [`locals`](Self::locals) with only the blocks, which is all that a [`Cfg`](super::Cfg) needs.
    pub fn block_locals(&self) -> Locals<'a> {
        let named = self.blocks.iter_enumerated().map(|(id, block)| (block.name, Local::Block(id))).collect();
        Locals { numbered: Vec::new(), named, repeated: None }
    }
}

/// What a local name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Local {
    /// The parameter at this index.
    Parameter(u32),
    /// A block.
    Block(BlockId),
    /// The result of the instruction at this index of a block.
    Instruction(BlockId, u32),
}

/// A function's locals by name.
#[derive(Debug, Clone)]
pub struct Locals<'a> {
    numbered: Vec<Option<Local>>,
    named: FxHashMap<Name<'a>, Local>,
    /// A name that is defined twice.
    pub(super) repeated: Option<Name<'a>>,
}

impl<'a> Locals<'a> {
    /// What `name` stands for.
    #[inline]
    pub fn get(&self, name: Name<'a>) -> Option<Local> {
        match name.number().and_then(|number| self.numbered.get(number as usize)) {
            Some(&local) => local,
            None => self.named.get(&name).copied(),
        }
    }

    /// The block called `name`.
    pub fn block(&self, name: Name<'a>) -> Option<BlockId> {
        if let Some(Local::Block(block)) = self.get(name) { Some(block) } else { None }
    }

    #[inline]
    fn insert(&mut self, name: Name<'a>, local: Local) {
        let is_new = match name.number().and_then(|number| self.numbered.get_mut(number as usize)) {
            Some(slot) => slot.replace(local).is_none(),
            None => self.named.insert(name, local).is_none(),
        };
        if !is_new {
            self.repeated.get_or_insert(name);
        }
    }
}
