//! The reader of saved reports, and what `dwarden report` does with them.
#![no_main]

use dwarden::report::{Baseline, Format, Report, View};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(saved) = Report::parse(bytes) else { return };
    let mut report = Report::of_pieces(Report::regroup(vec![saved.clone(), saved]));
    let baseline = if bytes.len() % 2 == 0 { Baseline::default() } else { Baseline::default().updated(&report) };
    baseline.compare(&mut report, 0.5);
    for format in Format::ALL {
        format.render(&report, View { all: bytes.len() % 3 == 0, colour: true }, &mut std::io::sink()).unwrap();
    }
});
