//! What a run is asked to do, and the command that asks for it again.

use std::path::{Path, PathBuf};

use crate::instrument::DebugInfo;
use crate::ir::Form;
use crate::llvm::{Choice, Timeout};
use crate::transform::Transform;

/// Everything that shapes a run. The default is that of `dwarden verify`.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The built-in transforms. `None` is `clone,merge`, or nothing if there are `passes`.
    pub apply: Option<Vec<Transform>>,
    /// LLVM passes, as `opt -passes=` takes them. They run after the transforms.
    pub passes: Option<String>,
    /// Flags for the passes, as `opt` takes them.
    pub opt_args: Vec<String>,
    /// Flags for code generation, as `llc` takes them.
    pub llc_args: Vec<String>,
    /// Which LLVM to run. `None` is `opt` on `PATH` if there are `passes`, or else the newest at hand.
    pub llvm: Option<Choice>,
    /// How long each run of LLVM may take.
    pub timeout: Timeout,
    /// Which debug info to test with.
    pub debug_info: DebugInfo,
    /// The form of the records.
    pub forms: Forms,
    /// Whether to leave out code generation.
    pub stop_after_ir: bool,
    /// Whether to find the pass behind each new error and warning in the IR.
    pub blame: bool,
    /// Whether to compile without debug info too, and compare the code.
    pub check_codegen: bool,
    /// A folder for every stage's IR and object.
    pub keep: Option<PathBuf>,
}

/// The form in which a module's records go through the pipeline.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Forms {
    /// The input's if LLVM reads that, or else LLVM's.
    #[default]
    Auto,
    /// This one.
    Only(Form),
    /// Each in turn, comparing the results.
    Both,
}

impl Options {
    pub(super) fn transforms(&self) -> Vec<Transform> {
        match (&self.apply, &self.passes) {
            (Some(transforms), _) => transforms.clone(),
            (None, Some(_)) => Vec::new(),
            (None, None) => Transform::parse_list("clone,merge").expect("both are built in"),
        }
    }

    pub(super) fn choice(&self) -> Choice {
        self.llvm.clone().unwrap_or(if self.passes.is_some() { Choice::OnPath } else { Choice::Newest })
    }

    pub(super) fn needs_llvm(&self) -> bool {
        self.passes.is_some() || !self.stop_after_ir
    }

    /// The transforms and passes, as the command line spells them.
    pub(super) fn pipeline(&self) -> String {
        shell_line(&self.pipeline_words())
    }

    /// The command that does the same to one input.
    pub(super) fn command(&self, input: &Path) -> String {
        let input = input.to_string_lossy();
        let input = if input.starts_with('-') && input != "-" { format!("./{input}") } else { input.into_owned() };
        let mut words = vec!["dwarden".to_owned(), "verify".to_owned(), input];
        words.extend(self.pipeline_words());
        let debug_info = match self.debug_info {
            DebugInfo::Auto => None,
            DebugInfo::Synthetic => Some("synthetic"),
            DebugInfo::Original => Some("original"),
        };
        let form = match self.forms {
            Forms::Auto => None,
            Forms::Only(form) => Some(form_name(form)),
            Forms::Both => Some("both"),
        };
        let llvm = self.llvm.as_ref().and_then(Choice::spelling);
        let stop_after = self.stop_after_ir.then_some("ir");
        let settings =
            [("--llvm", llvm.as_deref()), ("--debug-info", debug_info), ("--form", form), ("--stop-after", stop_after)];
        words
            .extend(settings.into_iter().filter_map(|(flag, value)| Some([flag, value?])).flatten().map(str::to_owned));
        words.extend(self.check_codegen.then(|| "--check-codegen".to_owned()));
        shell_line(&words)
    }

    fn pipeline_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        let transforms: Vec<String> = self.transforms().iter().map(Transform::to_string).collect();
        if !transforms.is_empty() {
            words.extend(["--apply".to_owned(), transforms.join(",")]);
        }
        if let Some(passes) = &self.passes {
            words.extend(["--passes".to_owned(), passes.clone()]);
            words.extend(self.opt_args.iter().map(|flag| format!("--opt-arg={flag}")));
        }
        words.extend(self.llc_args.iter().map(|flag| format!("--llc-arg={flag}")));
        words
    }
}

pub(super) fn form_name(form: Form) -> &'static str {
    match form {
        Form::Records => "records",
        Form::Intrinsics => "intrinsics",
    }
}

fn shell_line(words: &[String]) -> String {
    // `shlex` also quotes `=` and `,`, which mean nothing to a shell in an argument with no braces.
    let is_plain =
        |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_./=,+".contains(&b));
    let quoter = shlex::Quoter::new().allow_nul(true);
    let quoted =
        words.iter().map(|word| if is_plain(word) { word.into() } else { quoter.quote(word).unwrap_or_default() });
    quoted.collect::<Vec<_>>().join(" ")
}
