//! The part of LLVM's C API that workers use, as `llvm-c` declares it in LLVM 14 to 22.
#![allow(unsafe_code, reason = "this is the foreign interface")]

use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_uint, c_ulonglong, c_void};
use std::os::unix::ffi::OsStringExt;

use libloading::Library;

use crate::llvm::Version;

/// Declares each of LLVM's reference types as a pointer type of its own.
macro_rules! handles {
    ($($name:ident)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[repr(transparent)]
        pub(super) struct $name(*mut c_void);

        impl $name {
            #[allow(dead_code, reason = "only some are ever null")]
            pub const NULL: Self = Self(std::ptr::null_mut());
        }
    )*};
}
handles!(Context Module Buffer Target Machine Layout PassOptions Failure Value Metadata Attribute);

/// Text that the caller must give back to LLVM.
pub(super) type Message = *mut c_char;
type Text = *const c_char;
/// `LLVMBool`. As a result, anything but 0 means failure.
type Bool = c_int;

/// `LLVMReturnStatusAction`, `LLVMCodeGenLevelDefault`, `LLVMAssemblyFile` and `LLVMObjectFile`.
pub(super) const RETURN_STATUS: c_int = 2;
pub(super) const LEVEL_O2: u8 = 2;
pub(super) const ASSEMBLY_FILE: c_int = 0;
pub(super) const OBJECT_FILE: c_int = 1;
/// `LLVMAttributeFunctionIndex`.
pub(super) const OF_FUNCTION: c_uint = c_uint::MAX;

type Parse = unsafe extern "C" fn(Context, Buffer, *mut Module, *mut Message) -> Bool;

/// The function that parses IR.
#[derive(Clone, Copy)]
pub(super) struct Parser {
    pub parse: Parse,
    /// Whether it frees the buffer that it is given.
    pub takes_buffer: bool,
}

impl Parser {
    /// LLVM 22 has both versions, and deprecates the first.
    fn bind(library: &'static Library) -> Result<Self, libloading::Error> {
        // SAFETY: both have this type in `IRReader.h`, and the library is never unloaded.
        let get = |name: &str, takes_buffer| unsafe { Ok(Self { parse: *library.get(name)?, takes_buffer }) };
        get("LLVMParseIRInContext2", false).or_else(|_| get("LLVMParseIRInContext", true))
    }
}

/// Every back end that LLVM has had since 14. A library has those that it was built with.
const TARGETS: &str = "AArch64 AMDGPU ARC ARM AVR BPF CSKY DirectX Hexagon Lanai LoongArch M68k MSP430 Mips NVPTX \
                       PowerPC RISCV SPIRV Sparc SystemZ VE WebAssembly X86 XCore Xtensa";
const TARGET_PARTS: [&str; 5] = ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"];

