//! Runs that must agree with the main one: without debug info, and in the other form.

use super::Pipeline;
use crate::check::rules::runs::{CODE_DEPENDS_ON_DEBUG_INFO, FORMS_DIFFER};
use crate::ir::{Form, Module};
use crate::report::{Reported, Stage};
use crate::verify::codegen::Built;
use crate::verify::failure::{Activity, Failure};
use crate::verify::options::form_name;
use crate::verify::tally::{Cause, Likes, Tally};

impl Pipeline<'_> {
    pub(super) fn build_without_debug_info(&self, module: &Module) -> Result<Option<Built>, Failure> {
        let Some(compiler) = self.compiler.as_ref().filter(|_| self.setup.options.check_codegen) else {
            return Ok(None);
        };
        let mut module = module.clone();
        module.strip_debug_info();
        let mut text = module.print();
        if let Some(passes) = &self.setup.options.passes {
            let result = compiler.llvm.run_passes(text.as_bytes(), passes, &compiler.opt_flags);
            text = result.map_err(Activity::Passes.failed())?;
        }
        let keep = self.step(self.setup.transforms.len() + 2, "no-debug-info").keep;
        keep.write("ll", text.as_bytes())?;
        compiler.build(text.as_bytes(), &keep).map(Some)
    }

    pub(super) fn compare_code(&self, undescribed: Option<&Built>, tally: &mut Tally) -> Result<(), Failure> {
        let (Some(compiler), Some(undescribed), Some(built)) = (&self.compiler, undescribed, &tally.built) else {
            return Ok(());
        };
        let builds = [undescribed, built].map(|built| (built, &compiler.llc_flags[..]));
        let message = "The machine code changes when the module has debug info.";
        let cause = Cause { stage: Stage::Dwarf, pass: None, command: &self.setup.options.command(&self.input.path) };
        let findings = compiler.compare_code(builds, &CODE_DEPENDS_ON_DEBUG_INFO, message)?;
        findings.into_iter().for_each(|finding| tally.report(cause, finding));
        Ok(())
    }

    /// This form's findings, and each way in which the other form's run differs.
    pub(super) fn run_beside(&self, other: &Self, module: Module) -> Tally {
        let copy = module.clone();
        let (mut ours, theirs) = rayon::join(|| self.run(module), || other.run(copy));
        ours.failure = ours.failure.or(theirs.failure);
        if ours.failure.is_some() {
            return ours;
        }
        let command = &self.setup.options.command(&self.input.path);
        let mut differences = only_in(&ours.findings, &theirs.findings, self.form);
        differences.extend(only_in(&theirs.findings, &ours.findings, other.form));
        for Reported { finding, stage, pass, .. } in differences {
            ours.report(Cause { stage, pass: pass.as_deref(), command }, finding);
        }
        if let (Some(one), Some(our_code), Some(two), Some(their_code)) =
            (&self.compiler, &ours.built, &other.compiler, &theirs.built)
        {
            let builds = [(their_code, &two.llc_flags[..]), (our_code, &one.llc_flags[..])];
            match one.compare_code(builds, &FORMS_DIFFER, "The machine code differs between intrinsics and records.") {
                Ok(findings) => {
                    findings
                        .into_iter()
                        .for_each(|it| ours.report(Cause { stage: Stage::Dwarf, pass: None, command }, it));
                }
                Err(failure) => ours.failure = Some(failure),
            }
        }
        ours
    }
}

/// A `forms-differ` finding for each of `ours` that `theirs` lacks.
fn only_in(ours: &[Reported], theirs: &[Reported], form: Form) -> Vec<Reported> {
    let mut theirs = Likes::of(theirs);
    let lacking = ours.iter().filter(|reported| !theirs.take(reported)).cloned();
    lacking
        .map(|mut reported| {
            let finding = &mut reported.finding;
            finding.message = format!("Only {} give this {}: {}", form_name(form), finding.rule.id, finding.message);
            (finding.rule, finding.level) = (&FORMS_DIFFER, FORMS_DIFFER.level);
            reported
        })
        .collect()
}
