//! The reader of baselines. What it accepts must survive being written and read again.
#![no_main]

use dwarden::report::Baseline;

fn written(baseline: &Baseline) -> Vec<u8> {
    let mut text = Vec::new();
    baseline.write(&mut text).unwrap();
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(baseline) = Baseline::parse(bytes) {
        let text = written(&baseline);
        assert_eq!(written(&Baseline::parse(&text).unwrap()), text);
    }
});
