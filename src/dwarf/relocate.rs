//! Applies an ELF or COFF object's relocations to a copy of a debug section.
//!
//! `object`'s own relocation map gives up on a whole section for one thread-local variable, and
//! knows nothing of the sums and differences that RISC-V and LoongArch leave to the linker.

use object::{Object, ObjectSection, Relocation, RelocationFlags, RelocationKind, RelocationTarget, SymbolIndex, elf};

use super::Error;
use super::layout::Layout;

#[derive(Debug, Clone, Copy)]
enum Operation {
    Set,
    Add,
    Subtract,
}

#[derive(Debug, Clone, Copy)]
enum Width {
    Bytes(usize),
    SixBits,
    /// A ULEB128, which keeps its length.
    Leb,
}

pub(super) fn apply(
    file: &object::File,
    layout: &Layout,
    section: &object::Section,
    bytes: &mut [u8],
) -> Result<(), Error> {
    let (machine, little_endian) = (machine(file), file.is_little_endian());
    // Most relocations of a section are against the same symbol as the one before.
    let mut last: Option<(SymbolIndex, u64)> = None;
    let (mut applied, mut unknown) = (false, None);
    for (offset, relocation) in section.relocations() {
        let Some((operation, width)) = classify(machine, &relocation) else {
            unknown = unknown.or((relocation.kind() == RelocationKind::Unknown).then(|| relocation.flags()));
            continue;
        };
        let target = match (relocation.target(), last) {
            (RelocationTarget::Symbol(index), Some((known, address))) if index == known => address,
            (RelocationTarget::Symbol(index), _) => {
                last.insert((index, layout.address(&file.symbol_by_index(index)?).0)).1
            }
            (RelocationTarget::Section(index), _) => layout.base(index),
            _ => 0,
        };
        let place = usize::try_from(offset).ok().and_then(|offset| bytes.get_mut(offset..));
        place
            .and_then(|place| {
                patch(place, operation, width, target.wrapping_add_signed(relocation.addend()), little_endian)
            })
            .ok_or_else(|| Error::Damaged("a relocation lies outside its section".into()))?;
        applied = true;
    }
    // A few unknown ones are thread-local offsets, which we never use. With none known, all would be misread.
    match unknown {
        Some(RelocationFlags::Elf { r_type }) if !applied => Err(Error::Unsupported(format!(
            "relocation type {} is not known for its architecture (ELF machine {}); link it first",
            r_type.0, machine.0
        ))),
        _ => Ok(()),
    }
}

/// `object` has no `Architecture` for some of LLVM's targets.
fn machine(file: &object::File) -> elf::Machine {
    match file {
        object::File::Elf32(file) => file.elf_header().e_machine.get(file.endian()),
        object::File::Elf64(file) => file.elf_header().e_machine.get(file.endian()),
        _ => elf::EM_NONE,
    }
}