macro_rules! api {
    ($(fn $name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        /// A loaded `libLLVM`.
        #[allow(non_snake_case, reason = "the names are LLVM's")]
        pub(super) struct Api {
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
            pub parser: Parser,
            library: &'static Library,
        }

        impl Api {
            fn bind(library: &'static Library) -> Result<Self, libloading::Error> {
                // SAFETY: each type is the one in LLVM's header, and the library is never unloaded.
                unsafe { Ok(Self { $($name: *library.get(stringify!($name))?,)* parser: Parser::bind(library)?, library }) }
            }
        }
    };
}

api! {
    fn LLVMParseCommandLineOptions(c_int, *const Text, Text);
    fn LLVMDisposeMessage(Message);
    fn LLVMGetErrorMessage(Failure) -> Message;
    fn LLVMDisposeErrorMessage(Message);

    fn LLVMContextCreate() -> Context;
    fn LLVMContextDispose(Context);
    fn LLVMCreateMemoryBufferWithMemoryRangeCopy(Text, usize, Text) -> Buffer;
    fn LLVMGetBufferStart(Buffer) -> Text;
    fn LLVMGetBufferSize(Buffer) -> usize;
    fn LLVMDisposeMemoryBuffer(Buffer);

    fn LLVMDisposeModule(Module);
    fn LLVMGetModuleDebugMetadataVersion(Module) -> c_uint;
    fn LLVMVerifyModule(Module, c_int, *mut Message) -> Bool;
    fn LLVMPrintModuleToString(Module) -> Message;
    fn LLVMWriteBitcodeToMemoryBuffer(Module) -> Buffer;
    fn LLVMGetTarget(Module) -> Text;
    fn LLVMSetTarget(Module, Text);
    fn LLVMGetDataLayoutStr(Module) -> Text;
    fn LLVMSetModuleDataLayout(Module, Layout);

    fn LLVMGetModuleContext(Module) -> Context;
    fn LLVMGetModuleFlag(Module, Text, usize) -> Metadata;
    fn LLVMMetadataAsValue(Context, Metadata) -> Value;
    fn LLVMGetMDNodeNumOperands(Value) -> c_uint;
    fn LLVMGetMDNodeOperands(Value, *mut Value);
    fn LLVMIsAMDNode(Value) -> Value;
    fn LLVMIsAConstantInt(Value) -> Value;
    fn LLVMConstIntGetZExtValue(Value) -> c_ulonglong;

    fn LLVMGetFirstFunction(Module) -> Value;
    fn LLVMGetNextFunction(Value) -> Value;
    fn LLVMGetStringAttributeAtIndex(Value, c_uint, Text, c_uint) -> Attribute;
    fn LLVMGetStringAttributeValue(Attribute, *mut c_uint) -> Text;
    fn LLVMCreateStringAttribute(Context, Text, c_uint, Text, c_uint) -> Attribute;
    fn LLVMAddAttributeAtIndex(Value, c_uint, Attribute);

    fn LLVMGetDefaultTargetTriple() -> Message;
    fn LLVMNormalizeTargetTriple(Text) -> Message;
    fn LLVMGetHostCPUName() -> Message;
    fn LLVMGetHostCPUFeatures() -> Message;
    fn LLVMGetTargetFromTriple(Text, *mut Target, *mut Message) -> Bool;
    fn LLVMCreateTargetMachine(Target, Text, Text, Text, c_int, c_int, c_int) -> Machine;
    fn LLVMDisposeTargetMachine(Machine);
    fn LLVMCreateTargetDataLayout(Machine) -> Layout;
    fn LLVMDisposeTargetData(Layout);
    fn LLVMTargetMachineEmitToMemoryBuffer(Machine, Module, c_int, *mut Message, *mut Buffer) -> Bool;

    fn LLVMCreatePassBuilderOptions() -> PassOptions;
    fn LLVMPassBuilderOptionsSetVerifyEach(PassOptions, Bool);
    fn LLVMPassBuilderOptionsSetDebugLogging(PassOptions, Bool);
    fn LLVMDisposePassBuilderOptions(PassOptions);
    fn LLVMRunPasses(Module, Text, Machine, PassOptions) -> Failure;
}

impl Api {
    /// Loads the library for the rest of the process's life, and gives it its flags. LLVM answers
    /// `--version` and `--help-list-hidden` by printing and exiting.
    pub fn load(path: &OsStr, flags: Vec<OsString>) -> anyhow::Result<Self> {
        // SAFETY: loading runs the library's initialisers, and running this library is what the user asked for.
        let api = Self::bind(Box::leak(Box::new(unsafe { Library::new(path) }?)))?;
        for name in
            TARGETS.split(' ').flat_map(|target| TARGET_PARTS.map(|part| format!("LLVMInitialize{target}{part}")))
        {
            // SAFETY: each of these takes and returns nothing.
            if let Ok(initialise) = unsafe { api.library.get::<extern "C" fn()>(name.as_str()) } {
                initialise();
            }
        }
        // LLVM keeps pointers into the arguments, so they are never freed.
        let mut arguments = vec![c"opt".as_ptr()];
        for flag in flags {
            arguments.push(CString::new(flag.into_vec())?.into_raw());
        }
        let count = c_int::try_from(arguments.len())?;
        // SAFETY: the array holds `count` C strings, and this is the process's only call.
        unsafe { (api.LLVMParseCommandLineOptions)(count, arguments.leak().as_ptr(), c"".as_ptr()) };
        Ok(api)
    }

    /// `None` before LLVM 16.
    pub fn version(&self) -> Option<Version> {
        type GetVersion = extern "C" fn(&mut c_uint, &mut c_uint, &mut c_uint);
        // SAFETY: that is the function's type in `Core.h`.
        let get = unsafe { self.library.get::<GetVersion>("LLVMGetVersion") }.ok()?;
        let mut version = Version { major: 0, minor: 0, patch: 0 };
        get(&mut version.major, &mut version.minor, &mut version.patch);
        Some(version)
    }
}
