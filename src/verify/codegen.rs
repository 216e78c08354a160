//! From a stage's IR to an object file, and what was lost on the way.

use memchr::memmem;

use super::failure::{Activity, Failure};
use super::keep::Keep;
use super::machine_code;
use super::tally::{Cause, Tally};
use crate::check::{self, Finding, Kind, Level, Provenance, Rule};
use crate::dwarf::Store;
use crate::inventory::code::Code;
use crate::inventory::{Function, Inventory, Role, Totals, from_dwarf, from_ir};
use crate::ir::{Module, Opcode, Source};
use crate::llvm::Llvm;

/// One LLVM, and the flags for each of its jobs.
#[derive(Debug)]
pub(super) struct Compiler<'a> {
    pub llvm: &'a Llvm,
    /// What keeps the records in their form. The other two lists hold it too.
    pub form_flags: Vec<String>,
    pub opt_flags: Vec<String>,
    pub llc_flags: Vec<String>,
}

/// An object file, and the IR that the code generator was given.
#[derive(Debug)]
pub(super) struct Built {
    /// Text or bitcode.
    ir: Vec<u8>,
    /// The same, if coroutines had to be split to get it.
    split: Option<Source>,
    object: Vec<u8>,
}

impl Compiler<'_> {
    /// Lowers any coroutines first, as the code generator crashes on them.
    pub fn build(&self, ir: &[u8], keep: &Keep) -> Result<Built, Failure> {
        let split = has_coroutines(ir).then(|| {
            let lowered = self.llvm.run_passes(ir, self.llvm.version().coroutine_lowering(), &self.form_flags);
            let lowered = lowered.map_err(Activity::Coroutines.failed())?;
            keep.write("split.ll", lowered.as_bytes())?;
            Ok::<_, Failure>(Source::new("the IR after coro-split", lowered))
        });
        let split = split.transpose()?;
        let ir = split.as_ref().map_or(ir, |split| split.text().as_bytes());
        let object = self.llvm.compile(ir, &self.llc_flags).map_err(Activity::Codegen.failed())?;
        keep.write("o", &object)?;
        Ok(Built { ir: ir.to_owned(), split, object })
    }

    /// A finding of `rule` for each function whose code is not the same in two builds.
    pub fn compare_code(
        &self,
        [(before, before_flags), (after, after_flags)]: [(&Built, &[String]); 2],
        rule: &'static Rule,
        message: &str,
    ) -> Result<Vec<Finding>, Failure> {
        if machine_code::is_same(&before.object, &after.object) {
            return Ok(Vec::new());
        }
        let assembly = |built: &Built, flags| self.llvm.assembly(&built.ir, flags).map_err(Activity::Codegen.failed());
        let (before, after) = rayon::join(|| assembly(before, before_flags), || assembly(after, after_flags));
        let findings = machine_code::differences(&before?, &after?).into_iter().map(|difference| Finding {
            evidence: Some(difference.evidence),
            ..Finding::new(rule, &difference.function, message.to_owned())
        });
        Ok(findings.collect())
    }
}

/// Whether a module's text calls a coroutine intrinsic. Declarations outlive the lowering, and do not count.
pub(super) fn has_coroutines(text: &[u8]) -> bool {
    memmem::find_iter(text, "@llvm.coro.").any(|at| {
        let line = &text[memchr::memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1)..at];
        line.starts_with(b" ")
    })
}

/// A function that is local, or that never returns, may leave nothing in the object.
fn must_have_code(function: &Function) -> bool {
    let returns = |code: &Code| code.steps.iter().any(|step| step.opcode == Opcode::Ret);
    function.is_external && function.role == Role::Definition && function.code.as_deref().is_some_and(returns)
}

impl Built {
    /// Checks the object against `stage`, the inventory of the IR that it was built from.
    pub fn judge(
        &self,
        stage: &Inventory,
        provenance: Provenance,
        cause: Cause,
        tally: &mut Tally,
    ) -> Result<(), Failure> {
        let split = self.split.as_ref().map(Module::parse).transpose()?.map(|module| from_ir::read(&module));
        if let Some(split) = &split {
            let mut outcome = check::compare(stage, split, provenance);
            // The user asked for no such pass: it is part of code generation, and is judged as leniently.
            for finding in &mut outcome.findings {
                if provenance == Provenance::Synthetic
                    && !matches!(finding.rule.kind, Kind::Subprogram | Kind::Integrity)
                {
                    finding.level = Level::Note;
                }
            }
            tally.add(Cause { pass: Some("coro-split"), ..cause }, outcome);
        }
        let store = Store::default();
        let described = from_dwarf::read_object(&store, &self.object).map_err(Failure::Object)?;
        if described.functions.is_empty() && stage.functions.iter().any(must_have_code) {
            return Err(Failure::NoCode);
        }
        let compare = |ir: &Inventory| check::compare(ir, &described, provenance);
        tally.add(cause, split.as_ref().map_or_else(|| compare(stage), compare));
        tally.totals = Totals::of(&described);
        Ok(())
    }
}
