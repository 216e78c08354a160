//! The main job: transform, compile and check many inputs.
