//! Changing a list that has comments among its items.

use toml_edit::{Array, RawString, Value};

/// The new value, with each of the old list's comments beside its item. An item that has gone
/// joins its comment. `None` if there are no such comments.
pub fn with_remarks(old: &Value, new: &Value) -> Option<Value> {
    let old = old.as_array()?;
    let remark = |parts: [Option<&RawString>; 2]| {
        let lines = parts.into_iter().flat_map(|part| part?.as_str()).flat_map(str::lines);
        Vec::from_iter(lines.map(str::trim).filter(|line| line.starts_with('#'))).join("\n  ")
    };
    // What follows an item's comma is stored with the next.
    let before = |at: usize| old.get(at).map_or(Some(old.trailing()), |it| it.decor().prefix());
    let after = |(at, item): (usize, &Value)| remark([item.decor().suffix(), before(at + 1)]);
    let (head, mut remarks) =
        (remark([before(0), None]), Vec::from_iter(old.iter().enumerate().map(after)));
    if head.is_empty() && remarks.iter().all(String::is_empty) {
        return None;
    }
    let bare = |item: &Value| item.clone().decorated("", "").to_string();
    let line =
        |item: &Value, remark: &str| format!("{},  {remark}", bare(item)).trim_end().to_owned();
    let items = new.as_array().cloned().unwrap_or_else(|| Array::from_iter([new.clone()]));
    let mut lines = Vec::from_iter(items.iter().map(|item| {
        let is_same = |own: &Value| {
            own.as_str().map_or(bare(own) == bare(item), |it| item.as_str() == Some(it))
        };
        let own = old.iter().position(is_same).map(|at| std::mem::take(&mut remarks[at]));
        line(item, &own.unwrap_or_default())
    }));
    let gone = old.iter().zip(&remarks).filter(|(_, remark)| !remark.is_empty());
    lines.extend(gone.map(|(item, remark)| format!("# {}", line(item, remark))));
    let head = if head.is_empty() { head } else { format!("  {head}") };
    format!("[{head}\n  {}\n]", lines.join("\n  ")).parse().ok()
}
