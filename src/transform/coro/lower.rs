//! What each coroutine intrinsic becomes.

use rustc_hash::FxHashMap;

use super::substitution::Substitution;
use crate::ir::{Function, Global, Instruction, Module, Name, Opcode, Operation, Source, Type, Types, splice};

/// The `llvm.coro.*` intrinsics that matter here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Intrinsic {
    /// `begin` and `free`, which stand for their second argument.
    Frame,
    Alloc,
    Id,
    SubfunctionAddress,
    AsyncResume,
    AsyncSizeReplace,
    /// Those whose result means nothing in a coroutine that will never be split.
    Abandoned,
    Suspend,
}

impl Intrinsic {
    pub fn named(name: Name) -> Option<Self> {
        Some(match name.spelling().strip_prefix("llvm.coro.")? {
            "begin" | "begin.custom.abi" | "free" => Self::Frame,
            "alloc" => Self::Alloc,
            "id" | "id.retcon" | "id.retcon.once" | "id.async" => Self::Id,
            "subfn.addr" => Self::SubfunctionAddress,
            "async.resume" => Self::AsyncResume,
            "async.size.replace" => Self::AsyncSizeReplace,
            "end" | "is_in_ramp" => Self::Abandoned,
            "suspend" => Self::Suspend,
            overloaded => overloaded.starts_with("suspend.retcon").then_some(Self::Abandoned)?,
        })
    }

    pub fn called_by(instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Call && instruction.text.contains("@llvm.coro.")).then_some(())?;
        Self::named(instruction.operation()?.callee()?)
    }

    /// Whether declaring it is reason enough to look at the module's functions.
    pub fn starts_the_pass(self) -> bool {
        !matches!(self, Self::Abandoned | Self::Suspend)
    }
}

/// The result of lowering one function, whose uses are yet to be replaced.
#[derive(Debug, Default)]
pub(super) struct Lowering<'a> {
    /// How many calls are gone.
    pub count: usize,
    pub substitution: Substitution<'a>,
    pub resizes: Vec<Resize<'a>>,
}

