//! Finds a JDK that is new enough.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use walkdir::WalkDir;

pub const OLDEST_VERSION: u32 = 17;

pub struct Jdk {
    home: PathBuf,
}

impl Jdk {
    /// The one in `JAVA_HOME`, as for Maven and Gradle, or else on `PATH`.
    /// The error is the version of one that is too old.
    pub fn find() -> Result<Self, Option<u32>> {
        let in_home = env::var_os("JAVA_HOME")
            .filter(|home| !home.is_empty())
            .map(|home| Path::new(&home).join("bin").join("javac"));
        let mut too_old = None;
        for (home, version) in
            in_home.into_iter().chain(["javac".into()]).filter_map(|javac| ask(&javac))
        {
            if version >= OLDEST_VERSION {
                return Ok(Self { home });
            }
            too_old = Some(version);
        }
        Err(too_old)
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.home.join("bin").join(name)
    }

    /// Its folder, and the files elsewhere that it links to, such as its settings in /etc.
    pub fn files(&self) -> Vec<PathBuf> {
        let links =
            WalkDir::new(&self.home).into_iter().flatten().filter(|entry| entry.path_is_symlink());
        links
            .filter_map(|link| link.path().canonicalize().ok())
            .chain([self.home.clone()])
            .collect()
    }
}

/// What is on `PATH` may be a link or a script, so the JDK is asked where it lives.
fn ask(javac: &Path) -> Option<(PathBuf, u32)> {
    let mut command = Command::new(javac);
    let output = command
        .args(["-J-XshowSettings:properties", "-J-version"])
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let settings = String::from_utf8_lossy(&output.stderr);
    let setting = |name: &str| {
        settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    // Java 8 calls itself 1.8.
    let version = setting("java.specification.version")?.rsplit('.').next()?.parse().ok()?;
    Some((setting("java.home")?.into(), version))
}
