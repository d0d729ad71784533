//! Which picture a puzzle shows, where its answer is one.

use super::request::refuse;
use super::{NotOffered, Request, Seed};
use crate::motifs::Motif;
use crate::names::either;
use crate::puzzle::{Level, Options};
use crate::random::Random;

impl Request {
    /// Those that its puzzles may show. Not all make one of its level.
    pub(crate) fn pictures(&self) -> Vec<Motif> {
        self.variant.genre().pictures(&self.options)
    }

    fn showing(&self, motif: &Motif, level: Level) -> Request {
        let options = Options { pictures: vec![motif.clone()], level, ..self.options.clone() };
        Request { options, ..*self }
    }

    /// For just the picture whose turn it is. Each has one in every round, in the seed's order.
    pub(super) fn in_turn(&self, seed: &Seed, index: u64) -> Option<Request> {
        let mut all = Some(self.pictures()).filter(|all| !all.is_empty())?;
        Random::from_text(&format!("{} {seed}", self.key())).shuffle(&mut all);
        Some(self.showing(&all[(index % all.len() as u64) as usize], self.level()))
    }

    fn suits(&self, motif: &Motif, level: Level) -> bool {
        let Request { variant, options } = self.showing(motif, level);
        variant.genre().make(&options, &mut Random::from_text("trial"), &mut |_| false).is_ok()
    }

    /// The hardest of some levels that a picture can have on its grid.
    pub(crate) fn level_of(&self, motif: &Motif, among: &[Level]) -> Result<Level, NotOffered> {
        self.check_pictures()?;
        self.check_size(motif)?;
        let suited = |levels: &[Level]| {
            Vec::from_iter(levels.iter().copied().filter(|&it| self.suits(motif, it)))
        };
        if let Some(hardest) = suited(among).into_iter().max() {
            return Ok(hardest);
        }
        let (name, (rules, size)) = (motif.name(), (self.variant, self.grid_size()));
        match &suited(rules.levels(self.size()))[..] {
            [] if let Some(technique) = self.options.technique => refuse(
                "technique",
                format!("`{name}` makes no {rules} of size {size} that needs {technique}"),
                "choose another picture, or leave the technique out",
            ),
            [] => refuse(
                "picture",
                format!("`{name}` makes no {rules} of size {size} that can be solved line by line"),
                "try another size, or a bolder picture with less fine detail",
            ),
            others => refuse(
                "level",
                format!("`{name}` makes no {} {rules} of size {size}", either(among)),
                format!("at that size it can be {}", either(others)),
            ),
        }
    }

    fn check_size(&self, motif: &Motif) -> Result<(), NotOffered> {
        let (name, least) = (motif.name(), motif.least_side());
        if usize::from(self.size().min(self.rows().unwrap_or(u8::MAX))) >= least {
            return Ok(());
        }
        let cause = format!("`{name}` could not be recognised at the size {}", self.grid_size());
        refuse("picture", cause, format!("choose another picture, or a size of at least {least}"))
    }

    fn check_pictures(&self) -> Result<(), NotOffered> {
        let cause = || format!("the answer of a {} puzzle is no picture", self.variant);
        let hint = || format!("pictures go with {}", super::request::those(|it| it.has_pictures()));
        if self.variant.genre().has_pictures() {
            Ok(())
        } else {
            refuse("picture", cause(), hint())
        }
    }

    /// With those of some pictures that make a puzzle of its size and level.
    pub(crate) fn with_motifs(mut self, motifs: &[Motif]) -> Result<Request, NotOffered> {
        self.check_pictures()?;
        motifs.iter().filter(|it| it.is_named).try_for_each(|it| self.check_size(it))?;
        let level = self.level();
        self.options.pictures = motifs.into();
        self.options.pictures = self.pictures();
        // Those of a set are passed over in their turn, so only the first that suits is looked for.
        let mut all = std::mem::take(&mut self.options.pictures);
        all.retain(|it| !it.is_named || self.suits(it, level));
        if !all.iter().any(|it| it.is_named || self.suits(it, level)) {
            let cause = format!("none of these pictures makes a {self}");
            return refuse("picture", cause, "add others, or choose another size or level");
        }
        self.options.pictures = all;
        Ok(self)
    }
}
