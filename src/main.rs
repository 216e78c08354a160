//! The `dwarden` command.

fn main() -> std::process::ExitCode {
    dwarden::llvm::host_workers();
    dwarden::cli::main()
}
