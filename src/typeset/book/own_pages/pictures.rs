//! Pictures and QR codes on the user's own pages.

use crate::canvas::{Align, Block, MM, Paint, Point, QrCode, Rect, Size, Type, size};
use crate::design::prose::Illustration;
use crate::typeset::book::matter::display::Emblem;
use crate::typeset::context::Context;

/// Centred, and up to four to a row.
pub fn row(context: &Context, all: &[Illustration], room: Size) -> Vec<Block> {
    let (gap, style) = (context.style.body, context.aside(context.style.small));
    let across = all.len().div_ceil(all.len().div_ceil(4));
    let most = size((room.width + gap) / across as f32 - gap, 0.7 * room.height);
    let set = |Illustration { image, width, caption }: &Illustration| {
        let fitted = image.size_in(most);
        // A small picture is better a little smaller than blurred.
        let sharp = image.size_at(300.0).width.max(0.35 * fitted.width);
        let own = image.size_in(size(width.unwrap_or(sharp).min(most.width), most.height));
        let place = own.width.max(context.fonts.width(caption, style).min(most.width));
        let mut block = Block::empty(own.height);
        block.art.image(image.within(Rect::new(Point::default(), size(place, own.height))));
        let caption = context.centred(caption, style, place).after(0.4 * gap);
        Emblem::new(Block::stack([block, caption]), place)
    };
    let rows = all.chunks(across).map(|row| Emblem::row(row.iter().map(set).collect(), gap, 0.0));
    rows.map(|row| row.within(room.width, Align::Centre).after(gap)).collect()
}

pub fn qr_code(context: &Context, code: &QrCode, address: &str, width: f32) -> Block {
    /// What a phone reads from a home printer's page.
    const MODULE: f32 = 0.6 * MM;
    let modules = code.modules() as f32;
    let side = (modules * MODULE).max(28.0 * MM).min(width);
    let mut block = Block::empty(side);
    block.art.fill(code.path(side / modules), Paint::BLACK);
    let caption = context.centred(address, Type::regular(context.style.small), width);
    Block::stack([block.indented((width - side) / 2.0), caption])
}
