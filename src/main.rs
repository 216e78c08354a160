//! The `dwarden` command.

fn main() -> std::process::ExitCode {
    dwarden::cli::main()
}
