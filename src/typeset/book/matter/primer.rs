//! The rules of one variant in a book, with solved examples.

use super::display::Emblem;
use super::emblems::legible_square;
use crate::canvas::{Align, Block, Paint, Path, Size, Stroke, Type, point, prose, size};
use crate::genres::Kind;
use crate::puzzle::{Example, Figure, Operator, Symbols, View, symbol};
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::distinct;

pub struct Primer<'a> {
    context: &'a BookContext,
    body: Size,
    pub kind: Kind,
    sign: Option<Operator>,
    rules: String,
    examples: Vec<Example>,
}

/// The rules for the sizes that the book has.
fn rules(context: &BookContext, kind: Kind, alike: &[Kind], sign: Option<Operator>) -> String {
    let mut sentences = vec![context.words.rule(kind, sign, "rules")];
    if alike.iter().any(|other| other.digits() != kind.digits()) {
        sentences.push(context.words.get("how-to-play.sizes").into());
    }
    if alike.iter().any(|other| other.symbols != kind.symbols && other.symbols.have_legend()) {
        sentences.push(context.words.get("how-to-play.symbols").into());
    }
    let sizes =
        alike.iter().filter(|other| other.symbols == Symbols::Digits).map(|other| other.digits());
    if let Some(largest) = sizes.max().filter(|&largest| largest > kind.size.max(9)) {
        sentences.push(context.words.fill("how-to-play.letters", &[("last", &symbol(largest))]));
    }
    sentences.join(" ")
}

fn figure<'a>(example: &'a Example, view: View<'a>) -> Figure<'a> {
    Figure::new(&example.puzzle, view).shaded(&example.shaded, Paint::Grey(14))
}

