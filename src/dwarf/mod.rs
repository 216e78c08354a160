//! Opens object files and walks their DWARF.
