//! Which pupil gets which puzzle.

use std::collections::HashMap;

use super::{Design, Job, SectionDesign, SectionOutline};
use crate::names::fold;

impl Design {
    /// Whether its pages go to people who write their names on them.
    pub fn is_handed_out(&self) -> bool {
        self.page.name_lines || matches!(self.job, Job::Class(_))
    }

    /// Those who get a section's puzzles.
    pub fn pupils_of(&self, section: &SectionDesign) -> Vec<usize> {
        let Job::Class(names) = &self.job else { return Vec::new() };
        let wanted = Vec::from_iter(section.groups.iter().map(|group| fold(group)));
        let is_in = |&pupil: &usize| {
            wanted.is_empty() || self.groups.get(pupil).is_some_and(|it| wanted.contains(&fold(it)))
        };
        (0..names.len()).filter(is_in).collect()
    }

    /// The pupil who has each puzzle of some sections. Puzzles rise in score, so they are dealt there
    /// and back among those who share sections, and no one has all the hardest.
    pub fn owners(&self, sections: &[SectionOutline]) -> Vec<usize> {
        let (mut owners, mut dealt) = (Vec::new(), HashMap::new());
        for section in sections {
            let pupils = self.pupils_of(&section.design);
            let there_and_back = pupils.iter().chain(pupils.iter().rev()).cycle();
            let (count, dealt) = (
                section.runs.iter().map(|run| run.count).sum(),
                dealt.entry(pupils.clone()).or_insert(0),
            );
            owners
                .extend(there_and_back.skip(std::mem::replace(dealt, *dealt + count)).take(count));
        }
        owners
    }
}
