//! The pictures that a puzzle's answer shows, or that its grid has the shape of.

use super::request::{refuse, those};
use super::{NotOffered, Request};
use crate::motifs::Motif;
use crate::names::either;
use crate::puzzle::{Level, Options};
use crate::random::Random;

/// On a smaller grid, the pictures of a set are all blobs.
const LEAST_SHAPE: u8 = 12;

impl Request {
    fn suits(&self, motif: &Motif, level: Level) -> bool {
        let Request { variant, options } = self.narrowed(Some(motif), None);
        let options = Options { level, ..options };
        variant.genre().make(&options, &mut Random::from_text("trial"), &mut |_| false).is_ok()
    }

    /// The hardest of some levels that a picture can have on its grid.
    pub(crate) fn level_of(&self, motif: &Motif, among: &[Level]) -> Result<Level, NotOffered> {
        self.check_pictures()?;
        self.check_size("picture", motif)?;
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

    fn check_size(&self, key: &'static str, motif: &Motif) -> Result<(), NotOffered> {
        let (name, least) = (motif.name(), motif.least_side());
        if usize::from(self.options.shorter_side()) >= least {
            return Ok(());
        }
        let cause = format!("`{name}` could not be recognised at the size {}", self.grid_size());
        refuse(key, cause, format!("choose another picture, or a size of at least {least}"))
    }

    fn check_pictures(&self) -> Result<(), NotOffered> {
        let cause = || format!("the answer of a {} puzzle is no picture", self.variant);
        let hint = || match self.variant.has_shapes() {
            true => "to give its grid the shape of one, use `shape`".into(),
            false => format!("pictures go with {}", those(|it| it.has_pictures())),
        };
        if self.variant.genre().has_pictures() {
            Ok(())
        } else {
            refuse("picture", cause(), hint())
        }
    }

    /// With those of some pictures that make a puzzle of its size and level.
    pub(crate) fn with_motifs(mut self, motifs: &[Motif]) -> Result<Request, NotOffered> {
        self.check_pictures()?;
        motifs.iter().filter(|it| it.is_named).try_for_each(|it| self.check_size("picture", it))?;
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

    /// With the shapes of some pictures. Those of a set that have none at its size are left out.
    pub(crate) fn with_silhouettes(mut self, motifs: &[Motif]) -> Result<Request, NotOffered> {
        let rules = self.variant;
        if !rules.has_shapes() {
            let hint = format!("shapes go with {}", those(|it| it.has_shapes()));
            return refuse("shape", format!("a {rules} puzzle cannot have a shape"), hint);
        }
        motifs.iter().filter(|it| it.is_named).try_for_each(|it| self.check_size("shape", it))?;
        self.options.pictures = motifs.into();
        let is_usable = |motif: &Motif| {
            let obstacle = rules.genre().obstacle(&self.narrowed(Some(motif), None).options);
            motif.is_named
                || self.options.shorter_side() >= LEAST_SHAPE
                    && obstacle.is_none_or(|it| it.0 != "shape")
        };
        self.options.pictures =
            self.pictures().into_iter().filter(Motif::is_a_shape).filter(is_usable).collect();
        if self.options.pictures.is_empty() {
            let cause = format!(
                "none of these pictures has a usable shape at the size {}",
                self.grid_size()
            );
            return refuse("shape", cause, "add others, or choose a larger size");
        }
        Ok(self)
    }
}
