//! Reads DWARF into an inventory.
