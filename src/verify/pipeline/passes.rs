//! The stage of LLVM passes, and the blame for its findings.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::{Pipeline, Snapshot, Step};
use crate::check::{Finding, Level};
use crate::inventory::from_ir;
use crate::ir::{Module, Source};
use crate::llvm::{self, Stepper};
use crate::report::{Reported, Stage};
use crate::verify::blame::Blame;
use crate::verify::codegen::{Compiler, has_coroutines};
use crate::verify::failure::{Activity, Failure};
use crate::verify::tally::Tally;

/// From this size, it pays to give the code generator bitcode at once and to print that for the checks meanwhile.
const WORTH_BITCODE_BYTES: usize = 512 << 10;

/// What the passes made.
enum Product {
    Text(String),
    Bitcode(Vec<u8>),
    /// A module whose debug info the verifier rejects.
    Rejected {
        text: String,
        complaint: String,
    },
}

impl Pipeline<'_> {
    pub(super) fn run_passes(&self, passes: &str, before: &Snapshot) -> Option<Tally> {
        let (compiler, text) = (self.compiler.as_ref()?, before.text.as_deref()?);
        let step = Step { pass: llvm::sole_pass(passes), ..self.step(self.setup.transforms.len() + 1, "passes") };
        let product = match self.produce(compiler, text.as_bytes(), passes) {
            Ok(product) => product,
            Err(error) => return Some(Activity::Passes.failed()(error).into()),
        };
        let source = OnceLock::new();
        let read = || {
            let text = match &product {
                Product::Text(text) | Product::Rejected { text, .. } => text.clone(),
                Product::Bitcode(bitcode) => compiler.llvm.print(bitcode).map_err(Activity::Passes.failed())?,
            };
            step.keep.write("ll", text.as_bytes())?;
            let module = Module::parse(source.get_or_init(|| Source::new("the IR after the passes", text)))?;
            Ok::<_, Failure>(Cow::Owned(from_ir::read(&module)))
        };
        let to_compile = match &product {
            Product::Text(text) => Some(text.as_bytes()),
            Product::Bitcode(bitcode) => Some(&bitcode[..]),
            Product::Rejected { .. } => None,
        };
        let mut tally = self.judge(&step, &before.inventory, to_compile, read);
        if let Product::Rejected { complaint, .. } = &product {
            self.report_invalid(&step, complaint, &mut tally);
        }
        Some(tally)
    }

    fn produce(&self, compiler: &Compiler, text: &[u8], passes: &str) -> Result<Product, llvm::Error> {
        let Compiler { llvm, form_flags, opt_flags, .. } = compiler;
        // Coroutines are looked for in text, and bitcode does not keep the form.
        let needs_text = self.setup.options.stop_after_ir || !form_flags.is_empty() || has_coroutines(text);
        let product = if needs_text || text.len() < WORTH_BITCODE_BYTES {
            llvm.run_passes(text, passes, opt_flags).map(Product::Text)
        } else {
            llvm.run_passes_to_bitcode(text, passes, opt_flags).map(Product::Bitcode)
        };
        product.or_else(|error| {
            if !matches!(error, llvm::Error::InvalidIr(_)) || llvm.print(text).is_err() {
                return Err(error);
            }
            // The passes broke the module. That is a finding if they broke only its debug info.
            let flags = [&opt_flags[..], &["-disable-verify".to_owned()]].concat();
            let Ok(text) = llvm.run_passes(text, passes, &flags) else { return Err(error) };
            match llvm.print(text.as_bytes()) {
                Err(llvm::Error::InvalidDebugInfo(complaint)) => Ok(Product::Rejected { text, complaint }),
                _ => Err(error),
            }
        })
    }

    /// Names the pass behind each new error and warning in the IR, from `first` on.
    pub(super) fn blame(&self, module: &Module, before: &Snapshot, first: usize, tally: &mut Tally) {
        let (Some(compiler), Some(passes), Some(text)) = (&self.compiler, &self.setup.options.passes, &before.text)
        else {
            return;
        };
        let is_new = self.setup.observer.new_among(&self.input.name, &tally.findings);
        let is_wanted = |it: &Reported| it.stage == Stage::Ir && it.finding.level > Level::Note;
        let wanted: Vec<usize> =
            (first..is_new.len()).filter(|&at| is_new[at] && is_wanted(&tally.findings[at])).collect();
        let stepper = Stepper::new(compiler.llvm, passes, compiler.opt_flags.clone());
        let findings: Vec<&Finding> = wanted.iter().map(|&at| &tally.findings[at].finding).collect();
        let culprits =
            Blame { stepper, provenance: self.provenance }.culprits(module, text, &before.inventory, &findings);
        for (at, culprit) in wanted.into_iter().zip(culprits) {
            let pass = &mut tally.findings[at].pass;
            *pass = culprit.or(pass.take());
            let is_unknown = pass.is_none();
            tally.leave_undecided("no single pass to blame".to_owned(), is_unknown.into());
        }
    }
}
