//! The command and the library, as users meet them. One binary, because each takes long to link.

mod advice;
mod books;
mod combinations;
mod commands;
mod daily;
mod editions;
mod examples;
mod exports;
mod file_forms;
mod grading;
mod languages;
mod lessons;
mod limits;
mod mutations;
mod pdf_text;
mod puzzle_files;
mod random_forms;
mod records;
mod released_api;
mod renderings;
mod reprints;
mod safety;
mod saving;
mod specs;
mod stages;
mod support;
