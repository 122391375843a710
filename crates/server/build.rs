//! Provides the site to embed: the one that `NARABE_SITE` names, or else one built here.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use narabe_site_build::{SITE_VARIABLE, SiteBuild, site_sources};

fn main() -> ExitCode {
    match find_or_build_site() {
        Ok(site) => {
            println!("cargo::rustc-env=NARABE_EMBEDDED_SITE={}", site.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: there is no site to embed: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn find_or_build_site() -> Result<PathBuf> {
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let checkout = package.ancestors().nth(2).context("this package is outside its checkout")?;

    println!("cargo::rerun-if-env-changed={SITE_VARIABLE}");
    if let Some(named) = env::var_os(SITE_VARIABLE).filter(|named| !named.is_empty()) {
        let site = checkout.join(named);
        ensure!(
            site.join("index.html").is_file(),
            "{SITE_VARIABLE} names {}, which has no index.html",
            site.display()
        );
        watch(&site);
        return Ok(site);
    }

    site_sources(checkout)?.iter().for_each(|source| watch(source));
    let staging = PathBuf::from(env::var("OUT_DIR")?);
    let site = staging.join("site");
    SiteBuild::staged(checkout, &staging)?.site(&site)?;
    Ok(site)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
