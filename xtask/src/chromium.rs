//! Finds the browser for the browser tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

/// Names the browser's program, for xtask and for the tests.
pub(crate) const VARIABLE: &str = "NARABE_CHROMIUM";

/// The headless shell comes first, since it opens no windows and so takes less time.
const USUAL_PLACES: [&str; 11] = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

pub(crate) fn find() -> Result<PathBuf> {
    if let Some(named) = env::var_os(VARIABLE) {
        return which::which(&named)
            .ok()
            .with_context(|| format!("{VARIABLE} names {}, which is not a program", named.display()));
    }
    USUAL_PLACES.iter().find_map(|place| which::which(place).ok()).with_context(|| {
        format!(
            "the browser tests need Chromium or Chrome. Install one (Debian: `sudo apt-get \
             install chromium`; macOS: `brew install --cask google-chrome`; Windows: `winget \
             install Google.Chrome`), or set {VARIABLE} to the path of its program"
        )
    })
}
