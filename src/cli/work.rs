//! What the commands that do long work share: threads and a progress bar.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use puzzlebook::Workers;

use super::Failure;

#[derive(clap::Args)]
pub struct WorkOptions {
    /// Threads to work on [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<usize>,
    /// Show no progress bar and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl WorkOptions {
    /// Workers with a progress bar, which shows on a terminal until they are dropped.
    pub fn workers(&self) -> Result<Workers, Failure> {
        let workers = self.bare_workers()?;
        if self.quiet || !io::stderr().is_terminal() {
            return Ok(workers);
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} in {elapsed}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        Ok(workers.with_progress(move |done, total| {
            if bar.length() != Some(total as u64) {
                bar.set_length(total as u64);
            }
            bar.set_position(done as u64);
        }))
    }

    /// The same for a command that prints as it goes, whose lines a bar would garble.
    pub fn printing_workers(&self) -> Result<Workers, Failure> {
        if io::stdout().is_terminal() { self.bare_workers() } else { self.workers() }
    }

    fn bare_workers(&self) -> Result<Workers, Failure> {
        Ok(self.jobs.map_or_else(Workers::per_core, Workers::new)?)
    }

    /// Tells the user what was done, unless they asked for quiet.
    pub fn summarise(&self, summary: impl std::fmt::Display) {
        if !self.quiet {
            super::say(summary);
        }
    }
}
