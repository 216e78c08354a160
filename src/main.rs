//! The `dwarden` command.

/// It asks for huge pages, which saves a third of the time that it takes to read and print IR.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    dwarden::llvm::host_workers();
    dwarden::cli::main()
}
