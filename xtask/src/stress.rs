//! `cargo xtask load` and `cargo xtask crash`. Their code is a crate apart, so that other tasks need not build it.

use std::env::consts::EXE_SUFFIX;
use std::process::{self, Command};

use anyhow::{Context, Result};

use crate::project::Project;

/// Builds the server and the tests for release, and runs one of them. Its figures are the last output.
pub(crate) fn run(project: &Project, test: &str, options: &[String]) -> Result<()> {
    let packages =
        ["--package", "narabe", "--bin", "narabe", "--package", "narabe-stress", "--bin", "narabe-stress"];
    project.cargo_with_site()?.args(["build", "--locked", "--release"]).args(packages).run()?;
    let program = |name| project.target.join("release").join(format!("{name}{EXE_SUFFIX}"));
    let mut stress = Command::new(program("narabe-stress"));
    stress.arg(program("narabe")).arg(&project.target).arg(test).args(options);
    process::exit(stress.status().context("cannot start the test")?.code().unwrap_or(1))
}
