//! `cargo xtask package`.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use narabe_site_build::portable_rustflags;
use xshell::cmd;

use crate::project::Project;

const PROGRAMS: [&str; 2] = ["narabe", "pbrain-narabe"];
const DOCUMENTS: [&str; 2] = ["README.md", "LICENSE"];

/// Writes `narabe-VERSION-PLATFORM.tar.gz` (on Windows, `.zip`) under `target/archives/`.
pub(crate) fn run(project: &Project) -> Result<()> {
    let sh = &project.sh;
    let platform = cmd!(sh, "rustc --print host-tuple").read()?;
    let programs = build_programs(project, &platform)?;

    let name = format!("narabe-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let archives = project.target.join("archives");
    let folder = archives.join(&name);
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    for program in PROGRAMS {
        sh.copy_file(programs.join(format!("{program}{EXE_SUFFIX}")), &folder)?;
    }
    for document in DOCUMENTS {
        sh.copy_file(document, &folder)?;
    }

    // Linux, macOS and Windows all come with a tar that picks the format by the file's name.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let _inside = sh.push_dir(&archives);
    cmd!(sh, "tar -a -cf {archive} {name}").run()?;
    sh.remove_path(&folder)?;
    println!("The archive is {}", archives.join(archive).display());
    Ok(())
}

/// Links the C runtime in, so that the programs run where it is older or absent.
fn build_programs(project: &Project, platform: &str) -> Result<PathBuf> {
    let sysroot = cmd!(project.sh, "rustc --print sysroot").read()?;
    let rustflags = portable_rustflags("crt-static", &project.root, Path::new(&sysroot));
    project
        .cargo_with_site()?
        .args(["build", "--locked", "--release", "--package", "narabe"])
        // Naming the platform keeps the flags from macros, which cannot be linked statically.
        .args(["--target", platform])
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags)
        .run()
        .context(
            "cannot build the programs (if the linker misses `-lc`, install the static C \
             library: `libc6-dev` or `glibc-static`)",
        )?;
    Ok(project.target.join(platform).join("release"))
}
