fn main() -> std::process::ExitCode {
    fivefold::cli::run()
}
