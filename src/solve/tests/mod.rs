mod boards;
pub mod brute_force;
mod contradictions;
mod counting;
mod scene;
mod score_fit;
mod soundness;
mod techniques;
mod telling;
