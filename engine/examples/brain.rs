//! The engine of `noughts brain`, without the rest of that program, so that a change is quick to build and match.

fn main() -> std::io::Result<()> {
    noughts_engine::speak_gomocup(std::io::stdin().lock(), std::io::stdout())
}
