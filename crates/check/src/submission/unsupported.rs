//! Recognises programs that are not console games which this machine can run.

use super::language::has_ending;

/// What a program is, or needs, that keeps the checker from playing it.
#[derive(Debug, PartialEq)]
pub enum Unsupported {
    Window,
    WebPage,
    PhoneApp,
    /// A Go package other than `main`, from which the compiler makes no executable.
    Library,
    /// The name of a language that the checker does not run.
    Language(&'static str),
    Python2,
    /// The name of a language whose installed version lacks syntax that the program uses.
    NewerVersion(&'static str),
    /// The name of a package, module or header that is not in the submission or on this machine.
    MissingPackage(String),
    /// The name of a library that the language's build tool would download. The checker never does.
    Dependency(String),
    /// It stopped at a call that only works on Windows.
    NeedsWindows,
    /// It stopped because the sandbox refused it a file or the network.
    NeedsAccess,
}

/// File extensions, each with the name of its language.
const OTHER_LANGUAGES: [(&str, &str); 12] = [
    ("ts", "TypeScript"),
    ("php", "PHP"),
    ("swift", "Swift"),
    ("dart", "Dart"),
    ("hs", "Haskell"),
    ("scala", "Scala"),
    ("lua", "Lua"),
    ("pl", "Perl"),
    ("pas", "Pascal"),
    ("vb", "Visual Basic"),
    ("pde", "Processing"),
    ("ino", "Arduino"),
];

const PHONE_CODE: [&str; 4] = ["import android", "react-native", "package:flutter", "import UIKit"];
const WEB_CODE: &[&str] = &[
    "document.get",
    "document.query",
    "document.create",
    "document.addEvent",
    "$(document)",
    "$(\"#",
    "$('#",
    "from 'react'",
    "from \"react\"",
    "Flask(",
    "import streamlit",
    "window.onload",
    "from django",
    "import gradio",
    "Sinatra::Base",
    "require 'sinatra",
    "WebApplication.Create",
    "ListenAndServe(",
    "use yew::",
    "use leptos::",
    "web_sys::",
];
const WINDOW_CODE: &[&str] = &[
    "Tk()",
    "Tk):",
    "display.set_mode",
    "import turtle",
    "from turtle",
    "from kivy",
    "QApplication",
    "JFrame",
    "JPanel",
    "javafx.application",
    "SDL_CreateWindow",
    "InitWindow(",
    "RenderWindow",
    "glutInit",
    "initgraph(",
    "WinMain(",
    "InitializeComponent(",
    "using UnityEngine",
    "Microsoft.Xna",
    "androidx.compose",
    "Gosu::Window",
    "ebiten.RunGame",
    "fyne.io",
    "import guizero",
    "from guizero",
    "import flet",
    "from flet",
    "import wx",
    "import pyglet",
    "import arcade",
    "import PySimpleGUI",
    "from ursina",
    "GraphWin(",
    "cv2.imshow(",
    "namedWindow(",
    "opencv2/highgui",
    "glfwCreateWindow(",
    "gtk_init(",
    "Gtk.Window",
    "WindowSettings::new(",
    "macroquad::",
    "ggez::",
    "eframe::",
    "iced::",
    "bevy::",
    "sdl2::",
    "require 'ruby2d",
];

/// Calls that read from the keyboard, in any of the languages that the checker runs.
const KEYBOARD_CODE: [&str; 19] = [
    "raw_input(",
    "stdin",
    "System.in",
    "System.console",
    "scanf",
    "cin>>",
    "cin >>",
    "cin.",
    "getch",
    "readline",
    "prompt-sync",
    "Console.Read",
    "readLine(",
    "readln",
    "os.Stdin",
    "fmt.Scan",
    "STDIN",
    " gets.",
    "= gets",
];

pub fn reads_keyboard(source: &str) -> bool {
    KEYBOARD_CODE.iter().any(|call| source.contains(call)) || calls_input(source)
}

/// Whether it calls Python's `input`, and not only a function such as `handle_input`.
fn calls_input(source: &str) -> bool {
    let is_part_of_name = |sign: char| sign.is_alphanumeric() || sign == '_';
    source.match_indices("input").any(|(start, name)| {
        !source[..start].ends_with(is_part_of_name)
            && source[start + name.len()..].trim_start_matches(' ').starts_with('(')
    })
}

/// Returns the name of the file's language, if it is one that the checker does not run.
fn other_language(file: &str) -> Option<&'static str> {
    OTHER_LANGUAGES.iter().find(|(ending, _)| has_ending(file, ending)).map(|&(_, name)| name)
}

/// Whether the file is a program of a kind that the checker can name, but not run.
pub fn is_unsupported(name: &str) -> bool {
    Unsupported::from_names(&[name.into()]).is_some()
}

impl Unsupported {
    /// Recognises a submission that has no source which the checker runs, by its file names.
    pub fn from_names(files: &[String]) -> Option<Self> {
        if files.iter().any(|file| file.ends_with("AndroidManifest.xml") || has_ending(file, "apk"))
        {
            return Some(Self::PhoneApp);
        }
        // A course platform saves text that was typed into it as a web page.
        let is_typed_text =
            |file: &str| ["text.html", "link.html"].iter().any(|name| file.ends_with(name));
        let is_page = |file: &String| {
            ["html", "jsx", "tsx", "vue"].iter().any(|ending| has_ending(file, ending))
                && !is_typed_text(file)
        };
        let language = files.iter().find_map(|file| other_language(file)).map(Self::Language);
        language.or(files.iter().any(is_page).then_some(Self::WebPage))
    }

