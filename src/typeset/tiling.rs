//! Fitting captioned figures on a page in rows and columns.

use crate::canvas::{Size, Style, greatest, least, size};
use crate::limits;
use crate::puzzle::Shape;

/// The room that the text above and below a figure takes, and how that text is then set.
#[derive(Clone, Copy, Debug)]
pub struct Trim<Form> {
    pub above: f32,
    pub below: f32,
    pub form: Form,
}

/// A figure with its text, at the size that fits.
#[derive(Clone, Copy, Debug)]
pub struct Tile<Form> {
    pub shape: Shape,
    pub square: f32,
    pub figure: Size,
    /// The width of its text, which is more than the figure's only if the text needs that, and of
    /// what stands aside.
    pub width: f32,
    /// The room for a QR code to the right of all the rest.
    pub aside: f32,
    pub trim: Trim<Form>,
}

impl<Form> Tile<Form> {
    /// The largest that fits in some room. `trim` sets the text to a width, if it can.
    pub fn fit(
        style: &Style,
        shape: Shape,
        room: Size,
        trim: impl Fn(f32) -> Option<Trim<Form>>,
    ) -> Option<Tile<Form>> {
        let at = |width: f32| {
            let trim = trim(width)?;
            let left = size(width, room.height - trim.above - trim.below);
            let square = shape.square_in(style, left).min(shape.greatest_square(style));
            (square > 0.0).then(|| Tile {
                shape,
                square,
                figure: shape.size(style, square),
                width,
                aside: 0.0,
                trim,
            })
        };
        // Narrowing the text to its figure may add a line, which shrinks the figure in turn.
        let mut tile = at(room.width)?;
        for _ in 0..3 {
            let least = shape.least_square(style).min(tile.square) - 0.01;
            let narrower =
                (tile.figure.width < tile.width - 0.1).then(|| at(tile.figure.width + 0.05));
            match narrower.flatten().filter(|narrower| narrower.square >= least) {
                Some(narrower) => tile = narrower,
                None => break,
            }
        }
        Some(tile)
    }

    pub fn height(&self) -> f32 {
        self.trim.above + self.figure.height + self.trim.below
    }
}

/// An area cut into equal places, with a tile for each kind of figure that may stand in them.
#[derive(Clone, Debug)]
pub struct Tiling<Form> {
    /// How many figures go on a page. The last row may be short.
    pub count: usize,
    pub columns: usize,
    pub rows: usize,
    pub gap: Size,
    pub tiles: Vec<Tile<Form>>,
}

impl<Form> Tiling<Form> {
    /// The rows and columns that make so many figures largest, however small that is.
    pub fn best(
        style: &Style,
        count: usize,
        area: Size,
        gap: Size,
        fit: impl Fn(Size) -> Option<Vec<Tile<Form>>>,
    ) -> Option<Tiling<Form>> {
        let candidate = |columns: usize| {
            let rows = count.div_ceil(columns);
            let share = |length: f32, gap: f32, parts: usize| (length + gap) / parts as f32 - gap;
            let room =
                size(share(area.width, gap.width, columns), share(area.height, gap.height, rows));
            let has_no_spare_column = count.div_ceil(rows) == columns;
            let tiles = (has_no_spare_column && room.width > 0.0).then(|| fit(room))??;
            let tiling = Tiling { count, columns, rows, gap, tiles };
            // A short last row is worth a little size to avoid.
            let looks = if tiling.is_full() || !tiling.is_legal(style) { 1.0 } else { 0.97 };
            Some((
                (tiling.is_legal(style), looks * tiling.ease(style, Shape::least_square)),
                tiling,
            ))
        };
        let candidates =
            (1..=count).take_while(|_| count <= limits::PER_PAGE).filter_map(candidate);
        candidates.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }

    pub fn is_full(&self) -> bool {
        self.columns * self.rows == self.count
    }

    /// How many times some size of square the tightest tile's is.
    fn ease(&self, style: &Style, wanted: fn(Shape, &Style) -> f32) -> f32 {
        least(self.tiles.iter().map(|tile| tile.square / wanted(tile.shape, style)))
    }

    pub fn is_legal(&self, style: &Style) -> bool {
        self.ease(style, Shape::least_square) >= 1.0
    }

    pub fn is_comfortable(&self, style: &Style) -> bool {
        self.is_full() && self.is_roomy(style)
    }

    /// Whether its squares are comfortable, though its last row may be short.
    pub fn is_roomy(&self, style: &Style) -> bool {
        self.ease(style, Shape::comfortable_square) >= 1.0
    }

    /// Which tile has the least to spare.
    pub fn tightest(&self, style: &Style) -> usize {
        let ease = |&i: &usize| self.tiles[i].square / self.tiles[i].shape.least_square(style);
        (0..self.tiles.len()).min_by(|a, b| ease(a).total_cmp(&ease(b))).unwrap_or(0)
    }

    /// The size of a place that holds any of the tiles.
    pub fn place(&self) -> Size {
        size(
            greatest(self.tiles.iter().map(|tile| tile.width)),
            greatest(self.tiles.iter().map(Tile::height)),
        )
    }

    /// Where a tile starts across a width, as one of so many in its row.
    pub fn left(&self, tile: &Tile<Form>, column: usize, in_row: usize, width: f32) -> f32 {
        let place = self.place().width;
        let (start, step) = spread(self.columns, place, self.gap.width, width);
        let empty = (self.columns - in_row) as f32 / 2.0;
        start + (column as f32 + empty) * step + (place - tile.width) / 2.0
    }
}

/// Where the first of some equal things starts along a length, and the step to the next, so that
/// the spaces between and round them are even, but those between no less than a gap.
pub fn spread(count: usize, thing: f32, gap: f32, length: f32) -> (f32, f32) {
    let spare = length - count as f32 * thing;
    let between = (spare / (count + 1) as f32).max(gap);
    ((spare - between * (count - 1) as f32) / 2.0, thing + between)
}
