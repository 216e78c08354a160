//! Rules for malformed DWARF, and for coverage.

super::rules! {}
