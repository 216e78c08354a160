//! One job inside a worker, done through the C API as `opt` or `llc` would do it.
//!
//! Each job has its own context, and everything that LLVM hands over is an [`Owned`], so that nothing
//! stays behind in a long-lived worker. LLVM's default handlers print warnings to the log and end the process
//! on an error, which the driver reads as it does a tool's.
#![allow(unsafe_code, reason = "these are the calls through the foreign interface")]

use std::ffi::{CStr, CString, c_int, c_uint};
use std::ptr::{null, null_mut};

use super::ffi::{self, Api, Attribute, Buffer, Context, Failure, Machine, Message, Metadata, Module, Target, Value};
use super::flags::Settings;
use super::wire::Request;
use crate::llvm::{Encoding, Task};

/// LLVM verifies a module as it parses it if its debug info has this version.
const DEBUG_METADATA_VERSION: u32 = 3;

/// Something of LLVM's, and the function that frees it.
struct Owned<T: Copy> {
    raw: T,
    dispose: unsafe extern "C" fn(T),
}

impl<T: Copy> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: it is made from a live value that nothing else frees, and that value's own `dispose`.
        unsafe { (self.dispose)(self.raw) }
    }
}

impl Owned<Message> {
    fn text(&self) -> &CStr {
        // SAFETY: a message that is not null is a C string, which lives as long as `self`.
        if self.raw.is_null() { c"" } else { unsafe { CStr::from_ptr(self.raw) } }
    }

    /// `Ok` if the call that filled in this message returned 0.
    fn unless_zero(&self, status: c_int) -> Result<(), String> {
        if status == 0 { Ok(()) } else { Err(self.text().to_string_lossy().into_owned()) }
    }
}

impl Owned<Buffer> {
    fn bytes(&self, api: &Api) -> &[u8] {
        // SAFETY: these are the buffer's own bounds, and it lives as long as `self`.
        unsafe {
            std::slice::from_raw_parts((api.LLVMGetBufferStart)(self.raw).cast(), (api.LLVMGetBufferSize)(self.raw))
        }
    }
}

/// Does the job and hands the output to `deliver`, before the slow work of freeing the module.
pub(super) fn run(api: &Api, request: &Request, ir: &[u8], deliver: impl FnOnce(&[u8])) -> Result<(), String> {
    // SAFETY: it takes no arguments.
    let context = Owned { raw: unsafe { (api.LLVMContextCreate)() }, dispose: api.LLVMContextDispose };
    let session = Session::parse(api, &context, &request.settings, ir)?;
    match request.task {
        Task::Print => deliver(session.print().text().to_bytes()),
        Task::Passes(pipeline, encoding) => {
            session.run_passes(pipeline)?;
            match encoding {
                Encoding::Text => deliver(session.print().text().to_bytes()),
                Encoding::Bitcode => deliver(session.bitcode().bytes(api)),
            }
        }
        Task::Object => session.emit(ffi::OBJECT_FILE, deliver)?,
        Task::Assembly => session.emit(ffi::ASSEMBLY_FILE, deliver)?,
    }
    Ok(())
}

/// A parsed module. Its lifetime keeps it from outliving its context.
struct Session<'a> {
    api: &'a Api,
    settings: &'a Settings,
    module: Owned<Module>,
}

impl<'a> Session<'a> {
    fn parse(api: &'a Api, context: &'a Owned<Context>, settings: &'a Settings, ir: &[u8]) -> Result<Self, String> {
        let (mut module, mut said) = (Module::NULL, message(api, null_mut()));
        // SAFETY: the copy has the final NUL that the parser needs, and is freed once.
        let status = unsafe {
            let copy =
                (api.LLVMCreateMemoryBufferWithMemoryRangeCopy)(ir.as_ptr().cast(), ir.len(), c"<stdin>".as_ptr());
            let status = (api.parser.parse)(context.raw, copy, &raw mut module, &raw mut said.raw);
            if !api.parser.takes_buffer {
                (api.LLVMDisposeMemoryBuffer)(copy);
            }
            status
        };
        said.unless_zero(status)?;
        let session = Self { api, settings, module: Owned { raw: module, dispose: api.LLVMDisposeModule } };
        // SAFETY: the module is live.
        if unsafe { (api.LLVMGetModuleDebugMetadataVersion)(module) } != DEBUG_METADATA_VERSION {
            session.verify()?;
        }
        if let Some(triple) = &settings.triple {
            // SAFETY: the module is live, and LLVM copies both strings.
            unsafe {
                let normal = message(api, (api.LLVMNormalizeTargetTriple)(c_string(triple)?.as_ptr()));
                (api.LLVMSetTarget)(module, normal.raw);
            }
        }
        session.add_features()?;
        Ok(session)
    }

