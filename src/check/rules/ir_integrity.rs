//! Rules for debug info that is malformed in IR.

super::rules! {}
