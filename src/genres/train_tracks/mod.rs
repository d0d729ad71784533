//! Train tracks: lay one track between the two ends, never crossing itself. Clues count each line's
//! squares of track.

mod figure;
mod generate;
mod techniques;

use self::techniques::LADDER;
use super::logic::*;
use crate::error::Fault;
use crate::puzzle::Level::{Beginner, Easy, Expert};
use crate::puzzle::{
    Fields, Fineness, Grid, Margins, Marking, Node, Phrase, Segment, Shape, Sign, Symbols, say,
};

pub static LOGIC: Logic = Logic {
    name: "train-tracks",
    aliases: &["tracks"],
    usual_size: 8,
    levels: |size| match size {
        6..=8 => Beginner.up_to(Expert),
        9..=12 => Easy.up_to(Expert),
        _ => &[],
    },
    longest: 30,
    keys: &["rows", "columns"],
    marking: Some(Marking { square: Some(Sign::Track), line: Some(Sign::Rail) }),
    ladder: LADDER,
    example: (
        r#"{"givens": ["....", "┘...", "....", "...│"], "rows": [3, 3, 1, 1], "columns": [2, 1, 2, 3]}"#,
        &[0, 1, 2, 3],
    ),
    extras: Logic::PLAIN,
    blank: |grid, _| boxed(Tracks::new(grid, vec![0; grid.area()], Totals::of(grid, []))),
    make: |options, random| generate::make(options, random).map(Draft::from),
    read: |record, grid| Tracks::read(record, grid).map(boxed),
};

const LINE: Law = Law::new(LADDER, ["full-line", "no-spare", ""], ["line-over", "line-under"]);
const PIECE: Law = Law::new(LADDER, ["", "two-ways", "no-way-through"], ["fork", "buffers"]);
const EMPTY: Law = Law::new(LADDER, ["", "", ""], ["no-track", ""]);

/// A bit for each side that a piece joins, from the top clockwise.
const PIECES: [(u8, char); 6] =
    [(0b0101, '│'), (0b1010, '─'), (0b0011, '└'), (0b0110, '┌'), (0b1100, '┐'), (0b1001, '┘')];

#[derive(Debug)]
struct Tracks {
    grid: Rectangle,
    /// Each square's given piece, or 0.
    pieces: Vec<u8>,
    totals: Totals,
    /// Its points are the squares.
    mesh: Mesh,
}

impl Tracks {
    fn new(grid: Rectangle, pieces: Vec<u8>, totals: Totals) -> Tracks {
        let mut tracks = Tracks { grid, pieces, totals, mesh: Mesh::new(grid, grid.area()) };
        let exits = (0..grid.area()).flat_map(|it| tracks.exits(it).map(move |_| it));
        tracks.mesh.exits =
            Vec::from_iter(exits).try_into().ok().filter(|[one, other]: &[usize; 2]| one != other);
        tracks
    }

    fn read(record: Node, grid: Rectangle) -> Result<Tracks, Fault> {
        let piece = |sign: char| PIECES.iter().find(|it| it.1 == sign).map(|it| it.0);
        let pieces = grid.read(record, "one of ─ │ ┌ ┐ └ ┘, or . if it is empty", piece)?;
        let tracks = Tracks::new(
            grid,
            pieces.iter().map(|it| it.unwrap_or(0)).collect(),
            Totals::read(record, grid)?,
        );
        let sides = |square: usize| {
            (0..4).filter_map(move |side| Some((square, side, grid.step(square, SIDES[side])?)))
        };
        let is_astray = |&(square, side, other): &(usize, usize, usize)| {
            let [own, facing] = [tracks.pieces[square], tracks.pieces[other]];
            own >> side & 1 == 1 && facing != 0 && facing >> ((side + 2) % 4) & 1 == 0
        };
        if let Some((square, ..)) = (0..grid.area()).flat_map(sides).find(is_astray) {
            let (row, column) = grid.position(square);
            let cause =
                format!("the piece at r{}c{} runs into the side of another", row + 1, column + 1);
            return Err(Fault::new(cause, "check both against their source"));
        }
        let fault = || {
            Fault::new(
                "this track does not have two ends",
                "just two given pieces must lead off the board",
            )
        };
        if tracks.mesh.exits.is_some() { Ok(tracks) } else { Err(fault()) }
    }