impl<'a> Primer<'a> {
    /// One for each variant, in its usual size if the book has that.
    pub fn all(context: &'a BookContext) -> Vec<Primer<'a>> {
        let (outline, body) = (&context.outline, context.master.body);
        let kinds = outline.kinds_in(&outline.puzzles());
        let sign = outline.only_sign(&outline.puzzles());
        let mut shown = distinct(kinds.iter().map(|kind| kind.rules));
        let primers = shown.clone().into_iter().map(|variant| {
            let alike = Vec::from_iter(kinds.iter().copied().filter(|it| it.rules == variant));
            let kind =
                *alike.iter().find(|it| it.size == variant.default_size()).unwrap_or(&alike[0]);
            // A combination shows the examples of those of its rules that the book has nowhere else.
            let mut examples = kind.examples(sign);
            examples
                .retain(|it| !variant.is_combination() || !shown.contains(&it.puzzle.variant()));
            shown.extend(examples.iter().map(|example| example.puzzle.variant()));
            let rules = rules(context, kind, &alike, sign);
            Primer { context, body, kind, sign, rules, examples }
        });
        primers.collect()
    }

    fn heading(&self, name: &str, width: f32) -> Block {
        let heading = self.context.paragraph(name, self.context.subheading(), width);
        heading.after(2.0 * self.context.style.body).kept()
    }

    /// What is said of an example's size, and of the example.
    fn notes(&self, example: &Example) -> [String; 2] {
        let words = &self.context.words;
        let note = words.rule(Kind::of(&example.puzzle), self.sign, "example");
        [words.size_note(example, self.kind.size).unwrap_or_default(), note]
    }

    /// Its name and its rules, with the first example beside them and any others under that.
    pub fn small(&self) -> Vec<Block> {
        let Primer { context, body, rules, .. } = self;
        let (name, em) = (context.words.name(self.kind), context.style.body);
        let Some((first, others)) = self.examples.split_first() else {
            let rules = prose(&context.fonts, rules, Type::regular(em), body.width, 0.2 * em);
            return [vec![self.heading(&name, body.width)], rules].concat();
        };
        let blocks = |heading: &dyn Fn(&Example) -> String| {
            let others = others.iter().flat_map(|it| self.illustrated(&heading(it), "", it));
            Vec::from_iter(self.illustrated(&name, rules, first).into_iter().chain(others))
        };
        // Examples stay with their rules if a page holds them all, and otherwise each says whose it is.
        let whole = Block::stack(blocks(&|_| String::new()));
        match others.is_empty() || whole.height > body.height {
            true => blocks(&|example| context.words.name(Kind::of(&example.puzzle))),
            false => vec![whole.after(2.0 * em)],
        }
    }

    fn illustrated(&self, name: &str, rules: &str, example: &Example) -> Vec<Block> {
        let Primer { context, body: Size { width, height }, .. } = *self;
        let (fonts, style) = (&context.fonts, &context.style);
        let (text, small, em) = (Type::regular(style.body), Type::regular(style.small), style.body);
        let figure = figure(example, View::Example(&example.solution));
        let drawn = |ems: f32| {
            let square = figure.shape().square_in(style, size(ems * em, f32::MAX));
            Emblem::of(context, figure, square.max(figure.shape().legible_square(style)))
        };
        let texts = self.notes(example);
        let notes = |width, align| {
            Block::stack(texts.iter().map(|it| fonts.paragraph(it, small, width, align)))
        };
        let Emblem { art, size } = drawn(10.5);
        let beside = width - size.width - 1.6 * em;
        if beside >= 16.0 * em {
            let rules = context.paragraph(rules, text, beside).after(0.2 * em);
            let notes = notes(beside, Align::Left).after(0.5 * em);
            let mut block = Block::stack([self.heading(name, beside), rules, notes]);
            block.art.place(art, point(width - size.width, 0.35 * em));
            block.height = block.height.max(size.height + 0.35 * em);
            if block.height <= height {
                return vec![block.after(2.0 * em)];
            }
        }
        let stacked = |ems: f32| {
            let mut blocks = vec![self.heading(name, width)];
            blocks.extend(prose(fonts, rules, text, width, 0.2 * em));
            // Even where the rule must break, its last lines go over with the figure.
            blocks.last_mut().into_iter().for_each(|line| line.keep = true);
            blocks.push(drawn(ems).within(width, Align::Centre).after(0.8 * em).kept());
            blocks.push(notes(width, Align::Centre).after(0.4 * em));
            blocks
        };
        let mut whole = [10.5, 9.0, 7.5].into_iter().map(|ems| Block::stack(stacked(ems)));
        let whole = whole.find(|block| block.height <= height);
        whole.map_or_else(|| stacked(10.5), |block| vec![block.after(2.0 * em)])
    }

    /// Its name and its rules over its one example, unsolved and solved, if both fit side by side.
    pub fn large(&self) -> Option<Block> {
        let (context, [example]) = (self.context, &self.examples[..]) else { return None };
        let (style, em, width) = (&context.style, context.style.body, self.body.width);
        let [unsolved, solved] =
            [View::Puzzle, View::Example(&example.solution)].map(|it| figure(example, it));
        let (side, gap) = ((0.34 * width).min(0.24 * self.body.height), 0.14 * width);
        let square = unsolved.shape().square_in(style, size(side, side));
        let square = square.max(legible_square(context, unsolved));
        let pair = [unsolved, solved].map(|figure| Emblem::of(context, figure, square));
        let pair = Emblem::row(pair.into(), gap, 0.0);
        let mut pair = Some(pair).filter(|it| it.size.width <= width)?.within(width, Align::Centre);
        let at = |x: f32, y: f32| point(width / 2.0 + x * gap, pair.height / 2.0 + y * gap);
        let shaft = Path::line([at(-0.25, 0.0), at(0.25, 0.0)]);
        let head = Path::line([at(0.13, -0.1), at(0.25, 0.0), at(0.13, 0.1)]);
        pair.art.stroke(Path::from_iter([shaft, head]), Stroke::round(Paint::BLACK, 0.12 * em));
        let notes =
            context.centred(&self.notes(example).join(" "), Type::regular(style.small), width);
        let blocks = [
            self.heading(&context.words.name(self.kind), width),
            context.paragraph(&self.rules, Type::regular(em), width).after(0.2 * em),
            pair.after(em),
            notes.after(0.6 * em),
        ];
        Some(Block::stack(blocks).after(1.7 * em))
    }
}
