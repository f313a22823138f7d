fn main() -> std::process::ExitCode {
    fivefold::run_cli()
}