fn classify(machine: elf::Machine, relocation: &Relocation) -> Option<(Operation, Width)> {
    use Operation::{Add, Set, Subtract};
    use Width::{Bytes, Leb, SixBits};

    const EM_LANAI: elf::Machine = elf::Machine(244);
    const EM_VE: elf::Machine = elf::Machine(251);

    let absolute = |bytes| Some((if relocation.has_implicit_addend() { Add } else { Set }, Bytes(bytes)));
    if let (RelocationKind::Absolute | RelocationKind::SectionOffset, bits @ (8 | 16 | 32 | 64)) =
        (relocation.kind(), relocation.size())
    {
        return absolute(usize::from(bits / 8));
    }
    let RelocationFlags::Elf { r_type } = relocation.flags() else { return None };
    Some(match machine {
        elf::EM_RISCV => match r_type {
            elf::R_RISCV_ADD8 => (Add, Bytes(1)),
            elf::R_RISCV_ADD16 => (Add, Bytes(2)),
            elf::R_RISCV_ADD32 => (Add, Bytes(4)),
            elf::R_RISCV_ADD64 => (Add, Bytes(8)),
            elf::R_RISCV_SUB6 => (Subtract, SixBits),
            elf::R_RISCV_SUB8 => (Subtract, Bytes(1)),
            elf::R_RISCV_SUB16 => (Subtract, Bytes(2)),
            elf::R_RISCV_SUB32 => (Subtract, Bytes(4)),
            elf::R_RISCV_SUB64 => (Subtract, Bytes(8)),
            elf::R_RISCV_SUB_ULEB128 => (Subtract, Leb),
            elf::R_RISCV_SET6 => (Set, SixBits),
            elf::R_RISCV_SET8 => (Set, Bytes(1)),
            elf::R_RISCV_SET16 => (Set, Bytes(2)),
            elf::R_RISCV_SET32 => (Set, Bytes(4)),
            elf::R_RISCV_SET_ULEB128 => (Set, Leb),
            _ => return None,
        },
        elf::EM_LOONGARCH => match r_type {
            elf::R_LARCH_ADD6 => (Add, SixBits),
            elf::R_LARCH_ADD8 => (Add, Bytes(1)),
            elf::R_LARCH_ADD16 => (Add, Bytes(2)),
            elf::R_LARCH_ADD24 => (Add, Bytes(3)),
            elf::R_LARCH_ADD32 => (Add, Bytes(4)),
            elf::R_LARCH_ADD64 => (Add, Bytes(8)),
            elf::R_LARCH_ADD_ULEB128 => (Add, Leb),
            elf::R_LARCH_SUB6 => (Subtract, SixBits),
            elf::R_LARCH_SUB8 => (Subtract, Bytes(1)),
            elf::R_LARCH_SUB16 => (Subtract, Bytes(2)),
            elf::R_LARCH_SUB24 => (Subtract, Bytes(3)),
            elf::R_LARCH_SUB32 => (Subtract, Bytes(4)),
            elf::R_LARCH_SUB64 => (Subtract, Bytes(8)),
            elf::R_LARCH_SUB_ULEB128 => (Subtract, Leb),
            _ => return None,
        },
        // The plain 32-bit and 64-bit addresses of other targets.
        _ => match (machine, r_type.0) {
            (elf::EM_BPF | elf::EM_SBF, 3) | (elf::EM_AMDGPU, 6) | (EM_LANAI, 4) | (EM_VE, 1) => absolute(4)?,
            (elf::EM_BPF | elf::EM_SBF | EM_VE, 2) | (elf::EM_AMDGPU, 3) => absolute(8)?,
            _ => return None,
        },
    })
}

/// Changes the number at the start of `place`; `None` if it does not fit there.
fn patch(place: &mut [u8], operation: Operation, width: Width, value: u64, little_endian: bool) -> Option<()> {
    let (length, bits) = match width {
        Width::Bytes(length) => (length, 8),
        Width::SixBits => (1, 6),
        Width::Leb => (place.iter().take(10).position(|byte| byte & 0x80 == 0)? + 1, 7),
    };
    let digits = place.get_mut(..length)?;
    let mask = u8::MAX >> (8 - bits);
    let backwards = !little_endian && matches!(width, Width::Bytes(_));
    if backwards {
        digits.reverse();
    }
    let old = || digits.iter().rev().fold(0, |sum: u64, digit| sum << bits | u64::from(digit & mask));
    let mut new = match operation {
        Operation::Set => value,
        Operation::Add => old().wrapping_add(value),
        Operation::Subtract => old().wrapping_sub(value),
    };
    for digit in digits.iter_mut() {
        *digit = *digit & !mask | new as u8 & mask;
        new >>= bits;
    }
    if backwards {
        digits.reverse();
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_right_even_when_its_first_term_does_not_fit() {
        let mut leb = [0x80, 0x00, 0xff];
        patch(&mut leb, Operation::Set, Width::Leb, 0x10_0100, true).unwrap();
        patch(&mut leb, Operation::Subtract, Width::Leb, 0x10_0001, true).unwrap();
        assert_eq!(leb, [0xff, 0x01, 0xff]);
    }

    #[test]
    fn an_implicit_addend_is_read_in_the_files_byte_order() {
        let mut word = [0x00, 0x00, 0x01, 0xff];
        patch(&mut word, Operation::Add, Width::Bytes(4), 2, false).unwrap();
        assert_eq!(word, [0x00, 0x00, 0x02, 0x01]);
        assert_eq!(patch(&mut word[1..], Operation::Set, Width::Bytes(4), 0, true), None);
    }
}
