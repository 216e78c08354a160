//! Compares two builds.
