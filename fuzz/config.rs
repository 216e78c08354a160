//! The reader of `dwarden.toml`.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = dwarden::cli::Config::parse(bytes) {
        assert!(!error.to_string().is_empty());
    }
});
