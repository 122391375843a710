//! `cargo xtask test`: the list of checks.

use std::env::consts::EXE_EXTENSION;
use std::time::Instant;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::chromium;
use crate::project::Project;

type Check = fn(&Project) -> Result<()>;

/// In running order: linters first, the slowest last.
const CHECKS: &[(&str, Check)] = &[
    ("rustfmt", rustfmt),
    ("clippy", clippy),
    ("web-lint", web_lint),
    ("rust", rust_tests),
    ("web", web_tests),
    ("browser", browser_tests),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    CHECKS.iter().map(|&(name, _)| name)
}

/// Runs the checks named in `chosen`, or all if it is empty, up to the first failure.
pub(crate) fn run(project: &Project, chosen: &[String]) -> Result<()> {
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|each| each == name);
    if is_chosen("browser") {
        // Say what is missing now, not after all the other checks.
        chromium::find()?;
    }
    for (name, check) in CHECKS.iter().filter(|(name, _)| is_chosen(name)) {
        println!("==> {name}");
        let started = Instant::now();
        check(project).with_context(|| format!("`cargo xtask test {name}` failed"))?;
        println!("==> {name} passed in {} s", started.elapsed().as_secs());
    }
    Ok(())
}

fn rustfmt(project: &Project) -> Result<()> {
    require_component(project, "fmt", "rustfmt")?;
    Ok(cmd!(project.sh, "cargo fmt --all --check").run()?)
}

fn clippy(project: &Project) -> Result<()> {
    require_component(project, "clippy", "clippy")?;
    let arguments = ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"];
    Ok(project.cargo_with_site()?.args(arguments).run()?)
}

fn rust_tests(project: &Project) -> Result<()> {
    Ok(project.cargo_with_site()?.args(["test", "--locked", "--workspace"]).run()?)
}

fn web_lint(project: &Project) -> Result<()> {
    Ok(built_web(project)?.script("lint").run()?)
}

fn web_tests(project: &Project) -> Result<()> {
    Ok(built_web(project)?.script("test").run()?)
}

fn browser_tests(project: &Project) -> Result<()> {
    let browser = chromium::find()?;
    // The tests of tables play against the real server. Built as in `rust_tests`, nothing compiles twice.
    project.cargo_with_site()?.args(["test", "--locked", "--workspace", "--no-run"]).run()?;
    let program = project.target.join("debug/narabe").with_extension(EXE_EXTENSION);
    let tests = built_web(project)?;
    Ok(tests.script("test:browser").env(chromium::VARIABLE, browser).env("NARABE_PROGRAM", program).run()?)
}

/// The page's checks read `web/generated/` and `dist/`.
fn built_web(project: &Project) -> Result<narabe_site_build::Web> {
    project.site()?;
    project.site_build().web()
}

fn require_component(project: &Project, subcommand: &str, component: &str) -> Result<()> {
    cmd!(project.sh, "cargo {subcommand} --version")
        .read()
        .map(drop)
        .with_context(|| format!("{component} is not installed. Run `rustup component add {component}`"))
}
