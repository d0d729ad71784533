//! Which squares see each other, in the flat tables that the inner loops read.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use arrayvec::ArrayVec;

use super::bands::Bands;
use crate::puzzle::{Board, Digits, HouseKind, Layout, Square, Squares};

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

pub struct Topology {
    pub board: Arc<Board>,
    /// The number of digits, and of squares in a house.
    pub size: usize,
    pub square_count: usize,
    pub digits: Digits,
    /// The houses that are boxes or regions.
    pub boxes: Range<HouseId>,
    /// From boxes and regions into other houses.
    pub pointings: Vec<Crossing>,
    /// From lines into other houses.
    pub claimings: Vec<Crossing>,
    house_squares: Vec<Square>,
    house_sets: Vec<Squares>,
    /// A square where two samurai grids overlap lies in five houses.
    homes: Vec<ArrayVec<u8, 5>>,
    peer_sets: Vec<Squares>,
    peers: Vec<Square>,
    peer_starts: Vec<usize>,
    bands: OnceLock<Bands>,
}

impl Topology {
    /// The tables of a board. Those of the standard boards are built once.
    pub fn of(board: &Arc<Board>) -> Arc<Topology> {
        static STANDARD: [[OnceLock<Arc<Topology>>; Board::MAX_SIZE + 1]; Layout::COUNT] =
            [const { [const { OnceLock::new() }; Board::MAX_SIZE + 1] }; Layout::COUNT];
        let build = || Arc::new(Topology::new(board.clone()));
        match board.layout() {
            Layout::Regions => build(),
            layout => {
                STANDARD[layout as usize][usize::from(board.size())].get_or_init(build).clone()
            }
        }
    }

    fn new(board: Arc<Board>) -> Topology {
        let houses = board.houses();
        let house_sets: Vec<Squares> =
            houses.iter().map(|house| house.squares[..].into()).collect();
        let mut homes = vec![ArrayVec::new(); board.square_count()];
        let mut peer_sets: Vec<Squares> =
            board.squares().map(|square| board.knight_moves(square).collect()).collect();
        for (id, house) in houses.iter().enumerate() {
            for square in &house.squares {
                homes[square.index()].push(id as u8);
                peer_sets[square.index()] = peer_sets[square.index()] | house_sets[id];
            }
        }
        let (mut peers, mut peer_starts) = (Vec::with_capacity(24 * board.square_count()), vec![0]);
        for (square, set) in board.squares().zip(&mut peer_sets) {
            set.remove(square);
            peers.extend(set.iter());
            peer_starts.push(peers.len());
        }
        let (pointings, claimings) = crossings(&board, &homes).into_iter().partition(|crossing| {
            matches!(
                houses[crossing.from].kind,
                HouseKind::Box | HouseKind::Region | HouseKind::Window
            )
        });
        let lines = 2 * usize::from(board.size()) * board.frames().len();
        let boxes = houses
            .iter()
            .filter(|house| matches!(house.kind, HouseKind::Box | HouseKind::Region))
            .count();
        Topology {
            boxes: lines..lines + boxes,
            size: usize::from(board.size()),
            square_count: board.square_count(),
            digits: Digits::up_to(board.size()),
            house_squares: houses.iter().flat_map(|house| house.squares.iter().copied()).collect(),
            bands: OnceLock::new(),
            pointings,
            claimings,
            house_sets,
            homes,
            peer_sets,
            peers,
            peer_starts,
            board,
        }
    }

    /// The squares of every house, with its id.
    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = (HouseId, &[Square])> {
        self.house_squares.chunks_exact(self.size).enumerate()
    }

    pub fn house_count(&self) -> usize {
        self.house_sets.len()
    }

    #[inline]
    pub fn house(&self, house: HouseId) -> &[Square] {
        &self.house_squares[house * self.size..][..self.size]
    }

    #[inline]
    pub fn house_set(&self, house: HouseId) -> Squares {
        self.house_sets[house]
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
        self.homes[square.index()].iter().map(|&house| usize::from(house))
    }

    /// The squares that must differ from this one.
    #[inline]
    pub fn peers(&self, square: Square) -> &[Square] {
        &self.peers[self.peer_starts[square.index()]..self.peer_starts[square.index() + 1]]
    }

    #[inline]
    pub fn peer_set(&self, square: Square) -> Squares {
        self.peer_sets[square.index()]
    }

    #[inline]
    pub fn sees(&self, a: Square, b: Square) -> bool {
        self.peer_sets[a.index()].has(b)
    }

    /// The squares that see all of these; none if there are none of these.
    #[inline]
    pub fn seeing_all(&self, squares: impl IntoIterator<Item = Square>) -> Squares {
        squares
            .into_iter()
            .map(|square| self.peer_set(square))
            .reduce(|a, b| a & b)
            .unwrap_or_default()
    }

    pub fn bands(&self) -> &Bands {
        self.bands.get_or_init(|| Bands::new(self))
    }
}

fn crossings(board: &Board, homes: &[ArrayVec<u8, 5>]) -> Vec<Crossing> {
    let count = board.houses().len();
    let mut shared = vec![Places::NONE; count * count];
    for (id, house) in board.houses().iter().enumerate() {
        for (place, square) in house.squares.iter().enumerate() {
            for &other in &homes[square.index()] {
                shared[id * count + usize::from(other)].0 |= 1 << place;
            }
        }
    }
    let all = Places::up_to(board.size());
    let pairs = (0..count).flat_map(|from| (0..count).map(move |into| (from, into)));
    pairs
        .filter(|&(from, into)| from != into && shared[from * count + into].is_open())
        .map(|(from, into)| Crossing {
            from,
            into,
            rest_of_from: all - shared[from * count + into],
            rest_of_into: all - shared[into * count + from],
        })
        .collect()
}
