//! Reads a module into an inventory.
