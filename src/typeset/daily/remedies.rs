//! What to change when a sheet has no room. Each remedy is tried on the whole week first.

use super::{DailyLayout, Outlook};
use crate::canvas::MM;
use crate::design::{AnswerPlace, Design, KeyFault, PageLayout, measure};
use crate::error::Remedy;
use crate::limits;

#[derive(Clone, Copy)]
enum Change {
    AnswersApart,
    NoCodes,
    NoPanels,
    Upright,
    /// The least type of large print.
    Print(u8),
    Paper(&'static str),
    /// Of a panel, in millimetres.
    Width(usize),
    OwnHeight,
}

impl Change {
    /// For each key that could make room, its values from the nearest on.
    fn all(design: &Design) -> Vec<Vec<Change>> {
        let (page, panel) = (&design.page, design.panel.as_ref());
        let only_if = |is_so: bool, change| Vec::from_iter(is_so.then_some(change));
        let sizes = (*limits::LARGE_PRINT.start()..page.large_print.unwrap_or(0))
            .rev()
            .filter(|it| it % 2 == 0);
        let widths = panel.into_iter().flat_map(|panel| {
            let first = (panel.width / MM / 5.0) as usize * 5 + 5;
            std::iter::successors(Some(first), |width| Some(width + width / 50 * 5 + 5))
                .take_while(|&it| it <= 420)
        });
        vec![
            only_if(panel.is_some_and(|it| it.height.is_some()), Change::OwnHeight),
            only_if(design.answers.place == AnswerPlace::Appendix, Change::AnswersApart),
            only_if(page.play.is_some(), Change::NoCodes),
            only_if(page.is_magazine(), Change::NoPanels),
            only_if(page.landscape, Change::Upright),
            sizes.map(Change::Print).collect(),
            measure::LARGER_PAPERS
                .into_iter()
                .filter(|_| panel.is_none())
                .map(Change::Paper)
                .chain(widths.map(Change::Width))
                .collect(),
        ]
    }

    fn make(self, Design { page, answers, panel, .. }: &mut Design) {
        match self {
            Change::AnswersApart => answers.place = AnswerPlace::Separate,
            Change::NoCodes => page.play = None,
            Change::NoPanels => page.layout = PageLayout::Grid,
            Change::Upright => page.landscape = false,
            Change::Print(size) => page.large_print = Some(size),
            Change::Paper(name) => page.paper = measure::paper(name).unwrap_or(page.paper),
            Change::Width(width) => panel.iter_mut().for_each(|it| it.width = width as f32 * MM),
            Change::OwnHeight => panel.iter_mut().for_each(|it| it.height = None),
        }
    }

    /// Its table, its key, and its new value as a plain word.
    fn setting(self) -> (&'static str, &'static str, Option<String>) {
        match self {
            Change::AnswersApart => ("answers", "place", Some("separate".into())),
            Change::NoCodes => ("page", "play", Some("false".into())),
            Change::NoPanels => ("page", "layout", Some("grid".into())),
            Change::Upright => ("page", "landscape", Some("false".into())),
            Change::Print(size) => ("page", "large_print", Some(size.to_string())),
            Change::Paper(name) => ("page", "paper", Some(name.into())),
            Change::Width(width) => ("panel", "width", Some(format!("{width}mm"))),
            Change::OwnHeight => ("panel", "height", None),
        }
    }

    fn words(self) -> String {
        match self.setting() {
            (table, key, None) => format!("no `{key}` under [{table}]"),
            (table, key, Some(word)) if word == "false" || word.parse::<u8>().is_ok() => {
                format!("`{key} = {word}` under [{table}]")
            }
            (table, key, Some(word)) => format!("`{key} = \"{word}\"` under [{table}]"),
        }
    }
}

impl DailyLayout {
    /// A flaw for want of room gets the changes that mend it.
    pub fn or_remedies(design: &Design, outlook: &Outlook) -> Result<DailyLayout, Vec<KeyFault>> {
        let mut flaws = match DailyLayout::new(design, outlook) {
            Err(flaws) if flaws[0].room.is_some() => flaws,
            other => return other,
        };
        let fits = |changes: &Vec<Change>| {
            let mut design = design.clone();
            changes.iter().for_each(|change| change.make(&mut design));
            DailyLayout::new(&design, outlook).is_ok()
        };
        let keys = Change::all(design);
        let mut ways = Vec::from_iter(
            keys.iter().filter_map(|values| values.iter().map(|&it| vec![it]).find(fits)),
        );
        if let ([], [others @ .., sizes]) = (&ways[..], &keys[..]) {
            // All the others at once, on the same paper or a larger; and then only those that are needed.
            let all = Vec::from_iter(others.iter().filter_map(|values| values.last().copied()));
            let sized = sizes.iter().map(|&size| [vec![size], all.clone()].concat());
            ways.extend([all.clone()].into_iter().chain(sized).find(fits).map(|mut way| {
                for at in (0..way.len()).rev() {
                    way = Some([&way[..at], &way[at + 1..]].concat()).filter(fits).unwrap_or(way);
                }
                way
            }));
        }
        if !ways.is_empty() {
            let words =
                |way: &Vec<Change>| Vec::from_iter(way.iter().map(|it| it.words())).join(" with ");
            flaws[0].hint =
                format!("{} would fit", Vec::from_iter(ways.iter().map(words)).join(" or "));
            let remedy = |way: &Vec<Change>| {
                let settings = way.iter().map(|change| change.setting());
                settings.fold(Remedy::default(), |all, (table, key, to)| {
                    all.with(&format!("{table}.{key}"), to)
                })
            };
            flaws[0].remedies = ways.iter().map(remedy).collect();
        }
        Err(flaws)
    }
}
