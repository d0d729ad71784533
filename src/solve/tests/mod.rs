mod brute_force;
mod contradictions;
mod counting;
mod scene;
mod soundness;
mod techniques;
mod telling;