enum Replacement<'a> {
    Value(&'a str),
    Code(Vec<Instruction<'a>>),
    Resize(Resize<'a>),
}

impl<'a> Lowering<'a> {
    /// `None` if there was nothing to lower.
    pub fn run(function: &mut Function<'a>, is_abandoned: bool, types: &Types<'a>, source: &'a Source) -> Option<Self> {
        let last_number = function.definitions().filter_map(|(name, _)| name.number()).max().unwrap_or(0);
        let (mut lowering, mut lowerer) = (Self::default(), Lowerer { is_abandoned, types, source, last_number });
        for block in &mut function.blocks {
            let mut orphans = Vec::new();
            for mut instruction in std::mem::take(&mut block.instructions) {
                orphans.append(&mut instruction.records);
                let replacement = lowerer.replacement(&instruction);
                lowering.count += usize::from(replacement.is_some());
                let first = block.instructions.len();
                match (replacement, instruction.result) {
                    (None, _) => block.instructions.push(instruction),
                    (Some(Replacement::Code(code)), _) => block.instructions.extend(code),
                    (Some(Replacement::Value(value)), Some(result)) => lowering.substitution.replace(result, value),
                    (Some(Replacement::Value(_)), None) => {}
                    (Some(Replacement::Resize(resize)), _) => lowering.resizes.push(resize),
                }
                if let Some(next) = block.instructions.get_mut(first) {
                    next.records = std::mem::take(&mut orphans);
                }
            }
        }
        (lowering.count > 0).then_some(lowering)
    }
}

struct Lowerer<'t, 'a> {
    is_abandoned: bool,
    types: &'t Types<'a>,
    source: &'a Source,
    last_number: u32,
}

impl<'a> Lowerer<'_, 'a> {
    fn replacement(&mut self, call: &Instruction<'a>) -> Option<Replacement<'a>> {
        let intrinsic = Intrinsic::called_by(call)?;
        let operation = call.operation()?;
        let argument = |index| Some(operation.arguments().nth(index)?.text);
        Some(match intrinsic {
            Intrinsic::Frame => Replacement::Value(argument(1)?),
            Intrinsic::Alloc => Replacement::Value("true"),
            Intrinsic::Id => Replacement::Value("none"),
            Intrinsic::AsyncResume => Replacement::Value("null"),
            Intrinsic::SubfunctionAddress => Replacement::Code(self.load_from_frame(call, &operation)?),
            Intrinsic::AsyncSizeReplace => {
                let global = |index| Name::globals_in(argument(index)?).next();
                Replacement::Resize(Resize { target: global(0)?, model: global(1)? })
            }
            // From LLVM 22 `coro.end` has no result, and stays.
            Intrinsic::Abandoned if call.result.is_none() && operation.callee()?.spelling() == "llvm.coro.end" => {
                return None;
            }
            Intrinsic::Abandoned if self.is_abandoned => Replacement::Value("poison"),
            Intrinsic::Abandoned | Intrinsic::Suspend => return None,
        })
    }

    /// A frame starts with the addresses of its resume and destroy functions.
    fn load_from_frame(&mut self, call: &Instruction<'a>, operation: &Operation<'a>) -> Option<Vec<Instruction<'a>>> {
        let mut arguments = operation.arguments();
        let (frame, index) = (arguments.next()?, arguments.next().filter(|it| matches!(it.text, "0" | "1"))?.text);
        let function = self.types.result_of(operation)?;
        let header = Type::Struct { fields: vec![function.clone(); 2], packed: false };
        let header_pointer = self.types.pointer_to(header.clone(), None);
        let slot_pointer = self.types.pointer_to(function.clone(), None);
        let alignment = self.types.alignment_bytes(&function)?;

        let mut code = Vec::new();
        let mut add = |text: String| {
            self.last_number = self.last_number.saturating_add(1);
            let name = Name::numbered(self.source, self.last_number);
            let new = Instruction::new(Some(name), self.source.keep(text));
            code.push(Instruction { location: call.location, origin: call.origin, ..new });
            format!("%{name}")
        };
        let base = match header_pointer {
            Type::Pointer { pointee: Some(_), .. } => {
                add(format!("bitcast {} {} to {header_pointer}", frame.ty, frame.text))
            }
            _ => frame.text.to_owned(),
        };
        let slot = add(format!("getelementptr inbounds {header}, {header_pointer} {base}, i32 0, i32 {index}"));
        add(format!("load {function}, {slot_pointer} {slot}, align {alignment}"));
        code.last_mut()?.result = call.result;
        Some(code)
    }
}

/// An async function pointer that is to take another's context size, which is the second field of each.
#[derive(Debug)]
pub(super) struct Resize<'a> {
    target: Name<'a>,
    model: Name<'a>,
}

/// Applies `resizes` in order. Each needs what LLVM demands too: two variables that hold structs.
pub(super) fn resize<'a>(module: &mut Module<'a>, types: &Types<'a>, resizes: impl Iterator<Item = Resize<'a>>) {
    let mut globals: FxHashMap<Name, &mut Global> = module.globals.iter_mut().map(|it| (it.symbol.name, it)).collect();
    for Resize { target, model } in resizes {
        let size = globals.get(&model).map(|model| model.fields().get(1).map_or("0", |size| size.text));
        if let (Some(target), Some(size)) = (globals.get_mut(&target), size)
            && let Some(value) = with_size(target, size, types)
        {
            target.value = module.source.keep(value);
        }
    }
}

fn with_size<'a>(target: &Global<'a>, size: &str, types: &Types<'a>) -> Option<String> {
    if let Some(old) = target.fields().get(1) {
        return Some(splice(target.value, [(old.text, size)]).into_owned());
    }
    let ty = Type::parse(target.value_type).filter(|_| target.value == "zeroinitializer")?;
    let Type::Struct { fields, packed } = types.resolve(&ty) else { return None };
    let fields = format!("{{ {} 0, {} {size} }}", fields.first()?, fields.get(1)?);
    Some(if *packed { format!("<{fields}>") } else { fields })
}
