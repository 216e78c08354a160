//! One input's way through the stages.

mod faults;
mod passes;
mod second_runs;

use std::borrow::Cow;

use rayon::prelude::*;

use super::codegen::{Built, Compiler};
use super::failure::Failure;
use super::keep::Keep;
use super::options::form_name;
use super::prepare::{Prepared, count_optnone, prepare, refuse_cycles, refuse_invalid};
use super::sources::Sources;
use super::tally::{Cause, Tally};
use super::{Error, Forms, Options, Setup};
use crate::check::{self, Provenance, SourcePlace};
use crate::files::Input;
use crate::inventory::{Inventory, Totals, from_ir};
use crate::ir::{Form, Module, Source};
use crate::llvm;
use crate::load::load;
use crate::report::{Examined, Reported, Stage, Status};

/// Fails only if every other input would fail in the same way.
pub(super) fn examine(setup: &Setup, input: &Input) -> Result<Examined, Error> {
    let failed = |failure: Failure| Ok(Tally::from(failure).into_examined(&input.name));
    let source = match load(&input.path, &input.name, &setup.llvm) {
        Ok(source) => source,
        Err(error) => return failed(error.into()),
    };
    let prepared = match Module::parse(&source).map(|module| prepare(setup, module)) {
        Ok(Ok(prepared)) => prepared,
        Ok(Err(reason)) => return Ok(Examined::unchecked(&input.name, Status::Skipped(reason.to_owned()))),
        Err(error) => return failed(error.into()),
    };
    let pipeline = Pipeline::new(setup, input, &prepared, prepared.module.form().unwrap_or(Form::Records));
    let mut sources = Sources::of(&prepared.module);
    let unoptimised = if setup.options.passes.is_some() { count_optnone(&prepared.module) } else { 0 };
    let mut tally = match setup.options.forms {
        Forms::Both => {
            let other = Pipeline::new(setup, input, &prepared, Form::Intrinsics);
            pipeline.run_beside(&other, prepared.module)
        }
        _ => pipeline.run(prepared.module),
    };
    tally.failure = tally.failure.take().map(|failure| pipeline.trace_back(failure)).transpose()?;
    if let Some(fault @ Failure::Input(_)) = tally.failure {
        // What the steps made of an invalid module says nothing about them.
        return failed(fault);
    }
    tally.leave_undecided("function marked optnone, which most passes skip".to_owned(), unoptimised);
    for Reported { finding, .. } in &mut tally.findings {
        // A synthetic file does not exist, and its lines are counters.
        let place = finding.source.take().filter(|_| pipeline.provenance == Provenance::Original);
        finding.source = place.map(|place| SourcePlace { file: sources.locate(place.file), ..place });
    }
    Ok(tally.into_examined(&input.name))
}

/// One input in one form.
struct Pipeline<'a> {
    setup: &'a Setup<'a>,
    input: &'a Input,
    source: &'a Source,
    provenance: Provenance,
    is_inputs_own: bool,
    form: Form,
    /// Absent if the run needs no LLVM.
    compiler: Option<Compiler<'a>>,
    keep: Keep,
}

/// The module after one step.
struct Snapshot<'a> {
    inventory: Inventory<'a>,
    /// Present if LLVM is to read it.
    text: Option<String>,
}

/// A built-in transform, or all the LLVM passes.
struct Step<'a> {
    /// Counted from 1. The input is 0.
    number: usize,
    pass: Option<&'a str>,
    keep: Keep,
}

impl<'a> Pipeline<'a> {
    fn new(setup: &'a Setup, input: &'a Input, prepared: &Prepared<'a>, form: Form) -> Self {
        let options = setup.options;
        let compiler = setup.llvm.opened().filter(|_| options.needs_llvm()).map(|llvm| {
            let was_asked_for = form == Form::Intrinsics && options.forms != Forms::Auto;
            let form_flag = llvm.version().flag_to_keep_intrinsics().filter(|_| was_asked_for);
            let form_flags = Vec::from_iter(form_flag.map(str::to_owned));
            let [opt_flags, llc_flags] =
                [&options.opt_args, &options.llc_args].map(|own| [&form_flags[..], own].concat());
            Compiler { llvm, form_flags, opt_flags, llc_flags }
        });
        let keep = Keep::new(options.keep.as_deref(), &input.name);
        let keep = if options.forms == Forms::Both { keep.with(form_name(form)) } else { keep };
        let &Prepared { provenance, is_inputs_own, ref module } = prepared;
        Self { setup, input, source: module.source, provenance, is_inputs_own, form, compiler, keep }
    }

    fn run(&self, module: Module) -> Tally {
        self.try_run(module).unwrap_or_else(Tally::from)
    }

