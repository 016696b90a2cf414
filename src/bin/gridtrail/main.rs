//! The `gridtrail` command: arguments in, the library's answers out.

mod bench;
mod compare;
mod generate;
mod info;
mod input;
mod options;
mod output;
mod progress;
mod render;
mod report;
mod search;
mod serve;
mod site;
mod sketch;
mod solve;
mod why;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// See how a search finds its way across a grid.
///
/// With no command, it opens the page. The exit status is 0 for a result, 1 for no path or a
/// blocked end, and 2 for bad input.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the page on 127.0.0.1, and open it
    Serve(serve::Args),
    /// Write the page as static files, for any host and any sub-path
    Site(site::Args),
    /// Find a path
    Solve(solve::Args),
    /// Run several algorithms, and show one table
    Compare(compare::Args),
    /// Say why the search did not take a route
    Why(why::Args),
    /// Say how a map is read
    Info(info::Args),
    /// Make a maze or a terrain
    Generate(generate::Args),
    /// Write a picture, an animation, a trace, a path or a map
    Render(render::Args),
    /// Time and check the queries of a Moving AI scenario file
    Bench(bench::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solve(args) => return args.run(),
        Command::Compare(args) => return args.run(),
        Command::Serve(args) => args.run()?,
        Command::Site(args) => args.run()?,
        Command::Why(args) => args.run()?,
        Command::Info(args) => args.run()?,
        Command::Generate(args) => args.run()?,
        Command::Render(args) => args.run()?,
        Command::Bench(args) => args.run()?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridtrail", &mut script);
            output::print(String::from_utf8(script)?.trim_end())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let Cli { command, serve } = Cli::parse();
    run(command.unwrap_or(Command::Serve(serve))).unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they wanted.
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::remark("error", format_args!("{error:#}"));
        ExitCode::from(2)
    })
}
