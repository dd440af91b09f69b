//! The table of languages: the extensions of each, and how it is built and run.

use strum::VariantArray;

/// A language that the checker runs. If a submission has several, the earliest is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Language {
    Java,
    Python,
    Cpp,
    C,
    CSharp,
    Kotlin,
    Go,
    Rust,
    Ruby,
    JavaScript,
}

/// One row of the table of languages.
pub struct Definition {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The names of its interpreter or compiler on `PATH`, the preferred one first.
    pub programs: &'static [&'static str],
    pub download: Download,
    pub runtime: Runtime,
}

/// Where a user gets a language's tools.
pub enum Download {
    /// The name of a package on Debian and Ubuntu.
    Package(&'static str),
    /// The makers' site, where Debian has no package or one that is too old.
    Website(&'static str),
}

/// How a language is built and run.
pub enum Runtime {
    /// The module `java` does both, since it also calls classes through a harness.
    Jdk,
    Interpreter(Interpreter),
    Compiler(Compiler),
}

/// Each compiler has a module in `tools`.
pub enum Compiler {
    C(CCompiler),
    CSharp,
    Go,
    Kotlin,
    Rust,
}

/// The arguments of an interpreter. The path of a source file follows `check` and `run`.
pub struct Interpreter {
    /// Makes it print its own path, and then every path that it needs to read, one on each line.
    pub locate: &'static [&'static str],
    /// Makes it check the syntax.
    pub check: &'static [&'static str],
    pub run: &'static [&'static str],
    pub prelude: Prelude,
}

/// Files that the interpreter finds besides a game's: a script that makes the game's pauses short,
/// and stand-ins for packages.
pub struct Prelude {
    /// The path and the source of each file.
    pub files: &'static [(&'static str, &'static str)],
    /// The environment variable that tells the interpreter their folder.
    pub path_variable: &'static str,
}

pub struct CCompiler {
    pub options: &'static [&'static str],
    /// A header that any working installation has.
    pub test_header: &'static str,
    /// Headers that other compilers include implicitly. Their names may clash with the program's,
    /// so they are only added on a second attempt.
    pub usual_headers: &'static [&'static str],
}

const LOCATE_PYTHON: &str = "import site, sys, sysconfig
assert sys.version_info >= (3,)
print(sys.executable, sys.base_prefix + '/lib', sys.prefix + '/pyvenv.cfg', sep='\\n')
print(*map(sysconfig.get_path, ['stdlib', 'platstdlib']), *site.getsitepackages(), sep='\\n')";

const LOCATE_NODE: &str = "[process.execPath, path.join(process.execPath, '../../lib'),
'/usr/share/nodejs', '/etc/ssl/openssl.cnf', '/usr/share/icu'].join('\\n')";

const LOCATE_RUBY: &str =
    "puts RbConfig.ruby, RbConfig::CONFIG['libdir'], $LOAD_PATH, Gem.default_path - [Gem.user_dir]";

