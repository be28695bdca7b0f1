//! What a shell script would do, for the tools: run programs, handle files and install parts.

pub mod files;
pub mod install;
pub mod process;