    /// What `-mcpu=native` and `-mattr` switch on and off.
    fn features(&self) -> String {
        let Self { api, settings, .. } = self;
        // SAFETY: it takes no arguments.
        let of_host = (settings.cpu == "native").then(|| message(api, unsafe { (api.LLVMGetHostCPUFeatures)() }));
        let of_host = of_host.map(|features| features.text().to_string_lossy().into_owned());
        of_host.iter().chain(&settings.features).filter(|it| !it.is_empty()).cloned().collect::<Vec<_>>().join(",")
    }

    /// A function's own list of features overrides the machine's, so the tools append to it.
    fn add_features(&self) -> Result<(), String> {
        const KEY: &CStr = c"target-features";
        let (api, module, features) = (self.api, self.module.raw, self.features());
        if features.is_empty() {
            return Ok(());
        }
        let (key, key_length) = (KEY.as_ptr(), KEY.count_bytes() as c_uint);
        // SAFETY: the module and its functions are live. An attribute's text belongs to the context and
        // has the length that is written, and LLVM copies the new one.
        unsafe {
            let mut function = (api.LLVMGetFirstFunction)(module);
            while function != Value::NULL {
                let (own, mut length) =
                    ((api.LLVMGetStringAttributeAtIndex)(function, ffi::OF_FUNCTION, key, key_length), 0);
                let text = if own == Attribute::NULL {
                    null()
                } else {
                    (api.LLVMGetStringAttributeValue)(own, &raw mut length)
                };
                if length > 0 {
                    let all =
                        [std::slice::from_raw_parts(text.cast(), length as usize), b",", features.as_bytes()].concat();
                    let length = c_uint::try_from(all.len()).map_err(|error| error.to_string())?;
                    let context = (api.LLVMGetModuleContext)(module);
                    let all = (api.LLVMCreateStringAttribute)(context, key, key_length, all.as_ptr().cast(), length);
                    (api.LLVMAddAttributeAtIndex)(function, ffi::OF_FUNCTION, all);
                }
                function = (api.LLVMGetNextFunction)(function);
            }
        }
        Ok(())
    }

    /// The code model that the module's flag asks for, as the C API numbers it.
    fn own_code_model(&self) -> Option<u8> {
        const KEY: &CStr = c"Code Model";
        // The flag counts from `tiny`, and the C API has two defaults before that.
        const MODELS: [u8; 5] = [2, 3, 4, 5, 6];
        let (api, module, mut operand) = (self.api, self.module.raw, Value::NULL);
        // SAFETY: the module is live, each value's kind is tested before it is used as that, and the one
        // operand has room.
        let flag = unsafe {
            let flag = Some((api.LLVMGetModuleFlag)(module, KEY.as_ptr(), KEY.count_bytes()));
            let flag =
                (api.LLVMMetadataAsValue)((api.LLVMGetModuleContext)(module), flag.filter(|&it| it != Metadata::NULL)?);
            ((api.LLVMIsAMDNode)(flag) != Value::NULL && (api.LLVMGetMDNodeNumOperands)(flag) == 1).then_some(())?;
            (api.LLVMGetMDNodeOperands)(flag, &raw mut operand);
            ((api.LLVMIsAConstantInt)(operand) != Value::NULL).then(|| (api.LLVMConstIntGetZExtValue)(operand))?
        };
        MODELS.get(usize::try_from(flag).ok()?).copied()
    }

    fn verify(&self) -> Result<(), String> {
        if self.settings.skip_verifier {
            return Ok(());
        }
        let mut said = message(self.api, null_mut());
        // SAFETY: the module is live. The message is set on success too, and `said` frees it.
        let status = unsafe { (self.api.LLVMVerifyModule)(self.module.raw, ffi::RETURN_STATUS, &raw mut said.raw) };
        said.unless_zero(status).map_err(|said| format!("{said}\nBroken module found"))
    }

    fn print(&self) -> Owned<Message> {
        // SAFETY: the module is live.
        message(self.api, unsafe { (self.api.LLVMPrintModuleToString)(self.module.raw) })
    }

    fn bitcode(&self) -> Owned<Buffer> {
        // SAFETY: the module is live.
        let raw = unsafe { (self.api.LLVMWriteBitcodeToMemoryBuffer)(self.module.raw) };
        Owned { raw, dispose: self.api.LLVMDisposeMemoryBuffer }
    }

    fn triple(&self) -> CString {
        // SAFETY: the module is live, and its string is copied before it can change.
        unsafe { CStr::from_ptr((self.api.LLVMGetTarget)(self.module.raw)) }.to_owned()
    }