    /// Recognises a graphical program by the calls in its source.
    pub fn from_source(source: &str) -> Option<Self> {
        let has = |calls: &[&str]| calls.iter().any(|call| source.contains(call));
        if has(&PHONE_CODE) {
            Some(Self::PhoneApp)
        } else if has(WINDOW_CODE) {
            Some(Self::Window)
        } else if has(WEB_CODE) {
            Some(Self::WebPage)
        } else {
            None
        }
    }

    /// Recognises a graphical program that cannot be a console game as well, since it never reads
    /// from the keyboard. Only then does pygame mean a window: console games use it for sound.
    pub fn without_console(source: &str) -> Option<Self> {
        if reads_keyboard(source) {
            return None;
        }
        let uses_pygame = source.contains("import pygame") || source.contains("from pygame");
        Self::from_source(source).or(uses_pygame.then_some(Self::Window))
    }

    /// Recognises the errors of a compiler or an interpreter that are not mistakes in the program.
    pub fn from_errors(errors: &str) -> Option<Self> {
        const MISSING: [(&str, &str); 7] = [
            ("cannot load such file -- ", " (LoadError)"),
            ("No module named '", "'"),
            ("Cannot find module '", "'"),
            ("Cannot find package '", "'"),
            ("fatal error: '", "' file not found"),
            ("fatal error: ", ": No such file"),
            ("error: package ", " does not exist"),
        ];
        const NEWER_SYNTAX: [(&str, &str); 3] = [
            ("This needs a newer Python.", "Python"),
            (" a preview feature", "Java"),
            (" not supported in -source", "Java"),
        ];
        const PYTHON_2: [&str; 4] = [
            "This is Python 2.",
            "Missing parentheses in call to 'print'",
            "'raw_input' is not defined",
            "'xrange' is not defined",
        ];
        const REFUSED: [&str; 5] = [
            "PermissionError",
            "UnauthorizedAccessException",
            "AccessDeniedException",
            "Operation not permitted",
            "EACCES",
        ];
        let name_in = |line: &str| {
            MISSING.iter().find_map(|(before, after)| {
                Some(line.split_once(before)?.1.split_once(after)?.0.to_owned())
            })
        };
        // Java says the same of a misspelt variable or class, but then it does not quote an import.
        let is_typo = errors.contains("error: package ")
            && !errors.lines().any(|line| line.trim_start().starts_with("import "));
        if PYTHON_2.iter().any(|error| errors.contains(error)) {
            Some(Self::Python2)
        } else if errors.contains("PlatformNotSupportedException") {
            Some(Self::NeedsWindows)
        } else if let Some((_, language)) =
            NEWER_SYNTAX.iter().find(|(error, _)| errors.contains(error))
        {
            Some(Self::NewerVersion(language))
        } else if let Some(name) = errors.lines().find_map(name_in)
            && !is_typo
        {
            // Installing a package for Node does not help, since `node_modules` is never copied.
            let is_for_node = errors.contains("Node.js v");
            Some(if is_for_node { Self::Dependency(name) } else { Self::MissingPackage(name) })
        } else {
            REFUSED.iter().any(|error| errors.contains(error)).then_some(Self::NeedsAccess)
        }
    }
}

#[test]
fn pygame_means_a_window_unless_the_keyboard_is_read() {
    for (source, expected) in [
        ("import pygame\nimport screens", Some(Unsupported::Window)),
        ("from guizero import App", Some(Unsupported::Window)),
        ("http.ListenAndServe(\":80\", nil)", Some(Unsupported::WebPage)),
        ("import pygame\ncell = input('Cell: ')", None),
        ("from pygame import mixer\ncell = input ('Cell: ')", None),
    ] {
        assert_eq!(Unsupported::without_console(source), expected, "{source}");
    }
}

#[test]
fn only_errors_that_are_not_the_programs_own_are_recognised() {
    let missing = |name: &str| Some(Unsupported::MissingPackage(name.into()));
    for (errors, expected) in [
        ("ModuleNotFoundError: No module named 'numpy'", missing("numpy")),
        ("a.c:1:10: fatal error: cs50.h: No such file or directory", missing("cs50.h")),
        ("A.java:1: error: package org.x does not exist\nimport org.x.Y;", missing("org.x")),
        ("A.java:1: error: package system does not exist\n  system.out.println();", None),
        (
            "Error: Cannot find module 'chalk'\n\nNode.js v20.1.0",
            Some(Unsupported::Dependency("chalk".into())),
        ),
        ("NameError: name 'raw_input' is not defined", Some(Unsupported::Python2)),
        ("NameError: name 'bord' is not defined", None),
    ] {
        assert_eq!(Unsupported::from_errors(errors), expected, "{errors}");
    }
}
