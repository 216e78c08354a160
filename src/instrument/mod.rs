//! Attaches synthetic debug info to a module.
