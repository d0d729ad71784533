//! What several logic genres need, and not all.

mod groups;
mod mesh;
mod totals;

pub use groups::Groups;
pub use mesh::Mesh;
pub use totals::Totals;