    fn try_run(&self, mut module: Module) -> Result<Tally, Failure> {
        let (options, transforms) = (self.setup.options, &self.setup.transforms);
        module.set_form(self.form);
        let mut tally = Tally::default();
        let mut snapshots = vec![self.snapshot(&module, &self.step(0, "input"))?];
        refuse_cycles(&snapshots[0].inventory)?;
        if self.is_inputs_own && options.stop_after_ir {
            refuse_invalid(&module, &snapshots[0].inventory)?;
        }
        let steps: Vec<Step> = transforms.iter().zip(1..).map(|(it, number)| self.step(number, it.name())).collect();
        for (transform, step) in transforms.iter().zip(&steps) {
            for (reason, count) in transform.apply(&mut module).skipped.iter() {
                tally.leave_undecided(format!("left alone by {}: {reason}", transform.name()), count as u64);
            }
            if options.passes.is_some() && step.number == steps.len() {
                module.name_values();
            }
            snapshots.push(self.snapshot(&module, step)?);
        }

        let last = &snapshots[steps.len()];
        let judge_transform = |(pair, step): (&[Snapshot], &Step)| self.judge_snapshot(step, &pair[0], &pair[1]);
        let ((of_passes, of_transforms), undescribed) = rayon::join(
            || {
                rayon::join(
                    || match &options.passes {
                        Some(passes) => self.run_passes(passes, last),
                        // With nothing else to do, code generation is checked alone.
                        None => steps.is_empty().then(|| self.judge_snapshot(&self.step(0, "input"), last, last)),
                    },
                    || snapshots.par_windows(2).zip(&steps).map(judge_transform).collect::<Vec<_>>(),
                )
            },
            || self.build_without_debug_info(&module),
        );
        of_transforms.into_iter().for_each(|stage| tally.then(stage));
        let first_of_passes = tally.findings.len();
        of_passes.into_iter().for_each(|stage| tally.then(stage));

        if options.blame && (options.forms != Forms::Both || self.form == Form::Records) {
            self.blame(&module, last, first_of_passes, &mut tally);
        }
        let compared = undescribed.and_then(|undescribed| self.compare_code(undescribed.as_ref(), &mut tally));
        tally.failure = tally.failure.or(compared.err());
        Ok(tally)
    }

    fn step(&self, number: usize, name: &'a str) -> Step<'a> {
        Step { number, pass: Some(name).filter(|_| number > 0), keep: self.keep.with(&format!("{number}-{name}")) }
    }

    fn snapshot<'m>(&self, module: &Module<'m>, step: &Step) -> Result<Snapshot<'m>, Failure> {
        let options = self.setup.options;
        let is_last = step.number == self.setup.transforms.len();
        let is_for_llvm = (is_last && options.needs_llvm()) || (step.number > 0 && !options.stop_after_ir);
        let print = || (is_for_llvm || self.keep.is_wanted()).then(|| module.print());
        let (inventory, text) = rayon::join(|| from_ir::read(module), print);
        text.as_ref().map_or(Ok(()), |text| step.keep.write("ll", text.as_bytes()))?;
        Ok(Snapshot { inventory, text })
    }

    fn judge_snapshot(&self, step: &Step, before: &Snapshot, after: &Snapshot) -> Tally {
        self.judge(step, &before.inventory, after.text.as_ref().map(String::as_bytes), || {
            Ok(Cow::Borrowed(&after.inventory))
        })
    }

    /// Checks a step's IR against what came before it while that IR compiles, and then the object.
    fn judge<'r, 'i: 'r>(
        &self,
        step: &Step,
        before: &Inventory,
        ir: Option<&[u8]>,
        read: impl FnOnce() -> Result<Cow<'r, Inventory<'i>>, Failure> + Send,
    ) -> Tally {
        let compiler = self.compiler.as_ref().filter(|_| !self.setup.options.stop_after_ir);
        let (built, compared) = rayon::join(
            || Some(compiler?.build(ir?, &step.keep)),
            || read().map(|after| (check::compare(before, &after, self.provenance), after)),
        );
        let mut tally = Tally::default();
        let judged = compared.and_then(|(outcome, after)| {
            tally.add(Cause { stage: Stage::Ir, pass: step.pass, command: &self.command(step, Stage::Ir) }, outcome);
            let cause = Cause { stage: Stage::Dwarf, pass: None, command: &self.command(step, Stage::Dwarf) };
            let judge = |built: Built| built.judge(&after, self.provenance, cause, &mut tally).map(|()| built);
            let built = built.map(|built| built.and_then(judge));
            if !matches!(built, Some(Ok(_))) {
                tally.totals = Totals::of(&after);
            }
            built.transpose()
        });
        match judged {
            Ok(built) => tally.built = built,
            Err(Failure::Llvm { error: llvm::Error::InvalidDebugInfo(said), .. })
                if step.number > 0 && self.inputs_fault().is_none() =>
            {
                self.report_invalid(step, &said, &mut tally);
            }
            Err(failure) => tally.failure = Some(failure),
        }
        tally
    }

    /// The shortest command that gets as far as one stage of one step.
    fn command(&self, step: &Step, stage: Stage) -> String {
        let Setup { options, transforms, .. } = self.setup;
        let shorter = Options {
            apply: Some(transforms[..step.number.min(transforms.len())].to_vec()),
            passes: options.passes.clone().filter(|_| step.number > transforms.len()),
            llc_args: if stage == Stage::Ir { Vec::new() } else { options.llc_args.clone() },
            // Without `--passes` the default is another LLVM.
            llvm: options.llvm.clone().or_else(|| {
                let llvm =
                    self.compiler.as_ref().filter(|_| options.passes.is_some() && step.number <= transforms.len());
                llvm.map(|compiler| compiler.llvm.choice())
            }),
            forms: if options.forms == Forms::Both { Forms::Only(self.form) } else { options.forms },
            stop_after_ir: stage == Stage::Ir || options.stop_after_ir,
            check_codegen: false,
            ..Options::clone(options)
        };
        shorter.command(&self.input.path)
    }
}