    fn machine(&self) -> Result<Owned<Machine>, String> {
        let Self { api, settings, .. } = self;
        let (triple, mut target, mut said) = (self.triple(), Target::NULL, message(api, null_mut()));
        // SAFETY: the triple is a C string, and the other two are written to.
        let status = unsafe { (api.LLVMGetTargetFromTriple)(triple.as_ptr(), &raw mut target, &raw mut said.raw) };
        said.unless_zero(status)?;
        let cpu = match settings.cpu.as_str() {
            // SAFETY: it takes no arguments.
            "native" => message(api, unsafe { (api.LLVMGetHostCPUName)() }).text().to_owned(),
            name => c_string(name)?,
        };
        let features = c_string(&self.features())?;
        let code_model = Some(settings.code_model).filter(|&model| model != 0).or_else(|| self.own_code_model());
        let [level, relocation, code] =
            [settings.level.unwrap_or(ffi::LEVEL_O2), settings.relocation_model, code_model.unwrap_or(0)]
                .map(c_int::from);
        // SAFETY: the target is static, LLVM copies the strings, and the numbers come from its enumerations.
        let raw = unsafe {
            (api.LLVMCreateTargetMachine)(
                target,
                triple.as_ptr(),
                cpu.as_ptr(),
                features.as_ptr(),
                level,
                relocation,
                code,
            )
        };
        if raw == Machine::NULL {
            return Err(format!("there is no code generator for {}", triple.to_string_lossy()));
        }
        Ok(Owned { raw, dispose: api.LLVMDisposeTargetMachine })
    }

    fn run_passes(&self, pipeline: &str) -> Result<(), String> {
        let (api, module, pipeline) = (self.api, self.module.raw, c_string(pipeline)?);
        // Like `opt`, it assumes nothing about a target that is missing or unknown.
        let machine = self.machine().ok();
        // SAFETY: the module, machine and options are live throughout, and the machine may be null.
        // Taking a failure's message frees the failure.
        unsafe {
            if let Some(machine) = machine.as_ref().filter(|_| *(api.LLVMGetDataLayoutStr)(module) == 0) {
                let layout =
                    Owned { raw: (api.LLVMCreateTargetDataLayout)(machine.raw), dispose: api.LLVMDisposeTargetData };
                (api.LLVMSetModuleDataLayout)(module, layout.raw);
            }
            let options =
                Owned { raw: (api.LLVMCreatePassBuilderOptions)(), dispose: api.LLVMDisposePassBuilderOptions };
            (api.LLVMPassBuilderOptionsSetVerifyEach)(options.raw, self.settings.verify_each.into());
            (api.LLVMPassBuilderOptionsSetDebugLogging)(options.raw, self.settings.log_passes.into());
            let machine = machine.as_ref().map_or(Machine::NULL, |machine| machine.raw);
            let failure = (api.LLVMRunPasses)(module, pipeline.as_ptr(), machine, options.raw);
            if failure != Failure::NULL {
                return Owned { raw: (api.LLVMGetErrorMessage)(failure), dispose: api.LLVMDisposeErrorMessage }
                    .unless_zero(1);
            }
        }
        self.verify()
    }

    fn emit(&self, file_type: c_int, deliver: impl FnOnce(&[u8])) -> Result<(), String> {
        let (api, module) = (self.api, self.module.raw);
        if self.triple().is_empty() {
            // SAFETY: the module is live, and LLVM copies the string.
            unsafe { (api.LLVMSetTarget)(module, message(api, (api.LLVMGetDefaultTargetTriple)()).raw) };
        }
        let machine = self.machine()?;
        let (mut buffer, mut said) = (Buffer::NULL, message(api, null_mut()));
        // SAFETY: the machine and module are live, and the other two are written to.
        let status = unsafe {
            (api.LLVMTargetMachineEmitToMemoryBuffer)(
                machine.raw,
                module,
                file_type,
                &raw mut said.raw,
                &raw mut buffer,
            )
        };
        // The buffer is made on failure too.
        let buffer = Owned { raw: buffer, dispose: api.LLVMDisposeMemoryBuffer };
        said.unless_zero(status)?;
        deliver(buffer.bytes(api));
        Ok(())
    }
}

/// Takes charge of a message. Freeing a null one does nothing.
fn message(api: &Api, raw: Message) -> Owned<Message> {
    Owned { raw, dispose: api.LLVMDisposeMessage }
}

fn c_string(text: &str) -> Result<CString, String> {
    CString::new(text).map_err(|_| format!("{text:?} holds a NUL byte"))
}
