//! From a book to pages of positioned lines, shapes and text.