    /// The sides by which a square's given piece leads off the board.
    fn exits(&self, square: usize) -> impl Iterator<Item = usize> {
        bits(self.pieces[square]).filter(move |&side| self.mesh.line(square, side).is_none())
    }

    /// What a square's given piece says, if it has one.
    fn claims(&self, square: usize) -> impl Iterator<Item = Claim> {
        let piece = self.pieces[square];
        let rails = (0..4).filter_map(move |side| {
            Some(Claim::new(self.mesh.line(square, side)?, NO - (piece >> side & 1)))
        });
        std::iter::once(Claim::new(square, YES)).chain(rails).take_while(move |_| piece != 0)
    }

    /// As much of a square's piece as is known.
    fn piece(&self, found: &Grid, square: usize) -> u8 {
        let is_laid =
            |&side: &usize| self.mesh.line(square, side).is_some_and(|it| found.0[it] == YES);
        (0..4).filter(is_laid).fold(self.pieces[square], |piece, side| piece | 1 << side)
    }

    /// Whether a track from end to end that exceeds no line's count meets them all.
    fn is_enough(&self, rails: &[usize]) -> bool {
        self.totals.sum(self.grid).is_none_or(|squares| rails.len() + 1 >= squares)
    }
}

impl LogicBoard for Tracks {
    fn logic(&self) -> &'static Logic {
        &LOGIC
    }

    fn grid(&self) -> Rectangle {
        self.grid
    }

    fn givens(&self) -> Grid {
        let mut givens = Grid::empty(self.mesh.lines.end);
        (0..self.grid.area())
            .flat_map(|it| self.claims(it))
            .for_each(|it| givens.0[it.place()] = it.value());
        givens
    }

    /// Those of the lines, and then two for each square.
    fn counts(&self) -> Counts {
        let mut counts = self.totals.counts(self.grid, self.mesh.lines.end, &LINE);
        for square in 0..self.grid.area() {
            let (place, rails, ways) =
                (Place::Square(square), self.mesh.lines_at(square), 2 - self.exits(square).count());
            counts.add(&PIECE, place, ways..=ways, rails.clone()).when(Claim::new(square, YES));
            counts.add(&EMPTY, place, 0..=0, rails).when(Claim::new(square, NO));
        }
        counts
    }

    fn clash(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        self.mesh.clash(marks, claim, |rails| self.is_enough(rails))
    }

    fn signs(&self, solution: Option<&Grid>) -> Vec<char> {
        let sign = |square: usize| {
            let piece = solution.map_or(self.pieces[square], |it| self.piece(it, square));
            PIECES.iter().find(|it| it.0 == piece).map_or('.', |it| it.1)
        };
        (0..self.grid.area()).map(sign).collect()
    }

    fn write(&self, record: &mut Fields) {
        self.totals.write(self.grid, record);
    }

    fn shape(&self, _: &Symbols) -> Shape {
        let margins = Margins { left: figure::STUB, bottom: figure::STUB, ..Totals::MARGINS };
        Shape::marked(
            self.grid.columns,
            self.grid.rows,
            Fineness { pencil: 0.95, ems: [1.8, 1.2] },
            margins,
        )
    }

    fn draw(&self, pen: &mut Pen) {
        figure::draw(self, pen);
    }

    fn segment(&self, place: usize) -> Option<Segment> {
        Some(
            self.mesh
                .ends(place)
                .map(|it| self.grid.position(it))
                .map(|(row, column)| [2 * row + 1, 2 * column + 1]),
        )
    }

    fn clues(&self, square: usize) -> Vec<Phrase> {
        let end = self.exits(square).map(|_| say!("square.end"));
        end.chain(self.totals.clues(self.grid, square)).collect()
    }
}
