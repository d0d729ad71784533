//! What lets a form show a fault at its field, and mend it with a click.

use super::Fault;

/// Changes to a spec that mend a fault.
///
/// ```
/// use puzzlebook::Spec;
///
/// let error = Spec::parse("page.printer = \"lullu\"").unwrap_err();
/// let fault = &error.faults()[0];
/// assert_eq!(fault.key(), Some("page.printer"));
/// assert!(fault.remedies()[0].changes().eq([("page.printer", Some("lulu"))]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remedy(Vec<(String, Option<String>)>);

impl Remedy {
    /// Each dotted key with its new value as a plain word, or with `None` if it is to go.
    pub fn changes(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_deref()))
    }

    /// An empty key stands for the fault's own, until that is known.
    pub(crate) fn with(mut self, key: &str, value: Option<impl ToString>) -> Remedy {
        self.0.push((key.into(), value.map(|value| value.to_string())));
        self
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Aid {
    key: Option<String>,
    remedies: Vec<Remedy>,
}

/// Faults that read alike are one, and a report lists them once.
impl PartialEq for Aid {
    fn eq(&self, _: &Aid) -> bool {
        true
    }
}

impl Eq for Aid {}

impl Fault {
    /// The dotted key to blame in its file, such as `section.0.count`. The file may not have set it.
    pub fn key(&self) -> Option<&str> {
        self.0.aid.key.as_deref()
    }

    /// Ways to mend it, the likeliest first. Many faults have none but their hint.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.aid.remedies
    }

    pub(crate) fn at_key(mut self, key: &str) -> Fault {
        let key = key.trim_end_matches('.');
        let changes = self.0.aid.remedies.iter_mut().flat_map(|remedy| &mut remedy.0);
        changes.filter(|change| change.0.is_empty()).for_each(|change| change.0 = key.into());
        self.0.aid.key = Some(key.into());
        self
    }

    pub(crate) fn or(mut self, remedy: Remedy) -> Fault {
        self.0.aid.remedies.push(remedy);
        self
    }

    /// Offers to give its key another value.
    pub(crate) fn or_with(self, value: &str) -> Fault {
        self.or(Remedy::default().with("", Some(value)))
    }

    /// Offers to take its key out.
    pub(crate) fn or_without(self) -> Fault {
        self.or(Remedy::default().with("", None::<&str>))
    }
}
