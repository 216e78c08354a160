//! Rules that compare whole runs.

super::rules! {}
