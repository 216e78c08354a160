//! Measures and checks the DWARF of object files.
