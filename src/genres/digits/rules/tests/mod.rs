//! These tests run over the registry, so a new rule is covered by being listed there.

mod examples;
mod flat;
mod lessons;
mod manual;
mod odd_even;
mod teachers;

pub use flat::Flat;

use super::{Puzzle, Rules};
use crate::generate::Request;
use crate::genres::digits::generate::tests::several;
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::*;
use crate::genres::digits::tutor::{Stored, clearest, wanted};
use crate::puzzle::{Need, Problem};
