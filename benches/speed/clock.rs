//! CPU time and memory, as Linux reports them.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;

/// Seconds of CPU used so far by this process and the children that it has waited for.
pub fn cpu() -> Outcome<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let ticks = after_name.split_whitespace().skip(11).take(4).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}

pub struct Cost {
    pub cpu: f64,
    pub wall: f64,
    pub megabytes: f64,
}

/// Runs a program to its end, and drops what it prints.
pub fn run(command: &mut Command) -> Outcome<Cost> {
    let (cpu_before, start) = (cpu()?, Instant::now());
    let mut child =
        command.stdout(Stdio::null()).spawn().map_err(|error| format!("{command:?}: {error}"))?;
    let mut kilobytes: f64 = 0.0;
    let status = loop {
        let report =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = report
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kilobytes = peak.unwrap_or(kilobytes);
        match child.try_wait()? {
            Some(status) => break status,
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    };
    if !status.success() {
        return Err(format!("{command:?}: {status}").into());
    }
    Ok(Cost {
        cpu: cpu()? - cpu_before,
        wall: start.elapsed().as_secs_f64(),
        megabytes: kilobytes / 1024.0,
    })
}
