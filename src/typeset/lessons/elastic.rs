//! Plates that grow into the room which their pages have left.

use crate::canvas::{Block, Columns, Poured, Size};

pub struct Elastic {
    pub blocks: Vec<Block>,
    /// What may stand in their place, the largest first.
    pub larger: Vec<Block>,
}

impl From<Vec<Block>> for Elastic {
    fn from(blocks: Vec<Block>) -> Elastic {
        Elastic { blocks, larger: Vec::new() }
    }
}

/// With the space above each.
pub fn height(blocks: &[Block]) -> f32 {
    blocks.iter().map(|block| block.space + block.height).sum()
}

/// Pours them under a heading, each on the page that it would have had without growing. The places
/// are those of their first blocks.
pub fn pour(body: Size, heading: Block, mut parts: Vec<Elastic>) -> Option<Poured> {
    let pour = |parts: &[Elastic]| {
        let blocks = parts.iter().flat_map(|part| part.blocks.clone());
        Columns::single(body).pour(heading.clone(), blocks.collect())
    };
    let starts = |parts: &[Elastic]| {
        let start = |done: &mut usize, part: &Elastic| {
            Some(std::mem::replace(done, *done + part.blocks.len()))
        };
        Vec::from_iter(parts.iter().scan(0, start))
    };
    let Poured { pages, places } = pour(&parts)?;
    let mut spare = vec![body.height - 0.01; pages.len()];
    spare[0] -= heading.height;
    for (i, block) in parts.iter().flat_map(|part| &part.blocks).enumerate() {
        let is_first = i == 0 || places[i - 1] != places[i];
        spare[places[i]] -= if is_first { block.full_height() } else { block.space + block.height };
    }
    let homes = Vec::from_iter(starts(&parts).into_iter().map(|start| places[start]));
    let elastic = parts.iter().zip(&homes).filter(|(part, _)| !part.larger.is_empty());
    let elastic = Vec::from_iter(elastic.map(|(_, &page)| page));
    for (part, page) in parts.iter_mut().zip(homes) {
        // Two plates fill their page well enough, and look best alike.
        if part.blocks.len() == 1 && elastic.iter().filter(|&&it| it == page).count() == 1 {
            let room = spare[page] + height(&part.blocks);
            if let Some(larger) = part.larger.drain(..).find(|it| it.space + it.height <= room) {
                part.blocks = vec![larger];
            }
        }
    }
    let Poured { pages, places } = pour(&parts)?;
    Some(Poured { pages, places: starts(&parts).into_iter().map(|start| places[start]).collect() })
}
