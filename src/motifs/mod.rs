//! Pictures in black and white that a puzzle is cut from: the built-in ones, and the user's own.

mod ink;

use std::fmt;

use std::sync::{Arc, LazyLock, OnceLock};

use self::ink::Ink;
use crate::canvas::{Image, Path, Point, encloses, point};
use crate::error::{Fault, quote};
use crate::names::{either, fold, nearest};
use crate::sorting::Sortable;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Motif {
    name: Arc<str>,
    source: Source,
    /// Whether it was asked for by itself, and so cannot be passed over for another.
    pub is_named: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Source {
    /// By its place in the collection.
    BuiltIn(usize),
    Own(Arc<Ink>),
}

struct Icon {
    set: &'static str,
    name: &'static str,
    least_side: usize,
    is_a_shape: bool,
    outline: &'static str,
    ink: OnceLock<Ink>,
}

static ICONS: LazyLock<Vec<Icon>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let [set, name, side, shape, outline] = Vec::from_iter(line.splitn(5, ' '))[..] else {
            return None;
        };
        let (least_side, is_a_shape) = (side.parse().ok()?, shape == "+");
        Some(Icon { set, name, least_side, is_a_shape, outline, ink: OnceLock::new() })
    };
    include_str!("phosphor.txt").lines().filter_map(read).collect()
});

/// Those that a small child knows at a glance and tells apart, which come first as symbols. They are model-labelled.
const PLAINEST: &str = "cat fish rabbit bird pig butterfly dog horse ladybird \
    cherries carrot ice-cream pizza cake egg burger cup orange \
    sun tree flower moon cloud leaf cactus star snowflake \
    key chair lamp clock bed book door bath telephone \
    t-shirt sock crown umbrella boot glasses dress woolly-hat trousers \
    football dice trophy robot jigsaw-piece paper-plane racket medal sword \
    hammer scissors pencil ladder magnet spanner paintbrush magnifier cog \
    smile hand eye baby tooth alien footprints person thumbs-up \
    house lighthouse church factory windmill barn crane temple wall \
    arrow tick cross flag triangle speech-bubble shield cube map-pin \
    balloon present heart tent palm-tree ghost bell camera beach-ball \
    car rocket sailing-boat train aeroplane tractor bus anchor motorbike \
    note guitar palette piano headphones microphone megaphone cassette video-camera";

/// How much of each square of a grid is black, out of 255.
pub struct Cut {
    pub columns: usize,
    pub shades: Vec<u8>,
}

impl Cut {
    /// How far its squares are from being black or white, on average.
    fn blur(&self) -> usize {
        let greys = self.shades.iter().map(|&shade| usize::from(shade.min(255 - shade)));
        100 * greys.sum::<usize>() / self.shades.len()
    }
}

