//! The instructions of LLVM 14 to 22.

macro_rules! opcodes {
    ($($shape:ident: $($variant:ident $keyword:literal),*;)*) => {
        /// What an instruction does.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Opcode {
            $($(#[doc = concat!("`", $keyword, "`")] $variant,)*)*
            /// One from a newer LLVM or a fork.
            Unknown,
        }

        impl Opcode {
            /// The opcode that `word` spells.
            #[inline]
            pub fn from_keyword(word: &str) -> Option<Self> {
                match word {
                    $($($keyword => Some(Self::$variant),)*)*
                    _ => None,
                }
            }

            /// How it is spelt.
            pub fn keyword(self) -> &'static str {
                match self {
                    $($(Self::$variant => $keyword,)*)*
                    Self::Unknown => "instruction",
                }
            }

            pub(super) fn shape(self) -> Option<Shape> {
                match self {
                    $($(Self::$variant)|* => Some(Shape::$shape),)*
                    Self::Unknown => None,
                }
            }
        }
    };
}

/// How an instruction's operands are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `T a, b`
    Pair,
    /// `T a to U`, or `T a, U`
    ValueThenType,
    /// `T, U a, V b`
    TypeThenList,
    /// `T a, U b`
    List,
    /// `T [a, %from], [b, %other]`
    Phi,
    /// `T callee(U a) [bundles] to label %next`
    Call,
    /// `within %pad [T a]`
    Funclet,
}

opcodes! {
    Pair: Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem", Shl "shl",
        LShr "lshr", AShr "ashr", And "and", Or "or", Xor "xor", FAdd "fadd", FSub "fsub", FMul "fmul",
        FDiv "fdiv", FRem "frem", ICmp "icmp", FCmp "fcmp";
    ValueThenType: Trunc "trunc", ZExt "zext", SExt "sext", FPTrunc "fptrunc", FPExt "fpext", FPToUI "fptoui",
        FPToSI "fptosi", UIToFP "uitofp", SIToFP "sitofp", PtrToInt "ptrtoint", PtrToAddr "ptrtoaddr",
        IntToPtr "inttoptr", BitCast "bitcast", AddrSpaceCast "addrspacecast", VaArg "va_arg";
    TypeThenList: Alloca "alloca", Load "load", GetElementPtr "getelementptr", LandingPad "landingpad";
    List: Ret "ret", Br "br", Switch "switch", IndirectBr "indirectbr", Resume "resume", Unreachable "unreachable",
        Store "store", Fence "fence", CmpXchg "cmpxchg", AtomicRmw "atomicrmw", FNeg "fneg", Freeze "freeze",
        Select "select", ExtractElement "extractelement", InsertElement "insertelement",
        ShuffleVector "shufflevector", ExtractValue "extractvalue", InsertValue "insertvalue";
    Phi: Phi "phi";
    Call: Call "call", Invoke "invoke", CallBr "callbr";
    Funclet: CatchSwitch "catchswitch", CatchPad "catchpad", CleanupPad "cleanuppad", CatchRet "catchret",
        CleanupRet "cleanupret";
}

impl Opcode {
    /// The opcode of an instruction whose first word is `word`.
    #[inline]
    pub(super) fn starting(word: &str) -> Option<Self> {
        if matches!(word, "tail" | "musttail" | "notail") { Some(Self::Call) } else { Self::from_keyword(word) }
    }

    /// Whether it ends a block.
    pub fn is_terminator(self) -> bool {
        use Opcode::*;
        matches!(self, Ret | Br | Switch | IndirectBr | Resume | Unreachable | Invoke | CallBr)
            || matches!(self, CatchSwitch | CatchRet | CleanupRet)
    }

    /// Whether it is `call`, `invoke` or `callbr`.
    pub fn is_call(self) -> bool {
        self.shape() == Some(Shape::Call)
    }

    /// Whether it converts its one operand to another type.
    pub fn is_cast(self) -> bool {
        self.shape() == Some(Shape::ValueThenType) && self != Self::VaArg
    }

    /// Whether it must be the first in its block after any `phi`.
    pub fn is_exception_pad(self) -> bool {
        matches!(self, Self::LandingPad | Self::CatchSwitch | Self::CatchPad | Self::CleanupPad)
    }

    /// Whether it never has a result. That of a call depends on its type.
    pub fn is_void(self) -> bool {
        matches!(self, Self::Store | Self::Fence)
            || (self.is_terminator() && !self.is_call() && self != Self::CatchSwitch)
    }
}