impl Language {
    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Java => &Definition {
                name: "Java",
                extensions: &["java"],
                programs: &["javac"],
                download: Download::Package("default-jdk"),
                runtime: Runtime::Jdk,
            },
            Self::Python => &Definition {
                name: "Python",
                extensions: &["py", "ipynb"],
                programs: &["python3", "python", "py"],
                download: Download::Package("python3"),
                runtime: Runtime::Interpreter(Interpreter {
                    locate: &["-I", "-c", LOCATE_PYTHON],
                    check: &["-I", "-S", "-c", include_str!("check_syntax.py")],
                    run: &["-B", "-X", "utf8", "-W", "ignore"],
                    prelude: Prelude {
                        files: &[
                            ("sitecustomize.py", include_str!("sitecustomize.py")),
                            ("stand_ins/replit.py", include_str!("stand_ins/replit.py")),
                            ("stand_ins/winsound.py", include_str!("stand_ins/winsound.py")),
                        ],
                        path_variable: "PYTHONPATH",
                    },
                }),
            },
            Self::Cpp => &Definition {
                name: "C++",
                extensions: &["cpp", "cc", "cxx"],
                programs: &["c++", "g++", "clang++"],
                download: Download::Package("build-essential"),
                runtime: Runtime::Compiler(Compiler::C(CCompiler {
                    options: &["-x", "c++", "-fpermissive"],
                    test_header: "cstdio",
                    usual_headers: &[
                        "algorithm",
                        "climits",
                        "cmath",
                        "cstdint",
                        "cstring",
                        "ctime",
                        "limits",
                        "sstream",
                        "vector",
                    ],
                })),
            },
            Self::C => &Definition {
                name: "C",
                extensions: &["c"],
                programs: &["cc", "gcc", "clang"],
                download: Download::Package("build-essential"),
                runtime: Runtime::Compiler(Compiler::C(CCompiler {
                    // The newest compilers refuse much of beginners' C unless they are told not to.
                    options: &[
                        "-x",
                        "c",
                        "-std=gnu17",
                        "-fcommon",
                        "-Wno-error=implicit-function-declaration",
                        "-Wno-error=implicit-int",
                        "-Wno-error=int-conversion",
                        "-Wno-error=incompatible-pointer-types",
                    ],
                    test_header: "stdio.h",
                    usual_headers: &["stdbool.h", "stdlib.h", "string.h", "time.h"],
                })),
            },
            Self::CSharp => &Definition {
                name: "C#",
                extensions: &["cs"],
                programs: &["dotnet"],
                download: Download::Website("dotnet.microsoft.com"),
                runtime: Runtime::Compiler(Compiler::CSharp),
            },
            Self::Kotlin => &Definition {
                name: "Kotlin",
                extensions: &["kt"],
                programs: &["kotlinc"],
                download: Download::Website("kotlinlang.org"),
                runtime: Runtime::Compiler(Compiler::Kotlin),
            },
            Self::Go => &Definition {
                name: "Go",
                extensions: &["go"],
                programs: &["go"],
                download: Download::Website("go.dev"),
                runtime: Runtime::Compiler(Compiler::Go),
            },
            Self::Rust => &Definition {
                name: "Rust",
                extensions: &["rs"],
                programs: &["rustc"],
                download: Download::Website("rustup.rs"),
                runtime: Runtime::Compiler(Compiler::Rust),
            },
            Self::Ruby => &Definition {
                name: "Ruby",
                extensions: &["rb"],
                programs: &["ruby"],
                download: Download::Package("ruby"),
                runtime: Runtime::Interpreter(Interpreter {
                    locate: &["-e", LOCATE_RUBY],
                    check: &["--disable-gems", "-W0", "-c"],
                    run: &["-W0", "-rnoughts_prelude"],
                    prelude: Prelude {
                        files: &[("noughts_prelude.rb", include_str!("noughts_prelude.rb"))],
                        path_variable: "RUBYLIB",
                    },
                }),
            },
            Self::JavaScript => &Definition {
                name: "JavaScript",
                extensions: &["js", "mjs", "cjs"],
                programs: &["node", "nodejs"],
                download: Download::Package("nodejs"),
                runtime: Runtime::Interpreter(Interpreter {
                    locate: &["-p", LOCATE_NODE],
                    check: &["--check"],
                    run: &["--max-old-space-size=256"],
                    prelude: Prelude {
                        files: &[("prompt-sync.js", include_str!("stand_ins/prompt-sync.js"))],
                        path_variable: "NODE_PATH",
                    },
                }),
            },
        }
    }

    /// Returns the language of a file with this name.
    pub fn of(name: &str) -> Option<Self> {
        let is_own = |language: &Self| {
            language.definition().extensions.iter().any(|ending| has_ending(name, ending))
        };
        Self::VARIANTS.iter().copied().find(is_own)
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn is_c_family(self) -> bool {
        matches!(self.definition().runtime, Runtime::Compiler(Compiler::C(_)))
    }
}

pub fn has_ending(name: &str, ending: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, last)| last.eq_ignore_ascii_case(ending))
}

pub fn is_header(name: &str) -> bool {
    ["h", "hpp", "hh", "hxx"].iter().any(|ending| has_ending(name, ending))
}

/// Whether a file of this name describes a project, and marks its top folder.
pub fn is_manifest(name: &str) -> bool {
    ["go.mod", "Cargo.toml"].contains(&name) || has_ending(name, "csproj")
}

/// Whether a file of this name can be a solution or a part of one.
pub fn is_hand_in(name: &str) -> bool {
    Language::of(name).is_some() || has_ending(name, "zip")
}