impl Motif {
    pub fn built_in() -> &'static [Motif] {
        static ALL: LazyLock<Vec<Motif>> = LazyLock::new(|| {
            let motif = |(at, icon): (usize, &Icon)| Motif {
                name: icon.name.into(),
                source: Source::BuiltIn(at),
                is_named: false,
            };
            ICONS.iter().enumerate().map(motif).collect()
        });
        &ALL
    }

    pub fn sets() -> impl Iterator<Item = &'static str> {
        ICONS.chunk_by(|a, b| a.set == b.set).map(|it| it[0].set)
    }

    /// The built-in picture, or all those of the set, that has this name.
    pub fn named(typed: &str) -> Result<Vec<Motif>, Fault> {
        let (all, folded) = (Motif::built_in().iter(), fold(typed));
        if let Some(one) = all.clone().find(|it| fold(it.name()) == folded) {
            return Ok(vec![Motif { is_named: true, ..one.clone() }]);
        } else if Motif::sets().any(|set| set == folded) {
            return Ok(all
                .filter(|it| it.icon().is_some_and(|icon| icon.set == folded))
                .cloned()
                .collect());
        }
        let hint = match nearest(typed, all.map(Motif::name).chain(Motif::sets())) {
            Some(name) => format!("did you mean `{name}`?"),
            None => {
                format!("name a PNG or JPEG file, or one of the sets {}", either(Motif::sets()))
            }
        };
        Err(Fault::new(format!("there is no built-in picture called {}", quote(typed)), hint))
    }

    /// All those of some names, each once.
    pub fn distinct(named: Vec<Vec<Motif>>) -> Vec<Motif> {
        let mut met = std::collections::HashSet::new();
        named.into_iter().flatten().filter(|motif| met.insert(motif.clone())).collect()
    }

    /// It takes its name from its file.
    pub fn of(image: &Image) -> Result<Motif, Fault> {
        let ink = Ink::of_image(image).ok_or_else(|| {
            let cause =
                format!("`{}` has no shape that stands out from its background", image.name());
            Fault::new(cause, "use a bold, dark picture on a plain or clear background")
        })?;
        let stem =
            std::path::Path::new(image.name()).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Motif { name: stem.into(), source: Source::Own(ink.into()), is_named: true })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn icon(&self) -> Option<&'static Icon> {
        if let Source::BuiltIn(at) = self.source { ICONS.get(at) } else { None }
    }

    /// The shortest side of a grid in which it can be recognised. The user is the judge of their own.
    pub fn least_side(&self) -> usize {
        self.icon().map_or(0, |icon| icon.least_side)
    }

    /// Whether its outline alone can be recognised, or it was asked for anyway.
    pub fn is_a_shape(&self) -> bool {
        self.is_named || self.icon().is_some_and(|icon| icon.is_a_shape)
    }

    pub fn is_built_in(&self) -> bool {
        self.icon().is_some()
    }

    /// Those of a set, the plainest first.
    pub fn of_set(set: &str) -> Vec<&'static Motif> {
        let mut all = Vec::from_iter(
            Motif::built_in().iter().filter(|it| it.icon().is_some_and(|icon| icon.set == set)),
        );
        all.order_by_key(|it| {
            PLAINEST.split(' ').position(|name| name == it.name()).unwrap_or(usize::MAX)
        });
        all
    }

    /// That of a built-in one, about the origin in a square of side 1. Its holes wind the other way.
    pub fn outline(&self) -> Path {
        let corner = |[x, y]: [i32; 2]| point(x as f32 - 128.0, y as f32 - 128.0) * (1.0 / 232.0);
        let polygons = self.icon().into_iter().flat_map(|icon| ink::polygons(icon.outline));
        let polygons =
            Vec::from_iter(polygons.map(|it| Vec::from_iter(it.into_iter().map(corner))));
        let wound = |(at, own): (usize, &Vec<Point>)| {
            let round = polygons.iter().enumerate().filter(|&(other, it)| {
                other != at && encloses(&Path::polygon(it.clone()).0, own[0])
            });
            let sides = own.iter().zip(own.iter().cycle().skip(1));
            let is_clockwise = sides.map(|(a, b)| a.x * b.y - b.x * a.y).sum::<f32>() > 0.0;
            match is_clockwise == round.count().is_multiple_of(2) {
                true => Path::polygon(own.iter().copied()),
                false => Path::polygon(own.iter().rev().copied()),
            }
        };
        polygons.iter().enumerate().map(wound).collect()
    }

    /// Notes and signs read one way only.
    pub fn can_be_mirrored(&self) -> bool {
        !self.is_named && self.icon().is_some_and(|icon| !["arts", "signs"].contains(&icon.set))
    }

    fn ink(&self) -> &Ink {
        match &self.source {
            Source::BuiltIn(at) => {
                ICONS[*at].ink.get_or_init(|| Ink::of_outline(ICONS[*at].outline))
            }
            Source::Own(ink) => ink,
        }
    }

    /// The ways to lay it on a grid in its own proportions that come out sharpest, the best first.
    pub fn cuts(&self, columns: usize, rows: usize) -> Vec<Cut> {
        let (ink, mut sizes) = (self.ink(), Vec::new());
        let [_, _, width, height] = ink.bounds;
        for spare in 0..=(columns.min(rows) / 9).min(2) {
            let (across, down) = (columns - spare, rows - spare);
            for rounding in [usize::div_euclid, usize::div_ceil] {
                let (wide, high) =
                    (rounding(down * width, height), rounding(across * height, width));
                sizes.push((wide.clamp(1, across), high.clamp(1, down)));
            }
        }
        sizes.dedup();
        let mut cuts = Vec::from_iter(sizes.into_iter().map(|it| ink.cut(ink.bounds, it)));
        // Pixel art that was drawn for this very grid keeps its margins, and so every pixel.
        let [_, _, width, height] = ink.frame();
        let whole =
            (width * rows == height * columns).then(|| ink.cut(ink.frame(), (columns, rows)));
        cuts.splice(0..0, whole.filter(|it| self.icon().is_none() && it.blur() < 500));
        cuts.order_by_cached_key(Cut::blur);
        let least = cuts[0].blur();
        cuts.retain(|cut| 100 * cut.blur() <= 115 * least);
        cuts
    }
}

impl fmt::Debug for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(cut: &Cut) -> Vec<String> {
        let row = |row: &[u8]| row.iter().map(|&it| if it > 127 { 'X' } else { '.' }).collect();
        cut.shades.chunks(cut.columns).map(row).collect()
    }

    fn png(side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
        let (image, mut bytes) =
            (image::RgbaImage::from_fn(side, side, |x, y| pixel(x, y).into()), Vec::new());
        image.write_to(&mut std::io::Cursor::new(&mut bytes), image::ImageFormat::Png).unwrap();
        Image::new("art/step.png", bytes).unwrap()
    }

    #[test]
    fn every_line_of_the_collection_is_a_picture_that_its_name_finds() {
        let lines = include_str!("phosphor.txt").lines().filter(|line| !line.starts_with('#'));
        assert_eq!(lines.count(), Motif::built_in().len());
        for motif in Motif::built_in() {
            let found = Motif::named(&motif.name().to_uppercase()).unwrap();
            assert!(found.len() == 1 && found[0].source == motif.source, "{motif:?}");
        }
        let cross = &Motif::named("cross").unwrap()[0];
        assert_eq!(drawn(&cross.cuts(3, 3)[0]), [".X.", "XXX", ".X."]);
        assert!(Motif::named("Animals").unwrap().len() > 10);
        assert_eq!(Motif::named("rabit").unwrap_err().hint(), Some("did you mean `rabbit`?"));
    }

    #[test]
    fn pixel_art_keeps_every_pixel_at_any_scale_and_on_any_background() {
        let art = [".....", ".X...", ".XX..", ".XXX.", "....."];
        let (black, white, clear) = ([0, 0, 0, 255], [255; 4], [0; 4]);
        let inks = [(black, white), (white, black), ([255, 220, 0, 255], clear), (white, clear)];
        for (scale, (ink, ground)) in [1, 7, 100, 20].into_iter().zip(inks) {
            let is_black =
                |x: u32, y: u32| art[(y / scale) as usize].as_bytes()[(x / scale) as usize] == b'X';
            let image = png(5 * scale, |x, y| if is_black(x, y) { ink } else { ground });
            let motif = Motif::of(&image).unwrap();
            assert_eq!(
                (motif.name(), drawn(&motif.cuts(5, 5)[0])),
                ("step", art.map(String::from).into())
            );
        }
        assert!(Motif::of(&png(9, |_, _| white)).unwrap_err().cause().contains("no shape"));
    }
}
