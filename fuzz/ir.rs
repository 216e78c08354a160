//! The IR reader, and everything that takes what it has read.
#![no_main]

use std::sync::LazyLock;

use dwarden::check::{self, Provenance};
use dwarden::instrument::instrument;
use dwarden::inventory::from_ir;
use dwarden::ir::{Form, Module, Source};
use dwarden::transform::Transform;

const PIPELINES: [&str; 7] = [
    "clone,merge",
    "merge<erase;alias>",
    "clone,global-merge<extra-threshold=-100;no-skip-no-params>",
    "clone<different-module>,merge<redirect>",
    "clone<cloned-module>,clone<global>",
    "clone<fix=0:42>,global-merge",
    "coro-cleanup<unsplit>",
];

static TRANSFORMS: LazyLock<Vec<Vec<Transform>>> = LazyLock::new(|| {
    // Work on other threads would make coverage depend on timing.
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    PIPELINES.iter().map(|list| Transform::parse_list(list).unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses the path, so that any `.ll` file is a seed as it is.
    let (transforms, choice) = (&TRANSFORMS[bytes.len() % PIPELINES.len()], bytes.len() / PIPELINES.len());
    let Ok(source) = Source::read("fuzz.ll", bytes) else { return };
    let Ok(mut before) = Module::parse(&source) else { return };
    before.print();
    if choice % 4 == 0 || !before.has_debug_info() {
        instrument(&mut before);
    }
    before.name_values();

    let mut after = before.clone();
    for transform in transforms {
        transform.apply(&mut after);
    }
    after.set_form(if choice % 3 == 0 { Form::Intrinsics } else { Form::Records });
    after.print();
    check::compare(&from_ir::read(&before), &from_ir::read(&after), Provenance::Original);
});
