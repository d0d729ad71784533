//! Which squares see each other, in the flat tables that the inner loops read.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::bands::Bands;
use super::position::{CHUNK, News, news_of};
use crate::genres::digits::grid::{Board, Digits, HouseKind, Squares};
use crate::puzzle::Square;

/// A house, by its place in the board's list.
pub type HouseId = usize;

/// Places in a house: bit `i` stands for its `i`th square.
pub type Places = Digits;

/// Two houses that share two squares or more.
pub struct Crossing {
    pub from: HouseId,
    pub into: HouseId,
    /// The places of each house that the other lacks.
    pub rest_of_from: Places,
    pub rest_of_into: Places,
}

/// A list of any length for each square or house. All have the room of the longest, so that
/// finding one is a multiplication.
struct Lists<T> {
    items: Vec<T>,
    lengths: Vec<u8>,
    stride: usize,
}

impl<T: Copy + Default> Lists<T> {
    fn empty(count: usize, longest: usize) -> Lists<T> {
        let stride = longest.max(1);
        Lists { items: vec![T::default(); count * stride], lengths: vec![0; count], stride }
    }

    fn push(&mut self, at: usize, item: T) {
        self.items[at * self.stride + usize::from(self.lengths[at])] = item;
        self.lengths[at] += 1;
    }

    #[inline]
    fn get(&self, at: usize) -> &[T] {
        &self.items[at * self.stride..][..usize::from(self.lengths[at])]
    }
}

pub struct Topology {
    pub board: Arc<Board>,
    /// The number of digits, and of squares in a row.
    pub size: usize,
    pub square_count: usize,
    pub digits: Digits,
    /// The houses that are boxes or regions.
    pub boxes: Range<HouseId>,
    /// Whether those are boxes.
    pub has_boxes: bool,
    /// The houses with fewer squares than the board has digits.
    pub short_houses: Vec<HouseId>,
    /// From boxes and other areas into other houses.
    pub pointings: Vec<Crossing>,
    /// From lines into other houses.
    pub claimings: Vec<Crossing>,
    house_squares: Lists<Square>,
    house_sets: Vec<Squares>,
    house_news: Vec<News>,
    homes: Lists<u8>,
    peer_sets: Vec<Squares>,
    peers: Lists<Square>,
    masks: Vec<Masks>,
    bands: OnceLock<Vec<Bands>>,
}

/// The most squares and houses of a small board: a 9×9 with some extra houses, in whole vectors.
pub const SMALL: usize = 88;
pub const SMALL_HOUSES: usize = 40;

/// What a digit in one square of a small board bears on, as masks that have every digit or none.
#[derive(Clone)]
#[repr(align(16))]
pub struct Masks {
    pub peers: [Digits; SMALL],
    pub homes: [Digits; SMALL_HOUSES],
}

/// The boards whose tables a thread keeps. Making one puzzle goes back and forth among a few.
const REMEMBERED: usize = 12;

impl Topology {
    /// The tables of a board. They are kept by the board itself, so no two boards can share them.
    pub fn of(board: &Arc<Board>) -> Arc<Topology> {
        thread_local!(static RECENT: RefCell<Vec<Arc<Topology>>> = RefCell::default());
        RECENT.with_borrow_mut(|recent| {
            let topology = match recent.iter().position(|known| Arc::ptr_eq(&known.board, board)) {
                Some(at) => recent.remove(at),
                None => Arc::new(Topology::new(board.clone())),
            };
            recent.truncate(REMEMBERED - 1);
            recent.insert(0, topology.clone());
            topology
        })
    }

    fn new(board: Arc<Board>) -> Topology {
        let (houses, size) = (board.houses(), usize::from(board.size()));
        let house_sets: Vec<Squares> =
            houses.iter().map(|house| house.squares[..].into()).collect();
        let mut peer_sets: Vec<Squares> = board
            .squares()
            .map(|square| board.extra_peers(square).map(|(peer, _)| peer).collect())
            .collect();
        let mut home_counts = vec![0; board.square_count()];
        houses
            .iter()
            .flat_map(|house| &house.squares)
            .for_each(|square| home_counts[square.index()] += 1);
        let mut homes =
            Lists::empty(board.square_count(), home_counts.into_iter().max().unwrap_or(0));
        let mut house_squares = Lists::empty(houses.len(), size);
        for (id, house) in houses.iter().enumerate() {
            for &square in &house.squares {
                house_squares.push(id, square);
                homes.push(square.index(), id as u8);
                peer_sets[square.index()] = peer_sets[square.index()] | house_sets[id];
            }
        }
        for run in board.runs() {
            for square in run {
                peer_sets[square.index()] = peer_sets[square.index()] | run[..].into();
            }
        }
        let mut peers = Lists::empty(
            board.square_count(),
            peer_sets.iter().map(Squares::len).max().unwrap_or(0),
        );
        for (square, set) in board.squares().zip(&mut peer_sets) {
            set.remove(square);
            set.iter().for_each(|peer| peers.push(square.index(), peer));
        }
        let is_small = board.square_count() <= SMALL && houses.len() <= SMALL_HOUSES;
        let none = Masks { peers: [Digits::NONE; _], homes: [Digits::NONE; _] };
        let mut masks = vec![none; if is_small { board.square_count() } else { 0 }];
        for (at, own) in masks.iter_mut().enumerate() {
            peers.get(at).iter().for_each(|peer| own.peers[peer.index()] = Digits::ANY);
            homes.get(at).iter().for_each(|&house| own.homes[usize::from(house)] = Digits::ANY);
        }
        let (pointings, claimings) = crossings(&board, &homes).into_iter().partition(|crossing| {
            matches!(
                houses[crossing.from].kind,
                HouseKind::Box | HouseKind::Region | HouseKind::Area(_)
            )
        });
        let lines = 2 * size * board.frames().len();
        let has_boxes = board.rooms().any(|room| room.kind == HouseKind::Box);
        Topology {
            boxes: lines..lines + board.rooms().count(),
            has_boxes,
            short_houses: (0..houses.len()).filter(|&id| houses[id].squares.len() < size).collect(),
            size,
            square_count: board.square_count(),
            digits: Digits::up_to(board.size()),
            house_squares,
            peers,
            masks,
            bands: OnceLock::new(),
            pointings,
            claimings,
            house_sets,
            house_news: houses.iter().map(|house| news_of(&house.squares)).collect(),
            homes,
            peer_sets,
            board,
        }
    }

