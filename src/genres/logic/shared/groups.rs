//! Things that are joined into groups, in which each is like or unlike every other.

pub struct Groups {
    /// For each thing, one nearer to the head of its group, and whether it is unlike that.
    links: Vec<(u32, bool)>,
}

impl Groups {
    /// So many things, each by itself.
    pub fn new(count: usize) -> Groups {
        Groups { links: (0..count as u32).map(|thing| (thing, false)).collect() }
    }

    /// The head of a thing's group, and whether it is unlike that.
    #[inline]
    pub fn find(&mut self, thing: usize) -> (usize, bool) {
        let (mut head, mut is_unlike) = (thing, false);
        while self.links[head].0 as usize != head {
            is_unlike ^= self.links[head].1;
            head = self.links[head].0 as usize;
        }
        self.links[thing] = (head as u32, is_unlike);
        (head, is_unlike)
    }

    #[inline]
    pub fn head(&mut self, thing: usize) -> usize {
        self.find(thing).0
    }

    #[inline]
    pub fn join(&mut self, [one, other]: [usize; 2], is_unlike: bool) {
        let ((one, first), (other, second)) = (self.find(one), self.find(other));
        if one != other {
            self.links[one.max(other)] = (one.min(other) as u32, first ^ second ^ is_unlike);
        }
    }

    /// Whether two things are unlike, if they are in one group.
    #[inline]
    pub fn differ(&mut self, [one, other]: [usize; 2]) -> Option<bool> {
        let ((one, first), (other, second)) = (self.find(one), self.find(other));
        (one == other).then_some(first != second)
    }
}
