//! Trains the five-in-a-row network, and writes it to the file that is named.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args_os().nth(1).ok_or("name the file to write, such as engine/src/five/network.bin")?;
    Ok(std::fs::write(file, noughts_engine::train_network())?)
}
