//! What genres share whose board is a rectangle of squares, with or without lines between them.

mod outline;
mod pen;
mod rectangle;
mod shown;
mod silhouette;
mod walk;

pub use outline::{Corner, outline};
pub use pen::{EARLIER, Pen};
pub use rectangle::{AROUND, CORNERS, Offset, Rectangle, SIDES, squares};
pub use shown::{example, shown, specimen};
pub use silhouette::Silhouette;
pub use walk::{Walk, WholeBoard};
