//! The reader of `settings.toml`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((settings, _)) = winmine::store::parse_settings(bytes) {
        assert!(
            settings
                .zoom
                .is_none_or(|zoom| (1.0..=6.0).contains(&zoom.factor()))
        );
    }
});
