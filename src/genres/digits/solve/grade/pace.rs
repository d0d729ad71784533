//! How long a practised solver takes over a classic 9×9, from its score.

/// The fit to people's times is this many tenths of a second, times the score to the power of 5/7.
/// The test `score_fit` measures it.
const TENTHS: u128 = 62;

/// In whole numbers, so that every machine prints the same.
pub fn seconds(score: u32) -> u32 {
    let power = TENTHS.pow(7) * u128::from(score.min(100_000)).pow(5);
    (0..).find(|&seconds| (10 * u128::from(seconds)).pow(7) >= power).unwrap_or(0)
}

/// To the nearest, or past 20 to the nearest five, since the fit is no finer.
pub fn minutes(score: u32) -> u32 {
    let seconds = seconds(score);
    let step = if seconds > 20 * 60 { 5 } else { 1 };
    ((seconds + 30 * step) / (60 * step) * step).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minutes_rise_with_the_score_as_people_s_times_do() {
        assert_eq!([0, 154, 727, 1157, 1585, 2605].map(minutes), [1, 4, 11, 16, 20, 30]);
        assert!((0..3000).step_by(7).map(minutes).is_sorted() && minutes(u32::MAX) < 1000);
    }
}
