//! The genres, each a folder, and the variants and kinds by which all else knows them.

mod binary;
#[cfg(not(test))]
mod digits;
#[cfg(test)]
pub mod digits;

mod course;
mod kind;
mod names;
mod variant;

pub use course::{Course, Lesson};
pub use kind::Kind;
pub use variant::Variant;

use crate::puzzle::Genre;

/// Gives variants their public names. They read as the cases of an enum, and can be matched like them.
macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident = $genre:ident($value:expr),)*) => {
        #[allow(non_upper_case_globals)]
        impl crate::genres::Variant {
            $($(#[$doc])* pub const $name: Self = Self(crate::genres::Registered::$genre($value));)*
        }
    };
}
use constants;

macro_rules! registry {
    ($($name:ident($genre:ty),)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        enum Registered {
            $($name($genre),)*
        }

        impl Registered {
            fn all() -> impl Iterator<Item = Registered> {
                std::iter::empty()$(.chain(<$genre as Genre>::all().into_iter().map(Registered::$name)))*
            }

            fn of(genre: &dyn std::any::Any) -> Option<Registered> {
                None$(.or(genre.downcast_ref().copied().map(Registered::$name)))*
            }

            fn genre(&self) -> &dyn Genre {
                match self { $(Registered::$name(genre) => genre,)* }
            }
        }
    };
}

registry! {
    Digits(digits::Rules),
    Binary(binary::Binary),
}
