//! Opens containers, finds companion files, applies relocations and walks units.
//!
//! A [`Store`] owns the bytes. A `Bundle` splits a file into objects, and an [`Image`] is one
//! object with its DWARF made readable. Nothing here knows what a scope or a loss is.

mod address;
mod bundle;
mod companion;
mod container;
mod entry;
mod error;
mod expression;
mod image;
mod layout;
mod lines;
mod lists;
mod plan;
mod relocate;
mod sections;
mod sources;
mod split;
mod store;
mod survey;
mod symbols;
mod unit;

pub use container::Member;
pub use error::{Absence, Error};
pub use image::Image;
pub use store::Store;

pub(crate) use address::{Address, AddressRange};
pub(crate) use bundle::{Bundle, holds_objects};
pub(crate) use container::is_bitcode;
pub(crate) use entry::{Cursor, Entry};
pub(crate) use expression::Meaning;
pub(crate) use lines::LineTable;
pub(crate) use lists::Location;
pub(crate) use plan::Field;
pub(crate) use survey::{Subtree, Survey};
pub(crate) use symbols::Symbol;
pub(crate) use unit::{EntryId, UnitRef};

use std::borrow::Cow;

type Slice<'a> = gimli::EndianSlice<'a, gimli::RunTimeEndian>;
type Value<'a> = gimli::AttributeValue<Slice<'a>>;

/// `from_utf8_lossy`, but faster on valid text, which nearly all is.
fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// A path that an object file records.
fn path(bytes: &[u8]) -> &std::path::Path {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).as_ref()
}
