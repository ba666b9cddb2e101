//! The `noughts-server` program.

fn main() -> std::process::ExitCode {
    noughts_server::run(std::env::args_os())
}
