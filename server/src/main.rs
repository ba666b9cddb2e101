//! The `noughts-server` program.

/// Saves a tenth of a move's CPU time over the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    noughts_server::run(std::env::args_os())
}