    /// The squares of every house, with its id.
    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = (HouseId, &[Square])> {
        (0..self.house_count()).map(|house| (house, self.house(house)))
    }

    pub fn house_count(&self) -> usize {
        self.house_sets.len()
    }

    /// The first house of each chunk of them, and the places in that chunk that are houses.
    #[inline]
    pub fn house_chunks(&self) -> impl Iterator<Item = (HouseId, Digits)> + use<> {
        let count = self.house_count();
        let real = move |first: usize| Digits::up_to(CHUNK.min(count - first) as u8);
        (0..count.div_ceil(CHUNK)).map(move |chunk| (chunk * CHUNK, real(chunk * CHUNK)))
    }

    #[inline]
    pub fn house(&self, house: HouseId) -> &[Square] {
        self.house_squares.get(house)
    }

    /// The digits that a house holds, which as a set of bits are also its places.
    #[inline]
    pub fn house_digits(&self, house: HouseId) -> Digits {
        Digits::up_to(self.house(house).len() as u8)
    }

    pub fn house_sets(&self) -> &[Squares] {
        &self.house_sets
    }

    #[inline]
    pub fn house_set(&self, house: HouseId) -> Squares {
        self.house_sets[house]
    }

    /// The squares of all these houses.
    pub fn union(&self, houses: &[HouseId]) -> Squares {
        houses.iter().fold(Squares::NONE, |all, &house| all | self.house_set(house))
    }

    /// The box or region that has all these squares, if one has.
    pub fn room_holding(&self, squares: &[Square]) -> Option<HouseId> {
        self.boxes.clone().find(|&room| squares.iter().all(|&at| self.house_set(room).has(at)))
    }

    /// A house's squares, as they show in the news.
    #[inline]
    pub fn watched(&self, house: HouseId) -> News {
        self.house_news[house]
    }

    /// The squares at some places of a house.
    #[inline]
    pub fn at(&self, house: HouseId, places: Places) -> impl Iterator<Item = Square> + Clone + '_ {
        let squares = self.house(house);
        places.indexes().map(|place| squares[place])
    }

    /// The houses that a square lies in.
    #[inline]
    pub fn homes(&self, square: Square) -> impl Iterator<Item = HouseId> + '_ {
        self.homes.get(square.index()).iter().map(|&house| usize::from(house))
    }

    /// Without a copy of the house's set.
    #[inline]
    pub fn lies_in(&self, square: Square, house: HouseId) -> bool {
        self.house_sets[house].has(square)
    }

    /// The squares that must differ from this one.
    #[inline]
    pub fn peers(&self, square: Square) -> &[Square] {
        self.peers.get(square.index())
    }

    pub fn is_small(&self) -> bool {
        !self.masks.is_empty()
    }

    /// Only a small board has these.
    #[inline]
    pub fn masks(&self, square: Square) -> Option<&Masks> {
        self.masks.get(square.index())
    }

    #[inline]
    pub fn peer_set(&self, square: Square) -> Squares {
        self.peer_sets[square.index()]
    }

    #[inline]
    pub fn sees(&self, a: Square, b: Square) -> bool {
        self.peer_sets[a.index()].has(b)
    }

    #[inline(never)]
    pub fn sees_any(&self, square: Square, others: &Squares) -> bool {
        !(self.peer_set(square) & *others).is_empty()
    }

    /// The squares that see all of these; none if there are none of these.
    #[inline]
    pub fn seeing_all(&self, squares: impl IntoIterator<Item = Square>) -> Squares {
        let mut squares = squares.into_iter();
        let Some(first) = squares.next() else { return Squares::NONE };
        let mut seeing = self.peer_set(first);
        for square in squares {
            seeing = seeing & self.peer_set(square);
        }
        seeing
    }

    pub fn bands(&self) -> &[Bands] {
        self.bands.get_or_init(|| Bands::all(self))
    }
}

fn crossings(board: &Board, homes: &Lists<u8>) -> Vec<Crossing> {
    let count = board.houses().len();
    let mut shared = vec![Places::NONE; count * count];
    for (id, house) in board.houses().iter().enumerate() {
        for (place, square) in house.squares.iter().enumerate() {
            for &other in homes.get(square.index()) {
                shared[id * count + usize::from(other)].0 |= 1 << place;
            }
        }
    }
    let all = |house: HouseId| Places::up_to(board.houses()[house].squares.len() as u8);
    let pairs = (0..count).flat_map(|from| (0..count).map(move |into| (from, into)));
    pairs
        .filter(|&(from, into)| from != into && shared[from * count + into].is_open())
        .map(|(from, into)| Crossing {
            from,
            into,
            rest_of_from: all(from) - shared[from * count + into],
            rest_of_into: all(into) - shared[into * count + from],
        })
        .collect()
}
